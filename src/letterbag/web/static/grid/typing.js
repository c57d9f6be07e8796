// What a key does to a grid. Each function takes {grid, cursor} and gives the next.
// A cursor is {at}. During typing it also has `start`, where that began, and `last`, the cell just typed.

import { isMark, small } from "../dom.js";
import { cellAt, withCells } from "./cells.js";

// The cell that Backspace and the buttons mean. After a key the cursor has moved on, but the user has not.
export const meant = (cursor) => cursor.last ?? cursor.at;

function retiled(grid, at, tile) {
  const { bonus, blank, tile: before } = cellAt(grid, at);
  return withCells(grid, [[at, { tile, bonus, blank: blank && small(before) === small(tile) }]]);
}

// `rules.next(at, 1)` is the cell after, if there is one, and `rules.joins` the tiles that take two keys.
// Where there is no room, the result `isLost`, unless a q and a u can share a cell: then it `isSqueezed`.
export function typed({ grid, cursor }, tile, rules) {
  const { at, last, start = at } = cursor;
  if (tile === null) return { grid, cursor: { ...cursor, isParted: true } }; // such as a space between rows
  const joined = last === undefined || cursor.isParted ? null : cellAt(grid, last).tile + tile;
  if (joined && (isMark(tile) || rules.joins.includes(small(joined))))
    return { grid: retiled(grid, last, joined), cursor };
  if (last === at) return (rules.squeezes && squeezed(grid, cursor, tile)) || { grid, cursor, isLost: true };
  return { grid: retiled(grid, at, tile), cursor: { at: rules.next(at, 1) ?? at, last: at, start } };
}

// As on the command line, a typed qu is one tile where only that makes the board come out even.
function squeezed(grid, cursor, tile) {
  const { start, last } = cursor;
  const run = [
    ...Array.from({ length: last - start + 1 }, (_, step) => cellAt(grid, start + step)),
    { tile },
  ];
  const q = run.findIndex(
    (cell, step) => small(cell.tile) === "q" && small(run[step + 1]?.tile ?? "") === "u",
  );
  if (q < 0) return null;
  const cells = run.toSpliced(q, 2, { tile: "qu", bonus: run[q].bonus || run[q + 1].bonus });
  const changed = cells.map((cell, step) => [start + step, cell]);
  return { grid: withCells(grid, changed), cursor, isSqueezed: true };
}

export function erased({ grid, cursor }, rules, goesBack) {
  let at = goesBack ? meant(cursor) : cursor.at;
  if (goesBack && !cellAt(grid, at).tile) at = rules.next(at, -1) ?? at;
  return { grid: retiled(grid, at, ""), cursor: { at, start: Math.min(cursor.start ?? at, at) } };
}
