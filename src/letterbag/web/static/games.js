// The games that the server has, and the one in play.

import { hasGames, kindOf } from "./kinds.js";
import setup from "./setup.js";
import { state } from "./state.js";

const TITLES = {
  board: "Any board",
  rack: "Any letters",
  wordle: "Wordle",
  boxed: "Letter Boxed",
  pattern: "Fill a pattern",
  anagram: "Phrase anagram",
  make: "Make a puzzle",
};
const BARE_BOARD = { columns: 15, marks: ".".repeat(225) };

export const named = (name) => setup.games.find((game) => game.name === name);

// Those that are played in the view, and have a word list to go with them.
export const gamesFor = (view) =>
  setup.games
    .filter((game) => (game.wordlist || state.list) && game.views.includes(kindOf(view)))
    .sort((one, other) => one.title.localeCompare(other.title));

// The game that an address means. A position with no game of its own is Scrabble's.
export function gameIn(view, name) {
  if (!hasGames(view)) return "plain";
  return view === "crossword" && named(name) && !named(name).board ? "scrabble" : name;
}

// A bookmark may name a game that this server lacks. The page shows what it can of its puzzle, and asks.
export const gameOf = ({ game: name }) =>
  named(name) ?? { ...named("plain"), name, title: name, about: "", board: BARE_BOARD };

export const game = () => gameOf(state);

export function titleOf(table) {
  const [kind, { name, title, views }] = [kindOf(table.view), gameOf(table)];
  if (name === "plain") return TITLES[kind];
  return String(views) === kind || !named(name) ? title : `${title}, as a ${kind}`;
}

export const language = () => setup.language ?? game().language ?? "en";
