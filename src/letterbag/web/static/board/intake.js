// The ways that tiles come in other than by typing: a paste, a picture or other file, and a roll.

import { action, notice } from "../answer.js";
import { counted, h } from "../dom.js";
import { filters, isWordSearch } from "../filters.js";
import { game, named } from "../games.js";
import * as cells from "../grid/cells.js";
import { nextDoubt, pictured } from "../grid/checking.js";
import { cleared, picked } from "../kinds.js";
import { closeQuestion, question } from "../question.js";
import { go } from "../saved.js";
import { ask } from "../server.js";
import { change, state, undo } from "../state.js";
import { board, editor, setBoard } from "./editing.js";

const LARGE = 8; // rows, from which a board is more likely to be a word search
const BANK = ["find", "layout", "column"];

const sizeOf = ({ rows, columns }) => `${[8, 11, 18].includes(rows) ? "an" : "a"} ${rows}×${columns}`;

export function paste(text, target) {
  const grid = board();
  const isOnCell = editor.element.contains(target);
  const aimed = isOnCell && cells.hasTiles(grid);
  ask({
    route: "paste",
    line: Symbol(),
    what: "your paste",
    request: {
      text,
      size: [grid.rows, grid.columns],
      cursor: editor.cursor.at,
      aimed,
      moves: filters().moves,
      puzzle: cells.hasTiles(grid) ? cells.boardRows(grid, game()) : null,
    },
    answered(reply) {
      if (reply.is_bank) takeBank(text);
      else if (reply.readings) takeText(reply);
      else placeTiles(reply, text, isOnCell);
    },
    refused: (error) => showReading({ text: text.trim(), error }),
    replaces: "board",
    again: () => paste(text, editor.element),
  });
}

// As in typing, a bonus stays under one corrected letter, and waits in an empty cell.
function placeTiles({ placed, left_over: leftOver, is_block: isBlock }, text, takesFocus) {
  const grid = board();
  const withBonus = ([at, cell]) => {
    const { tile, bonus } = cells.cellAt(grid, at);
    return [at, { ...cell, bonus: cell.bonus || (tile && placed.length > 1 ? "" : bonus) }];
  };
  const filled = cells.withCells(grid, placed.map(withBonus));
  const isWhole = placed.length === grid.rows * grid.columns;
  if (isWhole) takeBoard({ ...filled, picture: null });
  else setBoard(filled);
  editor.moveTo({ at: Math.min(placed.at(-1)[0] + 1, grid.rows * grid.columns - 1) }, takesFocus);
  if (leftOver) notice(`${counted(leftOver, "tile")} of the paste found no room on the board.`);
  else if (isBlock && !isWhole) {
    const instead = action("Make it the whole board", () => {
      undo();
      paste(text, document.body);
    });
    notice("That went in at the cursor. ", instead);
  }
}

function takeBank(text) {
  closeQuestion();
  change({ find: [state.find.trim(), text.trim()].filter(Boolean).join("\n") });
}

export function takeText({ readings, is_plain: isPlain }) {
  const ways = readings.map(({ cells: rows, bank, left_out: leftOut }) => {
    const grid = cells.gridOf(rows);
    return {
      grid,
      text: cells.boardText(grid, named("plain")).replaceAll("/", "\n"),
      bank: bank.join("\n"),
      leftOut,
    };
  });
  if (isPlain) takeBoard(ways[0].grid, ways[0].bank);
  else showReading(ways[0], ways);
}

// The player can take a reading, edit it, or choose another.
function showReading(way, ways = []) {
  const field = (label, text, attributes) => {
    const rows = Math.min(text.split("\n").length, 12);
    const area = h("textarea", { rows, spellcheck: "false", autocapitalize: "off", ...attributes });
    area.value = text;
    return [h("label", { class: "field" }, h("span", {}, label), area), area];
  };
  const [rowsField, rows] = field("The board", way.text, { class: "rows", wrap: "off" });
  const [bankField, bank] = way.bank ? field("Words to find", way.bank, {}) : [];
  const use = () =>
    read(rows.value, {
      answered: (reply) => takeBoard(cells.gridOf(reply.cells), bank?.value),
      refused: (error) => showReading({ ...way, text: rows.value, bank: bank?.value, error }, ways),
    });
  const others = ways.filter((other) => other.grid !== way.grid);
  const offer = (other) => action(nameOf(other), () => showReading(other, ways));
  notice();
  question(
    way.grid ? `Is it ${nameOf({ ...way, leftOut: [] })}?` : "That is not yet a board",
    [
      way.error && h("p", { class: "hint", role: "alert" }, way.error),
      h("div", { class: "row reading" }, rowsField, bankField),
      way.leftOut?.length > 0 &&
        h("p", { class: "left-out", tabindex: 0 }, `Left out: ${way.leftOut.join(" ⏎ ")}`),
      others.length > 0 && h("div", { class: "row tools" }, "Or is it", others.map(offer)),
    ],
    [
      action("Use it", use, { class: "main" }),
      isWordSearch() && !way.bank && action("These are the words to find", () => takeBank(rows.value)),
    ],
  );
}

function nameOf({ grid, bank, leftOut }) {
  const without = leftOut.length === 1 ? `, without “${leftOut[0].trim().slice(0, 20)}”` : "";
  return `${sizeOf(grid)} ${bank ? "word search" : "board"}${without}`;
}

export function takePicture(reply, file) {
  takeBoard(pictured(cells.gridOf(reply.cells), reply, file), "", reply.hints);
  nextDoubt(editor, board(), -1);
}

// What went with the old board goes with it. Words to find may be given before their board, and then they stay.
function takeBoard(grid, bank, hints = []) {
  closeQuestion();
  const isMoved = bank && !isWordSearch();
  if (isMoved) go("board", "wordsearch");
  const [old, oldBank] = [board(), picked(state, BANK)];
  const hadBoard = cells.hasTiles(old) || cells.isUnread(state.board);
  const find = bank ? { ...cleared("board"), find: bank.trim().replace(/\s*\n\s*/g, ", ") } : {};
  change({ ...(hadBoard && cleared("board")), ...find, board: grid });
  editor.moveTo({ at: 0 }, editor.hasFocus);
  const asWordSearch = () => {
    undo();
    go("board", "wordsearch");
    takeBoard(grid);
  };
  notice(
    hints.map((hint) => `${hint} `),
    hadBoard &&
      (isMoved || sizeOf(old) !== sizeOf(grid)) && [
        `This replaced ${isMoved ? "your last word search" : sizeOf(old)}. `,
        action("Put it back", undo),
        " ",
      ],
    oldBank.find &&
      !state.find && ["The old words to find are gone. ", action("Keep them", () => change(oldBank))],
    grid.rows >= LARGE && !isWordSearch() && action("Play it as a word search", asWordSearch),
  );
}

export function read(text, handlers) {
  ask({ route: "read", request: { text, game: named(state.game)?.name ?? "plain" }, ...handlers });
}

export function useText(text, what) {
  const answered = (reply) => change({ ...cleared("board"), board: cells.gridOf(reply.cells) });
  read(text, { line: "roll", what, answered });
}

export function roll() {
  const answered = ({ puzzle }) => useText(puzzle, "your roll");
  ask({ route: "roll", what: "your roll", request: { size: [board().rows, board().columns] }, answered });
}
