// The games that the server has, and the one in play.

import setup from "./setup.js";
import { state } from "./state.js";

export const named = (name) => setup.games.find((game) => game.name === name);

function suits(game, view) {
  return view === "crossword" ? game.board : view === "rack" || !game.racks_only;
}

// Those that have a word list to go with them, and can be played in the view.
export const gamesFor = ({ view, list }) =>
  setup.games.filter((game) => (game.wordlist || list) && suits(game, view));

// A bookmark may name a game that this server lacks. The page shows its puzzle, and the server objects.
export function gameOf(state) {
  const game = named(state.game) ?? { ...named("plain"), name: state.game, title: state.game, about: "" };
  if (game.board || state.view !== "crossword") return game;
  const games = gamesFor(state);
  return games.find(({ name }) => name === "scrabble") ?? games[0] ?? named("scrabble");
}

export const game = () => gameOf(state);

export const language = () => setup.language ?? game().language ?? "en";
