// Hints for a rack or a board: how many words are left, and never a word.

import { action, show } from "../answer.js";
import { capital, counted, h, heading, lettersOf, number } from "../dom.js";
import { game } from "../games.js";
import { change, state } from "../state.js";
import { groupedBy } from "../words.js";

const sum = (counts) => counts.reduce((total, count) => total + count, 0);

export const hintsButton = () => !state.hints && action("Only hints, please", () => change({ hints: "on" }));

export function showHints({ count, score, nudges: { lengths, starts, pangrams } }, notes) {
  const figures = [
    score !== undefined && counted(score, "point"),
    (pangrams || game().centre) && counted(pangrams, "pangram"),
  ];
  const status = [
    h("b", {}, counted(count, "word") + (state.found.trim() && " left")),
    h("span", {}, figures.filter(Boolean).join(" · ")),
  ];
  const byInitial = groupedBy(Object.entries(starts), ([start]) => lettersOf(start)[0]);
  const pairs = (group) =>
    group.map(([start, words]) => h("span", {}, h("b", {}, start), ` ${number(words)}`));
  const content = count > 0 && [
    heading("h2", "By first letter and length", ""),
    h("div", { class: "counts", tabindex: 0 }, table(lengths)),
    heading("h2", "By first two letters", ""),
    [...byInitial.values()].map((group) => h("p", { class: "row starts" }, pairs(group))),
  ];
  show({ status, notes, content: content || h("p", {}, "There is no word left to find.") });
}

function table(lengths) {
  const sizes = [...new Set(Object.values(lengths).flatMap(Object.keys))].sort((one, other) => one - other);
  const rows = Object.entries(lengths).map(([initial, row]) => [
    capital(initial),
    sizes.map((size) => row[size] ?? 0),
  ]);
  rows.push(["All", sizes.map((_, at) => sum(rows.map(([, counts]) => counts[at])))]);
  const line = ([name, counts]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      [...counts, sum(counts)].map((words) => h("td", {}, words ? number(words) : "–")),
    );
  const titles = [...sizes, "All"].map((title) => h("th", { scope: "col" }, title));
  return h("table", {}, h("tr", {}, h("td", {}), titles), rows.map(line));
}
