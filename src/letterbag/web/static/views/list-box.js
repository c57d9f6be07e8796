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
    const [draftOf, draft] = forThisTab.get("draft")?.split(/ (.*)/s) ?? [];
    held = { token: wanted, text };
    box.value = draftOf === wanted ? draft : text;
    if (draftOf !== wanted) forThisTab.set("draft", "");
    show();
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

function edited() {
  forThisTab.set("draft", `${token()} ${box.value}`);
  show();
}

// Gives whether it could.
export function add(more) {
  if (box.readOnly) return notice("To add words to the list, open it in the box first.") && false;
  box.value = [box.value.trim(), more].filter(Boolean).join("\n");
  edited();
  return true;
}

export function save() {
  const name = /\.(txt|[ct]sv|json|md|ya?ml)$/i.test(myList.name) ? myList.name : `${myList.name}.txt`;
  if (box.readOnly) withText(({ text }) => download(text, name));
  else download(box.value, name);
}

box.addEventListener("input", edited);
onClick("#edit-words", fill);
