// A board as the page holds it: rows of {tile, bonus}, where the tile of a cell not yet typed is "".

import { lettersOf } from "./dom.js";

export const [BLANK, HOLE] = ["?", "."];
export const MOST_SIDE = 30;
const UNTYPED = "-"; // the server takes it for a hole

export const emptyCell = () => ({ tile: "", bonus: "" });
export const isPlayable = (cell) => cell.tile !== "" && cell.tile !== HOLE;

export const sizeOf = (game) => (game.size ?? [4, 4]).map((side) => Math.min(side, MOST_SIDE));

export function resized(cells, rows, columns) {
  return Array.from({ length: rows }, (_, r) =>
    Array.from({ length: columns }, (_, c) => cells[r]?.[c] ?? emptyCell()),
  );
}

// Case is left to the server, which knows the language: only it can say what I stands for.
export function typedTile(symbol, game) {
  if ("_?*".includes(symbol)) return BLANK;
  if (".#-".includes(symbol)) return HOLE;
  return game.lone_q_is_qu && symbol.toLowerCase() === "q" ? "qu" : symbol;
}

// From a cell of the server's JSON, or the inside of brackets.
export function labelledCell(label) {
  const [tile, bonus = ""] = label.split(":");
  return { tile: tile === "_" ? BLANK : tile, bonus };
}

export function toText(cells, game) {
  const rows = cells.map((row) => row.map((cell) => written(cell, game)).join(""));
  return rows.join("/") + (rows.length === 1 ? "/" : "");
}

function written(cell, game) {
  if (!isPlayable(cell)) return cell.tile || UNTYPED;
  const tile = cell.tile === BLANK ? "_" : cell.tile;
  if (cell.bonus) return `[${tile}:${cell.bonus}]`;
  return lettersOf(tile).length > 1 || (game.lone_q_is_qu && tile.toLowerCase() === "q") ? `[${tile}]` : tile;
}

// Reads what toText writes. Null for any other form, which is the server's to read.
export function fromText(text, game) {
  if (!text) return resized([], ...sizeOf(game));
  const rows = text
    .split("/")
    .filter(Boolean)
    .map((row) => row.match(/\[[^[\]]+\]|\P{M}\p{M}*/gu) ?? []);
  const even = rows.length > 0 && rows.every((row) => row.length && row.length === rows[0].length);
  if (!text.includes("/") || /[\s,;]/.test(text) || !even || !fits(rows)) return null;
  const cellOf = (piece) =>
    piece.endsWith("]") && piece.length > 2
      ? labelledCell(piece.slice(1, -1))
      : { tile: piece === UNTYPED ? "" : typedTile(piece, game), bonus: "" };
  return rows.map((row) => row.map(cellOf));
}

export const fits = (rows) => Math.max(rows.length, rows[0].length) <= MOST_SIDE;
