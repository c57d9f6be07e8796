// The ways that tiles come in other than by typing: a paste, a picture or other file, and a roll.

import { action, notice } from "../answer.js";
import { AS_IT_LOOKS } from "../choices.js";
import { counted, h } from "../dom.js";
import { filters, isWordSearch } from "../filters.js";
import { named } from "../games.js";
import * as cells from "../grid/cells.js";
import { ask } from "../server.js";
import { change, state, undo } from "../state.js";
import { board, editor, setBoard } from "./editing.js";

const WORD_SEARCH = { game: "wordsearch", moves: "" };
const LARGE = 8; // rows, from which a board is more likely to be a word search

const pictures = new Set(); // the addresses that this visit has made, since none outlasts it
let isPictureOpen = false;

export function paste(text, target) {
  const grid = board();
  const isOnCell = editor.element.contains(target);
  const aimed = isOnCell && cells.hasTiles(grid);
  ask({
    route: "paste",
    line: Symbol(),
    what: "your paste",
    request: { text, size: [grid.rows, grid.columns], cursor: editor.cursor.at, aimed, ...filters() },
    answered: (reply) => (reply.cells ? usePasted(reply) : placeTiles(reply, isOnCell)),
    replaces: "board",
    again: () => paste(text, editor.element),
  });
}

function placeTiles({ placed, left_over: leftOver }, takesFocus) {
  const grid = board();
  const keepingBonus = ([at, cell]) => [at, { ...cell, bonus: cell.bonus || cells.cellAt(grid, at).bonus }];
  setBoard(cells.withCells(grid, placed.map(keepingBonus)));
  editor.moveTo({ at: Math.min(placed.at(-1)[0] + 1, grid.rows * grid.columns - 1) }, takesFocus);
  if (leftOver) notice(`${counted(leftOver, "tile")} of the paste found no room on the board.`);
}

// Text and pictures can be read in more than one way, so the page says how it took them.
function usePasted({ cells: rows, bank, left_out: leftOut = [], shape_unsure: isShapeUnsure, hints }, picture) {
  const [old, grid] = [board(), cells.gridOf(rows)];
  const search = bank && { find: bank.join(", "), ...AS_IT_LOOKS, ...(isWordSearch() || WORD_SEARCH) };
  change({ board: { ...grid, isShapeUnsure, picture }, ...search });
  const firstUnsure = rows.flat().findIndex((cell) => cell.unsure);
  editor.moveTo({ at: Math.max(0, firstUnsure) }, editor.hasFocus);
  const sizeOf = ({ rows, columns }) => `${rows}×${columns}`;
  const isReshaped = cells.hasTiles(old) && sizeOf(old) !== sizeOf(grid);
  const more = leftOut.length > 1 ? `, and ${counted(leftOut.length - 1, "more line")}` : "";
  notice(
    firstUnsure >= 0 && "Check the marked cells. ",
    hints.map((hint) => `${hint} `),
    leftOut.length > 0 && `Left out, as no part of the board: “${leftOut[0].slice(0, 60)}”${more}. `,
    isReshaped && [
      `This ${sizeOf(grid)} board replaced a ${sizeOf(old)}. `,
      action("Put it back", undo),
      " ",
    ],
    grid.rows >= LARGE && !isWordSearch() && action("Play it as a word search", () => change(WORD_SEARCH)),
  );
}

export function open(file) {
  const answered = (reply) => {
    const picture = reply.is_picture ? URL.createObjectURL(file) : null;
    if (picture) pictures.add(picture);
    usePasted(reply, picture);
  };
  notice("Reading it…");
  const request = { name: file.name, ...filters() };
  ask({ route: "board_file", what: "your file", file, request, answered, replaces: "board" });
}

export function read(text, handlers) {
  ask({ route: "read", request: { text, game: named(state.game)?.name ?? "plain" }, ...handlers });
}

export function useText(text, what) {
  read(text, { line: "roll", what, answered: (reply) => change({ board: cells.gridOf(reply.cells) }) });
}

export function roll() {
  const answered = ({ puzzle }) => useText(puzzle, "your roll");
  ask({ route: "roll", what: "your roll", request: { size: [board().rows, board().columns] }, answered });
}

export function checkingNote() {
  const grid = board();
  const unsure = cells.cellsOf(grid).filter((cell) => cell.unsure).length;
  const sure = (cell) => ({ ...cell, unsure: false });
  return (
    unsure > 0 && [
      `Check the ${counted(unsure, "cell")} marked ? against your picture, and type over any that is wrong. `,
      grid.isShapeUnsure && "A row or column may be missing or extra. ",
      action("All correct", () => setBoard(cells.withEachCell(grid, sure))),
      pictures.has(grid.picture) && pictureOf(grid),
    ]
  );
}

function pictureOf({ picture }) {
  const box = h(
    "details",
    {},
    h("summary", {}, "The picture"),
    h("img", { src: picture, alt: "Your picture" }),
  );
  box.open = isPictureOpen;
  box.ontoggle = () => {
    isPictureOpen = box.open;
  };
  return box;
}
