// What Board, Against the clock and Compare have in common as views.

import { action, card, refused, show } from "../answer.js";
import { choiceButtons, showChoice, withChoices } from "../choices.js";
import { counted, hasPointer } from "../dom.js";
import { filters } from "../filters.js";
import { game } from "../games.js";
import * as cells from "../grid/cells.js";
import { borrowButton } from "../header.js";
import { ask, cancel } from "../server.js";
import { amend, state } from "../state.js";
import { slipNote } from "../words.js";
import { hintsButton } from "../views/hints.js";
import { board, editor, emptyBoard, setBoard, showBoard } from "./editing.js";
import { paste, read, roll, useText } from "./intake.js";

const isEmpty = () => !cells.isUnread(state.board) && !cells.cellsOf(board()).some(cells.isPlayable);
const focus = () => editor.moveTo({ at: 0 });

// What any view of the board says beside its answer.
export function boardNotes({ hints, slips, choices }) {
  const untyped = cells.cellsOf(board()).filter((cell) => !cell.tile).length;
  const respell = (mend) =>
    setBoard(cells.withEachCell(board(), (cell) => ({ ...cell, tile: mend(cell.tile) })));
  return [
    untyped > 0 && `${counted(untyped, "cell")} still empty, and left out.`,
    ...(state.find ? withChoices(hints, choices) : hints), // else they are of My list, which has its own
    slipNote(slips, respell),
  ];
}

export function boardRequest() {
  const { layout, column } = state; // of the words to find
  return { puzzle: cells.boardRows(board(), game()), ...filters(), layout, column };
}

const refusedWith = (error, choices) =>
  choices ? refused(error, "How are the words to be read?", choiceButtons(choices)) : refused(error);

// `pressed` is told of a cell that is clicked.
export function boardView({ route, answered, invitation, example, pressed = () => {}, ...more }) {
  function solve() {
    if (cells.isUnread(state.board))
      return read(state.board, { line: "answer", answered: keepRead, refused });
    if (!isEmpty())
      return ask({ route, line: "answer", request: boardRequest(), answered, refused: refusedWith });
    cancel("answer");
    const tryExample = action("Try an example", () => useText(example, "the example"));
    const offers = [borrowButton(), state.view === "board" && hintsButton()];
    show({ content: card(...invitation, tryExample, action("Roll one", roll), offers) });
  }
  const shared = { opens: "Picture…", isEmpty, focus, emptyBoard, roll, paste };
  function showView() {
    showBoard(pressed);
    showChoice(state.view === "board" && Boolean(state.find));
  }
  return { ...shared, show: showView, solve, ...more };
}

function keepRead(reply) {
  amend({ board: cells.savedGrid(reply.cells, state) });
  if (isEmpty() && hasPointer()) focus();
}
