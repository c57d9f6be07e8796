// The board that Board, Against the clock and Compare share, and each way that it comes in.

import { action, card, notice, refused, show } from "../answer.js";
import { $, all, counted, h, onClick } from "../dom.js";
import { setValue } from "../fields.js";
import { filters, isWordSearch } from "../filters.js";
import { game, named } from "../games.js";
import * as cells from "../grid/cells.js";
import { Editor } from "../grid/editor.js";
import { ask, cancel } from "../server.js";
import setup from "../setup.js";
import { amend, change, state } from "../state.js";
import { slipNotes } from "../words.js";

const BONUSES = { dl: "double letter", tl: "triple letter", dw: "double word", tw: "triple word" };

let picture = null; // the address of the one last read
let onPress = () => {};

// An empty board has the game's size, unless the user has given it one.
function board() {
  const grid = state.board;
  const isKept = typeof grid !== "string" && (grid.sizedFor === undefined || grid.sizedFor === state.game);
  return isKept ? grid : cells.emptyGrid(game().size.map((side) => Math.min(side, setup.most_side)));
}

const setBoard = ({ sizedFor: _, ...grid }, place) => change({ board: grid }, place);

export const editor = new Editor($("#board"), {
  rules: () => ({
    next: (at, step) => (at + step >= 0 && at + step < board().rows * board().columns ? at + step : null),
    joins: [...game().long_letters, ...(game().lone_q_is_qu ? ["qu"] : [])],
    squeezes: true,
  }),
  tileFor: (key) => (/[\s/,;:[\]]/.test(key) ? null : (setup.keys[key] ?? key)),
  changed: setBoard,
  pressed: (at) => cells.isPlayable(cells.cellAt(board(), at)) && onPress(cells.placeOf(board(), at)),
  paste,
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

function paste(text, target) {
  const grid = board();
  const isOnCell = editor.element.contains(target);
  const aimed = isOnCell && cells.hasTiles(grid);
  const request = { text, size: [grid.rows, grid.columns], cursor: editor.cursor.at, aimed, ...filters() };
  const answered = (reply) => (reply.cells ? useBoard(reply) : placeTiles(reply, grid, isOnCell));
  ask({ route: "paste", line: Symbol(), what: "your paste", request, answered });
}

function placeTiles({ placed, left_over }, { rows, columns }, takesFocus) {
  const grid = { ...board(), rows, columns };
  const keepingBonus = ([at, cell]) => [at, { ...cell, bonus: cell.bonus || cells.cellAt(grid, at).bonus }];
  setBoard(cells.withCells(grid, placed.map(keepingBonus)));
  editor.moveTo({ at: Math.min(placed.at(-1)[0] + 1, rows * columns - 1) }, takesFocus);
  if (left_over) notice(`${counted(left_over, "tile")} of the paste found no room on the board.`);
}

function useBoard({ cells: rows, bank, left_out: leftOut, shape_unsure: isShapeUnsure }) {
  const search = bank && { find: bank.join(", "), ...(isWordSearch() || { game: "wordsearch", moves: "" }) };
  change({ board: { ...cells.gridOf(rows), isShapeUnsure }, ...search });
  const firstUnsure = rows.flat().findIndex((cell) => cell.unsure);
  editor.moveTo({ at: Math.max(0, firstUnsure) }, editor.element.contains(document.activeElement));
  if (leftOut?.length) {
    const more = leftOut.length > 1 ? `, and ${counted(leftOut.length - 1, "more line")}` : "";
    notice(`Left out, as no part of the board: “${leftOut[0].slice(0, 60)}”${more}.`);
  }
}

function open(file) {
  const answered = (reply) => {
    URL.revokeObjectURL(picture);
    picture = reply.is_picture ? URL.createObjectURL(file) : null;
    useBoard(reply);
  };
  notice("Reading it…");
  const request = { name: file.name, ...filters() };
  ask({ route: "board_file", what: "your file", file, request, answered });
}

function read(text, handlers) {
  ask({ route: "read", request: { text, game: named(state.game)?.name ?? "plain" }, ...handlers });
}

function roll() {
  const answered = ({ puzzle }) => read(puzzle, { line: "roll", what: "your roll", answered: useBoard });
  ask({ route: "roll", what: "your roll", request: { size: [board().rows, board().columns] }, answered });
}

// The size stays until another game is chosen, and for good if the user gave it.
function clear() {
  const { rows, columns, isSized } = board();
  change({
    board: { ...cells.emptyGrid([rows, columns]), isSized, sizedFor: isSized ? undefined : state.game },
  });
}

function checkingNote() {
  const unsure = cells.cellsOf(board()).filter((cell) => cell.unsure).length;
  const sure = (cell) => ({ ...cell, unsure: false });
  const accept = () => setBoard({ ...cells.withEachCell(board(), sure), isShapeUnsure: false });
  return (
    unsure > 0 && [
      `Check the ${counted(unsure, "cell")} marked ? against your picture, and type over any that is wrong. `,
      board().isShapeUnsure && "A row or column may be missing or extra. ",
      action("All correct", accept),
      picture &&
        h("details", {}, h("summary", {}, "The picture"), h("img", { src: picture, alt: "Your picture" })),
    ]
  );
}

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

// A view of the board, from what it asks and says. `pressed` is told of a cell that is clicked.
export function boardView({ route, answered, invitation, example, pressed = () => {}, ...more }) {
  const isEmpty = () =>
    !(typeof state.board === "string" ? state.board : cells.cellsOf(board()).some(cells.isPlayable));
  const tryExample = () => read(example, { line: "roll", what: "the example", answered: useBoard });
  const keepRead = ({ cells: rows }) => {
    amend({ board: cells.gridOf(rows) });
    if (isEmpty()) editor.moveTo({ at: 0 });
  };
  return {
    puzzle: "board",
    opens: "Picture…",
    show() {
      onPress = pressed;
      editor.element.inert = state.view === "clock";
      editor.show(board(), lookOf);
      setValue($("#rows"), String(board().rows));
      setValue($("#columns"), String(board().columns));
    },
    solve() {
      if (isEmpty()) {
        cancel("answer");
        show({
          content: card(...invitation, action("Try an example", tryExample), action("Roll one", roll)),
        });
      } else if (typeof state.board === "string")
        read(state.board, { line: "answer", answered: keepRead, refused });
      else ask({ route, line: "answer", request: boardRequest(), answered, refused });
    },
    focus: () => editor.moveTo({ at: 0 }),
    ...{ isEmpty, clear, roll, paste, open, ...more },
  };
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
