// A board or a crossword position as the page holds it: {rows, columns, cells}, and how it is written.
// `cells` goes by row and column, so those outside the size are kept. None of it is ever changed in place.
// A cell is {tile}, which is "" until one is typed, and may have a `bonus` or be `blank`, `exact` or `unsure`.

import { capital, lettersOf, small } from "../dom.js";

export const [BLANK, HOLE] = ["?", "."];

const EMPTY = { tile: "" };

// From a bookmark, a grid is text until the server has read it.
export const isUnread = (grid) => typeof grid === "string" && grid !== "";

export const emptyGrid = ([rows, columns]) => ({ rows, columns, cells: {} });
export const placeOf = (grid, at) => [Math.floor(at / grid.columns), at % grid.columns];
export const cellAt = (grid, at) => grid.cells[placeOf(grid, at)] ?? EMPTY;
export const cellsOf = (grid) =>
  Array.from({ length: grid.rows * grid.columns }, (_, at) => cellAt(grid, at));
export const isPlayable = (cell) => cell.tile !== "" && cell.tile !== HOLE;
export const hasTiles = (grid) => cellsOf(grid).some((cell) => cell.tile);
export const samePlace = (one, other) => String(one) === String(other);

// `changed` is pairs of a cell's number and what it now holds.
export function withCells(grid, changed) {
  const byPlace = changed.map(([at, cell]) => [placeOf(grid, at), cell]);
  return { ...grid, cells: { ...grid.cells, ...Object.fromEntries(byPlace) } };
}

export const withEachCell = (grid, change) => withCells(grid, [...cellsOf(grid).map(change).entries()]);

export const gridOf = (rows) =>
  withCells(emptyGrid([rows.length, rows[0].length]), [...rows.flat().entries()]);

// The numbers of the cells to check. A rack's tiles are numbered on from those, until the rack is changed.
export function doubtsOf(grid, rack) {
  const cells = cellsOf(grid).flatMap((cell, at) => (cell.unsure ? [at] : []));
  return [...cells, ...(rack && grid.rackDoubts?.rack === rack ? grid.rackDoubts.numbers : [])];
}

export function withDoubts(grid, numbers, rack) {
  const doubted = withEachCell(grid, (cell, at) => ({ ...cell, unsure: numbers.includes(at) }));
  return {
    ...doubted,
    rackDoubts: { rack, numbers: numbers.filter((at) => at >= grid.rows * grid.columns) },
  };
}

// The grid that the server read from an address, with the doubts that the address holds.
export const savedGrid = (rows, { unsure, rack }) =>
  withDoubts(gridOf(rows), unsure.match(/\d+/g)?.map(Number) ?? [], rack);

function rowsOf(grid, write) {
  const cells = cellsOf(grid).map(write);
  return Array.from({ length: grid.rows }, (_, row) =>
    cells.slice(row * grid.columns, (row + 1) * grid.columns),
  );
}

// What a q means is left to the game, so that another game can be chosen with nothing lost.
function tileOf(cell, game) {
  const tile = small(cell.tile);
  return tile === "q" && game.lone_q_is_qu && !cell.exact ? "qu" : tile;
}

export function faceOf(cell, game) {
  return { [BLANK]: "_", [HOLE]: "·" }[cell.tile] ?? capital(tileOf(cell, game));
}

export function pointsOf(cell, game) {
  const tile = tileOf(cell, game);
  const letters = Object.hasOwn(game.values, tile) ? [tile] : lettersOf(tile); // ch may be one letter
  const values = letters.map((letter) => (letter === BLANK || cell.blank ? 0 : game.values[letter]));
  const known = values.length && Object.keys(game.values).length && !values.includes(undefined);
  return known ? String(values.reduce((sum, value) => sum + value)) : "";
}

function written(cell, game) {
  const tile = tileOf(cell, game).replace(BLANK, "_") || "-";
  if (cell.bonus && tile !== HOLE) return `[${tile}:${cell.bonus}]`;
  return lettersOf(tile).length > 1 || (tile === "q" && (game.lone_q_is_qu || cell.exact))
    ? `[${tile}]`
    : tile;
}

// For a search.
export const boardRows = (grid, game) =>
  rowsOf(grid, (cell) => (isPlayable(cell) ? written(cell, game) : HOLE));

// For the address.
export function boardText(grid, game) {
  const rows = rowsOf(grid, (cell) => written(cell, game)).map((row) => row.join(""));
  return rows.join("/") + (rows.length === 1 ? "/" : "");
}

// The first field of a CGP, with a ? after each blank.
export function positionText(grid) {
  const write = ({ tile, blank }) => {
    if (!tile) return HOLE;
    return (lettersOf(tile).length > 1 ? `[${small(tile)}]` : small(tile)) + (blank ? BLANK : "");
  };
  const rows = rowsOf(grid, write).map((row) => row.join("").replace(/\.+/g, (run) => run.length));
  return hasTiles(grid) ? rows.join("/") : "";
}
