// The board that Board, Against the clock and Compare share, and typing on it.

import { $, all, onClick } from "../dom.js";
import { setValue } from "../fields.js";
import { game } from "../games.js";
import * as cells from "../grid/cells.js";
import { showChecking } from "../grid/checking.js";
import { Editor } from "../grid/editor.js";
import setup from "../setup.js";
import { change, state } from "../state.js";

const BONUSES = { dl: "double letter", tl: "triple letter", dw: "double word", tw: "triple word" };

let onPress;

// A board has the game's size, until it is given another.
export function board() {
  const size = game().size.map((side) => Math.min(side, setup.most_side));
  return typeof state.board === "string" ? cells.emptyGrid(size) : state.board;
}

export const emptyBoard = () => ({ board: cells.emptyGrid([board().rows, board().columns]) });

export const setBoard = (grid, place) => change({ board: grid }, place);

// When the last letter is rubbed out, the bonuses go too.
function edited(grid, place) {
  const isRubbedOut = cells.hasTiles(board()) && !cells.hasTiles(grid);
  setBoard(isRubbedOut ? emptyBoard().board : grid, place);
}

export const editor = new Editor($("#board"), {
  rules: () => ({
    next: (at, step) => (at + step >= 0 && at + step < board().rows * board().columns ? at + step : null),
    joins: [...game().long_letters, ...(game().lone_q_is_qu ? ["qu"] : [])],
    squeezes: true,
  }),
  tileFor: (key) => (/[\s/,;:[\]]/.test(key) ? null : (setup.keys[key] ?? key)),
  changed: edited,
  pressed(at) {
    const cell = cells.cellAt(board(), at);
    if (cells.isPlayable(cell) && !cell.unsure) onPress(cells.placeOf(board(), at));
  },
  say: ({ isLost, isSqueezed }) =>
    isLost
      ? "More was typed than the cells hold. For a larger board, set its rows and columns first, or paste it."
      : isSqueezed && "Q and U now share a cell, so that everything fits.",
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
  editor.wait(cells.isUnread(state.board), cells.isUnread(state.board) || state.view === "clock");
  showChecking(editor, board(), "cell", setBoard);
  const hasBonuses =
    Object.keys(game().values).length > 0 || cells.cellsOf(board()).some((cell) => cell.bonus);
  for (const button of all("button[data-bonus]")) button.hidden = !hasBonuses;
  setValue($("#rows"), String(board().rows));
  setValue($("#columns"), String(board().columns));
}

onClick("button[data-tile]", ({ dataset }) => editor.type(dataset.tile));
onClick("button[data-bonus]", ({ dataset }) => {
  // A press on the bonus that a new letter has from the old one confirms it.
  const isOff = (cell) => cell.bonus === dataset.bonus && !cell.hasOldBonus;
  if (state.view !== "crossword")
    editor.mark((cell) => ({ bonus: isOff(cell) ? "" : dataset.bonus, hasOldBonus: false }));
});
for (const side of all("#rows, #columns")) {
  side.max = setup.most_side;
  side.addEventListener("input", () => {
    if (side.reportValidity() && side.value) setBoard({ ...board(), [side.id]: side.valueAsNumber }, side);
  });
}
