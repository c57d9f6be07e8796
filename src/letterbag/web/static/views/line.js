// The one line of text that holds a rack, a pattern, a phrase, guesses or a box's sides.

import { action, card, notice, refused, show } from "../answer.js";
import { $, hasPointer, onClick } from "../dom.js";
import { setValue } from "../fields.js";
import { filters } from "../filters.js";
import { cleared } from "../kinds.js";
import { ask, cancel } from "../server.js";
import { change, state } from "../state.js";

export const box = $("#rack");

let changesFor;

// What went with a puzzle, such as the words that were found in it, goes when hardly a letter of it is left.
function retyped(key, text) {
  const old = state[key];
  const isKept = text && (old.length < 3 || text.includes(old.slice(0, 2)) || text.includes(old.slice(-2)));
  return isKept || !old || state.view === "crossword"
    ? { [key]: text }
    : { ...cleared(state.view), [key]: text };
}

// `key` is that of the state. `edited` gives the changes that a new text makes.
export function showLine({ key, label, placeholder, edited = (text) => retyped(key, text) }) {
  changesFor = edited;
  box.labels[0].textContent = label;
  box.placeholder = placeholder;
  setValue(box, state[key]);
}

// At the caret, which then goes on from there.
function insert(text) {
  box.focus();
  box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
  change(changesFor(box.value));
}

export function pasteRack(text) {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  if (lines.length === 1) insert(lines[0].trim());
  else notice(`A rack is one line, and that has ${lines.length}. For a board, choose its game first.`);
}

export const pasteWords = (text) => insert(text.trim().replace(/\s+/g, " "));

// `line()` is for showLine, `invitation` for card, and `offers()` gives any more buttons to go on that.
export function lineView({ route, line, invitation, example, answered, offers = () => [], ...more }) {
  const isEmpty = () => !state[line().key].trim();
  function solve() {
    const request = { puzzle: state[line().key], ...filters() };
    if (!isEmpty()) return ask({ route, line: "answer", request, answered, refused });
    cancel("answer");
    const tryExample = action("Try an example", () => change({ [line().key]: example() }));
    show({ content: card(...invitation, tryExample, offers()) });
  }
  return {
    show: () => showLine(line()),
    focus: () => box.focus(),
    paste: pasteWords,
    isEmpty,
    solve,
    ...more,
  };
}

box.addEventListener("input", () => changesFor && change(changesFor(box.value), box));
// Enter has nothing to send, so on a phone it puts the keyboard away, which was hiding the answer.
box.addEventListener("keydown", ({ key }) => key === "Enter" && !hasPointer() && box.blur());
onClick("#add-blank", () => {
  box.selectionStart = box.selectionEnd; // so that it replaces nothing
  insert("_");
});
