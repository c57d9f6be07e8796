// Board: every word, with its path.

import { action, nothing, show, tip } from "../answer.js";
import { editor } from "../board/editing.js";
import { boardNotes, boardRequest, boardView } from "../board/view.js";
import { $, counted, h, number } from "../dom.js";
import { samePlace } from "../grid/cells.js";
import { go } from "../saved.js";
import { ask, cancel } from "../server.js";
import { change, state } from "../state.js";
import { describe, resultList, spelling, totals } from "../words.js";
import { showHints } from "./hints.js";

let solved;
let picked; // {place, paths, note}: a cell, and by word a path that uses it

function answered(reply) {
  [solved, picked] = [reply, null];
  present();
}

function present() {
  const missing = solved.missing.length > 0 && [
    "Not on the board: ",
    h("span", { class: "missing" }, solved.missing.join(", ")),
    solved.missing.length > solved.count && [
      " ",
      action("Clear the words to find", () => change({ find: "" })),
    ],
  ];
  const notes = [missing, ...boardNotes(solved), picked?.note];
  if (solved.nudges) return showHints(solved, notes);
  if (!solved.count) return nothing(notes);
  const words = picked ? solved.words.filter(({ word }) => picked.paths.has(word)) : solved.words;
  editor.ink.mark("picked", picked ? [picked.place] : []);
  editor.ink.strike(state.find ? words.map(({ path }) => path) : []);
  rest();
  const status = [
    totals(solved),
    picked ? pickedChip(words) : action("Against the clock", () => go("clock", state.game)),
  ];
  show({ status, notes, content: resultList(words, solved.best, choose) });
}

function rest() {
  editor.ink.draw();
  tip("Point at a word to see its path. A click holds it.");
}

function pickedChip(words) {
  const [row, column] = picked.place;
  const label = `${number(words.length)} through row ${row + 1}, column ${column + 1} ✕`;
  return action(label, () => pick(picked.place), { class: "picked" });
}

// A path other than the word's best may score less, and have its blanks elsewhere.
function choose(entry) {
  const path = picked?.paths.get(entry.word) ?? entry.path;
  const isBest = path === entry.path;
  const start = `, from row ${path[0][0] + 1}, column ${path[0][1] + 1}`;
  const score = ` ${counted(entry.score, "point")}${isBest ? start : " by its best path; this is another"}`;
  editor.ink.draw(path);
  describe(entry, h("b", {}, isBest ? spelling(entry) : spelling(entry, {})), score);
}

// The words whose best path uses the cell show at once; the server then adds those that can go another way.
function pick(place) {
  if ($("#answer").ariaBusy || !$(".words, .picked")) return;
  const best = solved.words.filter(({ path }) => path.some((step) => samePlace(step, place)));
  const paths = new Map(best.map(({ word, path }) => [word, path]));
  picked = samePlace(picked?.place, place) ? null : { place, paths };
  present();
  if (!picked) return cancel("cell");
  const update = (changes) => {
    Object.assign(picked, changes);
    present();
  };
  ask({
    route: "using",
    line: "cell",
    request: { ...boardRequest(), cell: place[0] * solved.board[0].length + place[1] },
    answered: (reply) => update({ paths: new Map([...reply.paths, ...paths]) }),
    refused: (error) => update({ note: `Only the words whose best path uses this cell are shown. ${error}` }),
  });
}

export default boardView({
  route: "grid",
  answered,
  pressed: pick,
  letGo: () => (picked ? pick(picked.place) : $(".words") && rest()),
  invitation: [
    "GRID",
    "Type or paste a board",
    "Every word appears as you type. Point at one to see its path.",
  ],
  example: "bats/trpg/veip/nmsi",
});
