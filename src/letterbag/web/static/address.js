// The state as an address, so that it can be bookmarked and stored, and Back works.
// Only the server reads a board's text.

import { gameIn, gameOf, named } from "./games.js";
import { boardText, doubtsOf, positionText } from "./grid/cells.js";
import { keysOf, kindOf, NOTHING, PUZZLE_VIEWS, partsOf, VIEWS } from "./kinds.js";
import setup from "./setup.js";

const FRAGMENT = ["find", "found", "words"]; // too long for a request's first line
// Says that the address holds every option. Without it, the server's defaults fill the gaps.
const FORMAT = "2";

let isStep = false;
let retry;

export const keysIn = (address) => new URLSearchParams(address.replace("#", "&"));

// The state of one view, which is by default the one that the address is for.
export function read(address, view = viewIn(keysIn(address))) {
  const given = keysIn(address);
  const defaults = given.has("v") ? { game: "plain" } : setup.defaults;
  const value = (key) => given.get(key) || String(defaults[key] ?? "");
  const own = Object.fromEntries(keysOf(view).map((key) => [key, value(key)]));
  return { ...NOTHING, ...own, view, game: gameIn(view, value("game")), list: value("list") };
}

function viewIn(given) {
  if (VIEWS.includes(given.get("view"))) return given.get("view");
  const game = given.get("game") ?? (setup.names_a_game && setup.defaults.game);
  const played = PUZZLE_VIEWS.find((view) => given.get(partsOf(view).puzzle[0]));
  return played ?? (game ? (named(game)?.views[0] ?? "rack") : "start");
}

// History keeps more than an address does, such as the cells outside a board's size.
export function here() {
  const state = read(location.search + location.hash);
  return history.state?.address === link(state) ? history.state.state : state;
}

// Each of a state's own keys as text. A board stays text until it is first shown.
function written(state) {
  const texts = Object.fromEntries(keysOf(state.view).map((key) => [key, state[key]]));
  const [key, write] = kindOf(state.view) === "board" ? ["board", boardText] : ["position", positionText];
  if (typeof texts[key] !== "object") return texts;
  return {
    ...texts,
    [key]: write(state[key], gameOf(state)),
    unsure: doubtsOf(state[key], state.rack).join("."),
  };
}

// The text of its puzzle, or "" if it has none. An empty board is written with dashes.
export function puzzleOf(state) {
  const texts = written(state);
  return (
    partsOf(state.view)
      .puzzle.map((key) => texts[key])
      .findLast((text) => /[^-./\s]/.test(text)) ?? ""
  );
}

export function link(state) {
  const { view, game, list } = state;
  const pairs = Object.entries({ view, game, ...written(state), list, v: FORMAT }).filter(([, text]) => text);
  const part = (isFragment) =>
    new URLSearchParams(pairs.filter(([key]) => FRAGMENT.includes(key) === isFragment));
  return `?${part(false)}`.replaceAll("%2F", "/") + (String(part(true)) && `#${part(true)}`);
}

export function markStep() {
  isStep = true;
}

export function write(state) {
  clearTimeout(retry);
  const address = link(state);
  const isNew = isStep && address !== location.search + location.hash;
  try {
    history[isNew ? "pushState" : "replaceState"]({ address, state }, "", address);
    isStep = false;
  } catch {
    retry = setTimeout(write, 1000, state); // Safari allows only a hundred changes at a stretch
  }
}
