// The answer for the same tiles played both ways.

import { counted, h, lettersOf, number } from "./dom.js";
import { spelling, wordList } from "./words.js";

const REASONS = {
  apart: ["Apart", "two of its letters touch nowhere"],
  reuse: ["Reuse", "it would use a cell twice"],
  no_route: ["No route", "each pair touches, but they do not chain"],
};

export const percent = (share) => `${(100 * share).toFixed(1)}%`;

export function compareView(both, choose) {
  const groups = Object.entries(REASONS)
    .map(([reason, [title, note]]) => ({
      title,
      note,
      entries: both.rack_only.filter((entry) => entry.reason === reason),
    }))
    .filter((group) => group.entries.length);
  const missing = both.rack.count - both.grid.count;
  const listed = both.rack_only.length < missing ? `the best ${number(both.rack_only.length)} of ` : "";
  return [
    h("div", { class: "modes" }, mode(both, "rack", "As a rack"), mode(both, "grid", "On the board")),
    chart(both.by_length),
    groups.length > 0 &&
      h("h2", {}, "Only the rack allows", h("span", {}, listed + counted(missing, "word"))),
    wordList(groups, (entry) => entry.word, choose),
  ];
}

function mode(both, name, title) {
  const figures = {
    Points: number(both[name].score),
    Prefixes: number(both.prefixes[name]),
    Longest: both.longest[name] ?? "–",
  };
  return h(
    "div",
    { class: `mode ${name}` },
    h("h2", {}, title),
    h("p", {}, h("b", {}, number(both[name].count)), both[name].count === 1 ? " word" : " words"),
    h(
      "dl",
      {},
      Object.entries(figures).flatMap(([term, figure]) => [h("dt", {}, term), h("dd", {}, figure)]),
    ),
  );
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
  const heading = h("h2", {}, "Words by length", h("span", {}, "and the share that the board keeps"));
  return h("figure", { class: "chart" }, heading, h("ol", {}, rows.map(column)));
}

// What to say and what to draw, from the server's account of why a word fails.
export function whyNot(word, { reason, at, cells }) {
  const letters = lettersOf(word);
  const same = (one, other) => one[0] === other[0] && one[1] === other[1];
  const [marked, text, path, wrong] = {
    apart: () => [[at, at + 1], `${letters[at]} and ${letters[at + 1]} touch nowhere`, [], cells],
    reuse: () => [
      [at],
      `it would use the same ${letters[at]} twice`,
      cells,
      cells.filter((cell, step) => cells.findIndex((other) => same(cell, other)) < step),
    ],
    no_route: () =>
      at
        ? [
            [at],
            `no path gets from ${letters.slice(0, at).join("")} to ${letters[at]}`,
            cells,
            cells.slice(-1),
          ]
        : [[], "its letters lie in no straight line", [], []],
  }[reason]();
  return { detail: [h("b", {}, spelling(word, marked, "fault")), ` ${text}`], path, wrong };
}
