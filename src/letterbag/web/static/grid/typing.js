// What a key does to a grid. Each function takes {grid, cursor} and gives the next.
// A cursor is {at}. During typing it also has `start`, where that began, and `last`, the cell just typed.

import { isMark, small } from "../dom.js";
import { cellAt, withCells } from "./cells.js";

export const MARK_BLANK = Symbol("the tile just typed is a blank");

// The cell that Backspace and the buttons mean. After a key the cursor has moved on, but the user has not.
export const meant = (cursor) => cursor.last ?? cursor.at;

function retiled(grid, at, tile) {
  const { bonus, hasOldBonus, blank, tile: before } = cellAt(grid, at);
  return withCells(grid, [[at, { tile, bonus, hasOldBonus, blank: blank && small(before) === small(tile) }]]);
}

// `change` gives what is new about the cell that is meant.
export function marked({ grid, cursor }, change) {
  const cell = cellAt(grid, meant(cursor));
  return { grid: withCells(grid, [[meant(cursor), { ...cell, ...change(cell) }]]), cursor };
}

// `rules.next(at, 1)` is the cell after, if there is one, and `rules.joins` the tiles that take two keys.
// Where there is no room, the result `isLost`, unless a q and a u can share a cell: then it `isSqueezed`.
// With `rules.crosses`, the tiles that lie on the board stay: once a key disagrees with one, the cursor is `blocked`
// by that key, and takes no more.
export function typed({ grid, cursor }, tile, rules) {
  const { at, last, start = at, crossed = [] } = cursor;
  if (cursor.blocked !== undefined) return { grid, cursor };
  if (tile === null) return { grid, cursor: { ...cursor, isParted: true } }; // such as a space between rows
  if (tile === MARK_BLANK)
    return marked({ grid, cursor }, (cell) => ({ blank: cell.tile !== "" && !cell.blank }));
  if (tile && cursor.owed?.startsWith(small(tile)))
    return { grid, cursor: { ...cursor, owed: cursor.owed.slice(1) } };
  const joined =
    last === undefined || cursor.isParted || crossed.includes(last) ? null : cellAt(grid, last).tile + tile;
  if (joined && (isMark(tile) || rules.joins.includes(small(joined))))
    return { grid: retiled(grid, last, joined), cursor };
  if (last === at) return (rules.squeezes && squeezed(grid, cursor, tile)) || { grid, cursor, isLost: true };
  const next = { at: rules.next(at, 1) ?? at, last: at, start, crossed, replaced: cursor.replaced };
  return (rules.crosses ? across : over)({ grid, cursor }, tile, next);
}

// A click on a tile, and then a key, replaces it. Typing that runs into one does not.
function across({ grid, cursor }, tile, next) {
  const { tile: there, unsure } = cellAt(grid, cursor.at);
  const isFirst = cursor.last === undefined;
  if (!there || (unsure && isFirst)) return { grid: retiled(grid, cursor.at, tile), cursor: next };
  if (tile && small(there).startsWith(small(tile))) {
    const owed = small(there).slice(tile.length); // the h of a tile ch
    const checked = unsure ? retiled(grid, cursor.at, there) : grid;
    return { grid: checked, cursor: { ...next, crossed: [...next.crossed, cursor.at], owed } };
  }
  if (!isFirst) return { grid, cursor: { ...cursor, blocked: tile } };
  return { grid: retiled(grid, cursor.at, tile), cursor: { ...next, replaced: tile && [cursor.at, there] } };
}

// One letter typed over another corrects it, and keeps its bonus. If the next cell is typed over too, with or
// without a tap between, it is a new board, and the old bonuses go.
function over({ grid, cursor: { at } }, tile, next) {
  const { tile: there, bonus, unsure } = cellAt(grid, at);
  if (!there || unsure) return { grid: retiled(grid, at, tile), cursor: next };
  const [before, isNewBoard] = [cellAt(grid, at - 1), grid.typedOver === at - 1];
  const cells = [[at, isNewBoard ? { tile } : { tile, bonus, hasOldBonus: true }]];
  if (isNewBoard && before.hasOldBonus) cells.push([at - 1, { tile: before.tile }]);
  return { grid: { ...withCells(grid, cells), typedOver: at }, cursor: next };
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
  run.splice(q, 2, { tile: "qu", bonus: run[q].bonus || run[q + 1].bonus });
  const changed = run.map((cell, step) => [start + step, cell]);
  return { grid: withCells(grid, changed), cursor, isSqueezed: true };
}

// Backspace steps over the tiles that typing crossed.
export function erased({ grid, cursor }, rules, goesBack) {
  const crossed = goesBack ? (cursor.crossed ?? []) : [];
  let at = goesBack ? meant(cursor) : cursor.at;
  const isDone = !cellAt(grid, at).tile || (cursor.last === undefined && crossed.includes(at));
  if (goesBack && isDone) at = rules.next(at, -1) ?? at;
  const next = { at, start: Math.min(cursor.start ?? at, at), crossed };
  return { grid: crossed.includes(at) ? grid : retiled(grid, at, ""), cursor: next };
}
