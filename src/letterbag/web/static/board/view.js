// What Board, Against the clock and Compare have in common as views.

import { action, card, refused, show } from "../answer.js";
import { choiceButtons, showChoice, withChoices } from "../choices.js";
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
export function boardNotes({ hints, slips, choices }) {
  const untyped = cells.cellsOf(board()).filter((cell) => !cell.tile).length;
  const respell = (change) =>
    setBoard(cells.withEachCell(board(), (cell) => ({ ...cell, tile: change(cell.tile) })));
  const slipped = slipNotes(slips, respell);
  return [
    checkingNote(),
    untyped > 0 && `${counted(untyped, "cell")} still empty, and left out.`,
    ...(state.find ? withChoices(hints, choices) : hints), // else they are of My list, which has its own
    slipped.length > 0 && slipped,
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
    show({ content: card(...invitation, tryExample, action("Roll one", roll)) });
  }
  const shared = { puzzle: "board", opens: "Picture…", isEmpty, focus, clear, roll, paste, open };
  function showView() {
    showBoard(pressed);
    showChoice(state.view === "board" && Boolean(state.find));
  }
  return { ...shared, show: showView, solve, ...more };
}

function keepRead(reply) {
  amend({ board: cells.gridOf(reply.cells) });
  if (isEmpty()) focus();
}
