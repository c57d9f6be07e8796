// The box that holds the text of My list. It cannot be typed in until it does, or one word would replace them all.

import { notice } from "../answer.js";
import { $, download, onClick } from "../dom.js";
import { myList } from "../my-list.js";
import { ask } from "../server.js";
import { forThisTab } from "../storage.js";

const LONG = 200_000; // bytes. A browser is slow to lay out more, so such a list is shown only on request.

const box = $("#list-words");
const token = () => myList?.token ?? "none";

let held = {}; // the token of the list that the box holds, and its text before any edit

export const text = () => box.value;

function withText(answered) {
  if (myList) ask({ route: "list_text", what: "My list", request: { list: myList.token }, answered });
  else answered({ text: "" });
}

function fill() {
  const wanted = token();
  withText(({ text }) => {
    if (wanted !== token()) return;
    held = { token: wanted, text };
    box.value = forThisTab.get("draft") || text;
    edited();
  });
}

export function show() {
  const isHeld = held.token === token();
  const isPutOff = !isHeld && myList?.file.byteLength > LONG;
  box.readOnly = !isHeld;
  box.closest("label").hidden = isPutOff;
  $("#use-words").hidden = !isHeld;
  $("#edit-words").hidden = !isPutOff;
  $("#unused").hidden = !isHeld || box.value === held.text;
  if (!isHeld && !isPutOff) fill();
}

// Edits that are not yet in use outlast a reload, and any other change to the list.
function edited() {
  forThisTab.set("draft", box.value === held.text ? "" : box.value);
  show();
}

export function add(more, added) {
  if (box.readOnly) return notice("To add words to the list, open it in the box first.");
  box.value = [box.value.trim(), more].filter(Boolean).join("\n");
  edited();
  added();
}

export function save() {
  const name = /\.(txt|[ct]sv|json|md|ya?ml)$/i.test(myList.name) ? myList.name : `${myList.name}.txt`;
  if (box.readOnly) withText(({ text }) => download(text, name));
  else download(box.value, name);
}

box.addEventListener("input", edited);
onClick("#edit-words", fill);
onClick("#discard", () => {
  box.value = held.text;
  edited();
});
