// The board that Board, Against the clock and Compare share, and typing on it.

import { $, all, onClick } from "../dom.js";
import { setValue } from "../fields.js";
import { game } from "../games.js";
import * as cells from "../grid/cells.js";
import { Editor } from "../grid/editor.js";
import setup from "../setup.js";
import { change, state } from "../state.js";

const BONUSES = { dl: "double letter", tl: "triple letter", dw: "double word", tw: "triple word" };

let onPress;

// An empty board has the game's size, unless the user has given it one.
export function board() {
  const grid = state.board;
  const isKept = typeof grid !== "string" && (grid.sizedFor === undefined || grid.sizedFor === state.game);
  return isKept ? grid : cells.emptyGrid(game().size.map((side) => Math.min(side, setup.most_side)));
}

export const setBoard = ({ sizedFor: _, ...grid }, place) => change({ board: grid }, place);

export const editor = new Editor($("#board"), {
  rules: () => ({
    next: (at, step) => (at + step >= 0 && at + step < board().rows * board().columns ? at + step : null),
    joins: [...game().long_letters, ...(game().lone_q_is_qu ? ["qu"] : [])],
    squeezes: true,
  }),
  tileFor: (key) => (/[\s/,;:[\]]/.test(key) ? null : (setup.keys[key] ?? key)),
  changed: setBoard,
  pressed: (at) => cells.isPlayable(cells.cellAt(board(), at)) && onPress(cells.placeOf(board(), at)),
  isFull: "More was typed than the cells hold. For a larger board, set its size first, or paste it.",
});

function lookOf(cell) {
  const kind = cell.tile === cells.HOLE ? "hole" : cell.tile ? "filled" : "empty";
  const bonus = kind === "hole" ? "" : cell.bonus;
  return {
    face: cells.faceOf(cell, game()),
    figure: cells.pointsOf(cell, game()),
    bonus,
    label: [BONUSES[bonus], cell.unsure && "to be checked"].filter(Boolean).join(", "),
    marks: [kind, cell.unsure && "unsure"],
  };
}

// `pressed` is told of a cell that is clicked.
export function showBoard(pressed) {
  onPress = pressed;
  editor.show(board(), lookOf);
  editor.wait(cells.isUnread(state.board));
  editor.element.inert ||= state.view === "clock";
  setValue($("#rows"), String(board().rows));
  setValue($("#columns"), String(board().columns));
}

// The size stays until another game is chosen, and for good if the user gave it.
export function clear() {
  const { rows, columns, isSized } = board();
  change({
    board: { ...cells.emptyGrid([rows, columns]), isSized, sizedFor: isSized ? undefined : state.game },
  });
}

onClick("button[data-tile]", ({ dataset }) => editor.type(dataset.tile));
onClick("button[data-bonus]", ({ dataset }) =>
  editor.mark(({ bonus }) => ({ bonus: bonus === dataset.bonus ? "" : dataset.bonus })),
);
for (const side of all(".size input")) {
  side.max = setup.most_side;
  side.addEventListener("input", () => {
    if (side.reportValidity() && side.value)
      setBoard({ ...board(), [side.id]: side.valueAsNumber, isSized: true }, side);
  });
}
