// The state as an address, so that it can be bookmarked and Back works. Only the server reads a board's text.

import { gameOf } from "./games.js";
import { boardText, positionText } from "./grid/cells.js";
import { myList } from "./my-list.js";
import setup from "./setup.js";

const QUERY = [
  ...["view", "rack", "board", "position", "game", "moves", "through", "min_length", "max_length", "pattern"],
  ...["prefer", "list", "kind", "title", "directions", "size", "count", "clues", "seed", "layout", "column"],
  ...["sort", "language", "pages", "lower_case"],
];
const FRAGMENT = ["find", "words"]; // too long for a request's first line
// Says that the address holds every option. Without it, the server's defaults fill the gaps.
const FORMAT = "2";

let isStep = false;
let retry;

export function read(views) {
  // History keeps more than an address does, such as the cells outside a board's size.
  if (history.state?.format === FORMAT) return { ...Object.fromEntries(QUERY.map((key) => [key, ""])), ...history.state.state };
  const given = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`);
  const defaults = given.has("v") ? { game: "plain" } : { ...setup.defaults };
  if (myList && !QUERY.some((key) => given.has(key))) defaults.list = "mine";
  const value = (key) => given.get(key) || String(defaults[key] ?? "");
  const state = Object.fromEntries([...QUERY, ...FRAGMENT].map((key) => [key, value(key)]));
  if (!Object.hasOwn(views, state.view))
    state.view = state.board ? "board" : state.position ? "crossword" : "rack";
  return state;
}

export function link(state) {
  // A board stays text until it is first shown.
  const text = (grid, write) => (typeof grid === "string" ? grid : write(grid, gameOf(state)));
  const values = {
    ...state,
    game: gameOf(state).name,
    board: text(state.board, boardText),
    position: text(state.position, positionText),
  };
  const part = (keys) =>
    new URLSearchParams(keys.filter((key) => values[key]).map((key) => [key, values[key]]));
  const fragment = String(part(FRAGMENT));
  return `?${part(QUERY)}&v=${FORMAT}`.replaceAll("%2F", "/") + (fragment && `#${fragment}`);
}

export function markStep() {
  isStep = true;
}

export function write(state) {
  clearTimeout(retry);
  const to = link(state);
  const isNew = isStep && to !== location.search + location.hash;
  try {
    history[isNew ? "pushState" : "replaceState"]({ format: FORMAT, state }, "", to);
    isStep = false;
  } catch {
    retry = setTimeout(write, 1000, state); // Safari allows only a hundred changes at a stretch
  }
}
