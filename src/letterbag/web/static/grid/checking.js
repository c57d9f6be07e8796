// Checking a reading: the doubtful cells, and beside the one in hand the same place in the picture.

import { action } from "../answer.js";
import { $, counted, h, hasPointer, put } from "../dom.js";
import { state } from "../state.js";
import { doubtsOf, placeOf, withDoubts } from "./cells.js";

const pictures = new Map(); // by address, where its cells lie. None outlasts this visit.

let inHand = null; // the number of a cell, or of a rack's tile after those
let showLoupe = () => {};

// A grid as it was read from a picture.
export function pictured(grid, { unsure, spots, rack }, file) {
  const picture = URL.createObjectURL(file);
  pictures.set(picture, { spots, rows: grid.rows, columns: grid.columns });
  return { ...withDoubts(grid, unsure, rack), picture };
}

export function takeInHand(at) {
  inHand = at;
  showLoupe();
}

// To the first doubt after the cell in hand.
export function nextDoubt(editor, grid, after = inHand) {
  const doubts = doubtsOf(grid, state.rack);
  const at = doubts.find((doubt) => doubt > after) ?? doubts[0];
  if (at < grid.rows * grid.columns) editor.moveTo({ at }, hasPointer());
  takeInHand(at ?? null);
}

export function showChecking(editor, grid, noun, changed) {
  const [doubts, cells] = [doubtsOf(grid, state.rack), grid.rows * grid.columns];
  const tiles = doubts.filter((at) => at >= cells).map((at) => at - cells + 1);
  const marked = doubts.length - tiles.length;
  const parts = [
    marked && `${counted(marked, noun)} marked ?`,
    tiles.length && `rack tile ${tiles.join(", ")}`,
  ];
  put(
    $("#checking"),
    doubts.length > 0 && [
      h("span", {}, `Check ${parts.filter(Boolean).join(" and ")}`),
      action("Next", () => nextDoubt(editor, grid)),
      action("All correct", () => changed({ ...withDoubts(grid, []), picture: null })),
    ],
  );
  showLoupe = () => {
    $(".loupe")?.remove();
    if (!pictures.has(grid.picture) || !(doubts.includes(inHand) || editor.hasFocus)) return;
    const loupe = loupeAt(grid, inHand);
    if (loupe) (inHand < cells ? editor.element : $("#letters")).append(loupe);
  };
  showLoupe();
}

export function hideChecking() {
  put($("#checking"));
  $(".loupe")?.remove();
  showLoupe = () => {};
}

// It lies on the side of the cell that has room. The board may have been given another size since it was read.
function loupeAt(grid, at) {
  const { spots, rows, columns } = pictures.get(grid.picture);
  const [row, column] = placeOf(grid, at);
  const isOfRack = at >= grid.rows * grid.columns;
  if (at === null || !(isOfRack || (row < rows && column < columns))) return null;
  const [x, y, side] = spots[row * columns + column];
  const isToLeft = 2 * column >= grid.columns - 1;
  const place = { "--row": row, "--column": column, "--to-left": +isToLeft, "--up": +(2 * row >= grid.rows) };
  const image = h("img", {
    src: grid.picture,
    alt: "This place in your picture",
    "--x": x,
    "--y": y,
    "--of": side,
  });
  return h("div", { class: "loupe", ...place }, image);
}
