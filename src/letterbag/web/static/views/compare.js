// Compare: the same tiles played both ways.

import { detail, nothing, show, tip } from "../answer.js";
import { editor } from "../board/editing.js";
import { boardNotes, boardRequest, boardView } from "../board/view.js";
import { $, counted, h, heading, number } from "../dom.js";
import { samePlace } from "../grid/cells.js";
import { ask } from "../server.js";
import { closer, lettersIn, spelling, wordList } from "../words.js";

const REASONS = {
  apart: ["Apart", "two of its letters touch nowhere"],
  reuse: ["Reuse", "it would use a cell twice"],
  no_route: ["No route", "each pair touches, but they do not chain"],
};

const percent = (share, digits) => `${(100 * share).toFixed(digits)}%`;

function answered(both) {
  if (!both.rack.count) return nothing(boardNotes(both));
  editor.ink.showHeat(both.heat);
  rest();
  const content = [
    h("p", { class: "note" }, "The figure in each cell is how many words' best paths use it."),
    h("div", { class: "row modes" }, mode(both, "rack", "As a rack"), mode(both, "grid", "On the board")),
    chart(both.by_length),
    lostWords(both),
  ];
  const status = h("b", {}, `The board keeps ${percent(both.share, 1)} of the rack's words`);
  show({ status, notes: boardNotes(both), content });
}

function rest() {
  editor.ink.draw();
  tip("Point at a word that only the rack allows, to see why.");
}

function mode(both, name, title) {
  const { count, score } = both[name];
  const figure = (term, value) => [h("dt", { class: "note" }, term), h("dd", {}, value)];
  const figures = [
    figure("Points", number(score)),
    figure("Prefixes", both.prefixes[name] === null ? "too many" : number(both.prefixes[name])),
    figure("Longest", both.longest[name] ?? "–"),
  ];
  const words = h("p", {}, h("b", {}, number(count)), count === 1 ? " word" : " words");
  return h("div", { class: `mode ${name}` }, h("h2", {}, title), words, h("dl", {}, figures));
}

// A table, so that each figure has a place of its own however many lengths there are.
function chart(rows) {
  const most = Math.max(...rows.map((row) => row.rack));
  const bar = (row, name) => h("div", { class: `bar ${name}`, "--share": row[name] / most });
  const line = (row) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, String(row.length)),
      h("td", { class: "bars" }, bar(row, "rack"), bar(row, "grid")),
      ["rack", "grid"].map((name) => h("td", { class: name }, number(row[name]))),
      h("td", {}, row.rack ? percent(row.grid / row.rack, 0) : "–"),
    );
  const titles = ["Rack", "Board", "Kept"].map((title) => h("th", { scope: "col" }, title));
  const head = h("thead", {}, h("tr", {}, h("th", { scope: "col", colspan: 2 }, "Letters"), titles));
  return [
    heading("h2", "Words by length", ""),
    h("table", { class: "chart" }, head, h("tbody", {}, rows.map(line))),
  ];
}

function lostWords({ reasons, rack, grid }) {
  const groups = Object.entries(REASONS)
    .filter(([reason]) => reasons[reason]?.count)
    .map(([reason, [title, cause]]) => {
      const { count, words } = reasons[reason];
      const listed = words.length < count ? ` · the best ${number(words.length)} listed` : "";
      return { title, note: `${counted(count, "word")} · ${cause}${listed}`, entries: words };
    });
  const title = heading("h2", "Only the rack allows", counted(rack.count - grid.count, "word"));
  return groups.length > 0 && [title, wordList(groups, (entry) => spelling(entry, {}), explain)];
}

function explain(entry) {
  editor.ink.draw();
  const say = (text, ...fault) => detail(closer(), h("b", {}, spelling(entry, { fault })), ` ${text}`);
  say("…");
  const answered = (reason) => {
    const { text, marked, path, wrong } = account(lettersIn(entry), reason);
    say(text, ...marked);
    editor.ink.draw(path, wrong);
  };
  ask({
    route: "why",
    line: "word",
    request: { ...boardRequest(), word: entry.word },
    answered,
    refused: say,
  });
}

// What to say and what to draw, from the server's account of why a word fails.
function account(letters, { name, at, first, cells }) {
  if (name === "apart")
    return {
      text: `${letters[at]} and ${letters[at + 1]} touch nowhere`,
      marked: [at, at + 1],
      wrong: cells,
    };
  if (name === "reuse") {
    const [one, other] = [letters[first], letters[at]];
    const again = cells.filter((cell, step) => cells.findIndex((each) => samePlace(each, cell)) < step);
    const text =
      one === other ? `it would use the same ${one} twice` : `one blank would be both ${one} and ${other}`;
    return { text, marked: [first, at], path: cells, wrong: again.slice(0, 1) };
  }
  if (!at) return { text: "no path spells it", marked: [] };
  const text = `no path gets from ${letters.slice(0, at).join("")} to ${letters[at]}`;
  return { text, marked: [at], path: cells, wrong: cells.slice(-1) };
}

export default boardView({
  route: "compare",
  answered,
  letGo: () => $(".words") && rest(),
  invitation: [
    "BOTH",
    "What does the board cost?",
    "Fill in a board, and see its tiles played as a rack too.",
  ],
  example: "pers/latg/sine/ters",
});
