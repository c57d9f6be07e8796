// A board as the page holds it: rows of {tile, bonus}, where the tile of a cell not yet typed is "".
// Only the server reads and writes a board's text.

export const [BLANK, HOLE] = ["?", "."];
export const MOST_SIDE = 30;

export const emptyCell = () => ({ tile: "", bonus: "" });
export const isPlayable = (cell) => cell.tile !== "" && cell.tile !== HOLE;
export const samePlace = (one, other) => String(one) === String(other);

export const sizeOf = (game) => (game.size ?? [4, 4]).map((side) => Math.min(side, MOST_SIDE));

export function resized(cells, rows, columns) {
  return Array.from({ length: rows }, (_, r) =>
    Array.from({ length: columns }, (_, c) => cells[r]?.[c] ?? emptyCell()),
  );
}

export const emptied = (cells) => cells.map((row) => row.map(emptyCell));
