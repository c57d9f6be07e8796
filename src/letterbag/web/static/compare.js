// The answer for the same tiles played both ways.

import { samePlace } from "./cells.js";
import { counted, h, heading, number } from "./dom.js";
import { lettersIn, spelling, wordList } from "./words.js";

const REASONS = {
  apart: ["Apart", "two of its letters touch nowhere"],
  reuse: ["Reuse", "it would use a cell twice"],
  no_route: ["No route", "each pair touches, but they do not chain"],
};

export const percent = (share) => `${(100 * share).toFixed(1)}%`;

export function compareView(both, choose) {
  const lost = Object.groupBy(both.rack_only, (entry) => entry.reason);
  const groups = Object.entries(REASONS)
    .filter(([reason]) => reason in lost)
    .map(([reason, [title, note]]) => ({ title, note, entries: lost[reason] }));
  const missing = both.rack.count - both.grid.count;
  const listed = both.rack_only.length < missing ? `the best ${number(both.rack_only.length)} of ` : "";
  return [
    h("div", { class: "row modes" }, mode(both, "rack", "As a rack"), mode(both, "grid", "On the board")),
    chart(both.by_length),
    groups.length > 0 && heading("h2", "Only the rack allows", listed + counted(missing, "word")),
    wordList(groups, (entry) => spelling(entry), choose),
  ];
}

function mode(both, name, title) {
  const { count, score } = both[name];
  const figure = (term, value) => [h("dt", { class: "note" }, term), h("dd", {}, value)];
  const figures = [
    figure("Points", number(score)),
    figure("Prefixes", number(both.prefixes[name])),
    figure("Longest", both.longest[name] ?? "–"),
  ];
  const words = h("p", {}, h("b", {}, number(count)), count === 1 ? " word" : " words");
  return h("div", { class: `mode ${name}` }, h("h2", {}, title), words, h("dl", {}, figures));
}

function chart(rows) {
  const most = Math.max(...rows.map((row) => row.rack));
  const bar = (row, name) =>
    h("div", { class: `bar ${name}`, "--share": row[name] / most }, h("span", {}, number(row[name])));
  const column = (row) =>
    h(
      "li",
      { "aria-label": `${row.length} letters: ${row.rack} as a rack, ${row.grid} on the board` },
      h("div", { class: "bars" }, bar(row, "rack"), bar(row, "grid")),
      h("b", {}, String(row.length)),
      h("small", {}, row.rack ? `${Math.round((100 * row.grid) / row.rack)}%` : "–"),
    );
  const title = heading("h2", "Words by length", "and the share that the board keeps");
  return h("figure", { class: "chart" }, title, h("ol", {}, rows.map(column)));
}

// What to say and what to draw, from the server's account of why a word fails.
export function whyNot(entry, { reason, at, cells }) {
  const letters = lettersIn(entry);
  const say = (text, ...marked) => [h("b", {}, spelling(entry, marked, "fault")), ` ${text}`];
  if (reason === "apart")
    return { detail: say(`${letters[at]} and ${letters[at + 1]} touch nowhere`, at, at + 1), wrong: cells };
  if (reason === "reuse") {
    const again = cells.filter((cell, step) => cells.slice(0, step).some((other) => samePlace(cell, other)));
    return { detail: say(`it would use the same ${letters[at]} twice`, at), path: cells, wrong: again };
  }
  if (!at) return { detail: say("its letters lie in no straight line") };
  const detail = say(`no path gets from ${letters.slice(0, at).join("")} to ${letters[at]}`, at);
  return { detail, path: cells, wrong: cells.slice(-1) };
}
