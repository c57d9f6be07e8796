// What Board, Against the clock and Compare have in common as views.

import { action, card, refused, show } from "../answer.js";
import { counted } from "../dom.js";
import { filters } from "../filters.js";
import { game } from "../games.js";
import * as cells from "../grid/cells.js";
import { ask, cancel } from "../server.js";
import { amend, state } from "../state.js";
import { slipNotes } from "../words.js";
import { board, clear, editor, setBoard, showBoard } from "./editing.js";
import { checkingNote, open, paste, read, roll, useText } from "./intake.js";

const isEmpty = () => !cells.isUnread(state.board) && !cells.cellsOf(board()).some(cells.isPlayable);
const focus = () => editor.moveTo({ at: 0 });

// What any view of the board says beside its answer.
export function boardNotes({ hints, slips }) {
  const untyped = cells.cellsOf(board()).filter((cell) => !cell.tile).length;
  const respell = (change) =>
    setBoard(cells.withEachCell(board(), (cell) => ({ ...cell, tile: change(cell.tile) })));
  const slipped = slipNotes(slips, respell);
  return [
    checkingNote(),
    untyped > 0 && `${counted(untyped, "cell")} still empty, and left out.`,
    ...hints,
    slipped.length > 0 && slipped,
  ];
}

export const boardRequest = () => ({ puzzle: cells.boardRows(board(), game()), ...filters() });

// `pressed` is told of a cell that is clicked.
export function boardView({ route, answered, invitation, example, pressed = () => {}, ...more }) {
  function solve() {
    if (cells.isUnread(state.board))
      return read(state.board, { line: "answer", answered: keepRead, refused });
    if (!isEmpty()) return ask({ route, line: "answer", request: boardRequest(), answered, refused });
    cancel("answer");
    const tryExample = action("Try an example", () => useText(example, "the example"));
    show({ content: card(...invitation, tryExample, action("Roll one", roll)) });
  }
  const shared = { puzzle: "board", opens: "Picture…", isEmpty, focus, clear, roll, paste, open };
  return { ...shared, show: () => showBoard(pressed), solve, ...more };
}

function keepRead(reply) {
  amend({ board: cells.gridOf(reply.cells) });
  if (isEmpty()) focus();
}
