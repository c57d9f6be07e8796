// The answer for a rack or a board.

import { tileValue } from "./board.js";
import { BLANK } from "./cells.js";
import { capital, counted, h } from "./dom.js";
import { byLength, spelling, wordList } from "./words.js";

export function resultView(entries, bestWords, game, choose) {
  const valued = Object.keys(game.values).length > 0;
  const groups = byLength(entries);
  const note = entries.some((entry) => "preferred" in entry) ? "with preferred words first" : "";
  const best = bestWords.flatMap((word) => entries.filter((entry) => entry.word === word));
  if (best.length) groups.unshift({ title: "Best", note, entries: best });
  const label = (entry) => [
    spelling(entry, entry.blanks),
    (valued || game.centre) && h("small", {}, String(entry.score)),
    entry.gloss && h("i", {}, entry.gloss),
  ];
  return wordList(groups, label, choose);
}

// A path other than the word's best may score less, and have its blanks elsewhere.
export function wordDetail(entry, path) {
  const isBest = path === entry.path;
  const start = path ? `, from row ${path[0][0] + 1}, column ${path[0][1] + 1}` : "";
  return [
    h("b", {}, spelling(entry, isBest ? entry.blanks : [])),
    ` ${counted(entry.score, "point")}${isBest ? start : " by its best path; this is another"}`,
    entry.spelling?.length > 1 && h("span", { class: "gloss" }, entry.spelling.join(", ")),
    entry.gloss && h("span", { class: "gloss" }, entry.gloss),
  ];
}

export function rackTiles(letters, game) {
  return letters.map((tile, at) => {
    const kind = game.centre && at === 0 ? "tile centre" : "tile";
    return h("span", { class: kind }, tile !== BLANK && capital(tile), h("small", {}, tileValue(tile, game)));
  });
}
