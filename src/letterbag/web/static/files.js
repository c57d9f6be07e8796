// A file that holds a puzzle. A picture goes to its own game, wherever it is dropped.

import { action, notice } from "./answer.js";
import { board } from "./board/editing.js";
import { takePicture, takeText } from "./board/intake.js";
import { h } from "./dom.js";
import { filters } from "./filters.js";
import { gamesFor, named, titleOf } from "./games.js";
import { kindOf } from "./kinds.js";
import { question } from "./question.js";
import { go } from "./saved.js";
import { ask } from "./server.js";
import { state } from "./state.js";
import { takePosition } from "./views/crossword.js";

export const isPicture = (file) => file.type.startsWith("image/");

export function openPuzzle(file) {
  const [view, size] = [kindOf(state.view), [board().rows, board().columns]];
  function answered(reply) {
    scrollTo(0, 0);
    if ("rack" in reply) takePosition(reply, file);
    else if (reply.readings) takeText(reply);
    else if (view === "board") takePicture(reply, file);
    else askForGame(file);
  }
  notice("Reading it…");
  ask({
    route: "puzzle_file",
    what: "your file",
    file,
    request: { name: file.name, view, game: named(state.game)?.name, moves: filters().moves, size },
    answered,
    refused(error) {
      const isBoard =
        view === "crossword" && isPicture(file) && action("It is a board of letters", () => askForGame(file));
      notice(`${error} `, isBoard);
    },
    replaces: view === "crossword" ? "position" : "board",
    again: () => openPuzzle(file),
  });
}

// Nothing in a grid of letters tells its game, and the game says how its badges and its Qu are read.
function askForGame(file) {
  const choose = (game) => () => {
    go("board", game);
    openPuzzle(file);
  };
  notice();
  question(
    "Which game is this board from?",
    h("img", { src: URL.createObjectURL(file), alt: "Your picture" }),
    gamesFor("board").map(({ name }) => action(titleOf({ view: "board", game: name }), choose(name))),
  );
}
