// The box of letters that Rack and Crossword share.

import { notice } from "../answer.js";
import { $, onClick } from "../dom.js";
import { change } from "../state.js";

export const box = $("#rack");

// At the caret, which then goes on from there.
function insert(text) {
  box.focus();
  box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
  change({ rack: box.value });
}

export function pasteRack(text) {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  if (lines.length === 1) insert(lines[0].trim());
  else notice(`A rack is one line, and that has ${lines.length}. Paste one line here, or a board in Board.`);
}

onClick("#add-blank", () => {
  box.selectionStart = box.selectionEnd; // so that it replaces nothing
  insert("_");
});
