// All that the page says: the answer, the chosen word, and what went wrong.

import { $, h, put } from "./dom.js";

export const action = (label, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, ...attributes }, label);

const MOST_NOTES = 4;

const notesBox = $("#notes");

function setBusy(isBusy) {
  $("#answer").ariaBusy = isBusy ? "true" : null;
  for (const part of [$("#content"), notesBox, $("#tiles")]) part.toggleAttribute("inert", isBusy);
}

// What is on show belongs to an earlier puzzle, until `show` is next called. Another game's answer goes at once.
export function markStale(isAnothers) {
  if (isAnothers) show({});
  setBusy(true);
  tip();
}

// Notes come after the best words, so that on a phone they cannot push those out of sight.
export function show({ status, notes = [], content }) {
  const hints = notes.filter(Boolean).map((note) => h("div", { class: "hint" }, note));
  const rest = hints.length > MOST_NOTES + 1 && hints.splice(MOST_NOTES);
  if (rest) hints.push(h("details", {}, h("summary", {}, `${rest.length} more notes`), rest));
  setBusy(false);
  put($("#echo"));
  put($("#status"), status);
  put($("#content"), content);
  ($("#content > .words:first-child > section") ?? $("#status")).after(put(notesBox, hints));
  bringIntoView();
}

// In one column the puzzle lies over the top of the answer, and the controls can slide away under it.
function bringIntoView() {
  const [stage, answer] = [$("#stage").getBoundingClientRect(), $("#answer").getBoundingClientRect()];
  const covered = stage.right > answer.left ? Math.max(0, stage.bottom) : 0;
  const isInUse = $("#options.open, .cells:focus-within, #controls :is(input, textarea, select):focus");
  const hidden =
    covered && !isInUse
      ? $("#content > .words:first-child .word")?.getBoundingClientRect().bottom + 8 - innerHeight
      : 0;
  if (answer.top < covered) scrollBy(0, answer.top - covered);
  else if (hidden > 0) scrollBy(0, hidden);
}

// A card in place of an answer.
export function card(letters, title, text, ...actions) {
  const tiles = [...letters].map((letter) => h("span", { class: "tile" }, letter));
  const sign = h("div", { class: "sign", "aria-hidden": "true" }, tiles);
  const tools = h("div", { class: "row tools" }, actions);
  return h("div", { class: "state" }, sign, h("h2", {}, title), h("p", {}, text), tools);
}

export function refused(error, title = "That cannot be played", ...actions) {
  const content = card("OOPS", title, error, actions);
  content.classList.add("error");
  content.role = "alert";
  put($("#tiles"));
  show({ content });
  put($("#echo"), error); // on a phone, the card may be out of sight
}

export function nothing(notes, what = "words", advice = "Try more letters, a blank, or fewer filters.") {
  const content = card("NONE", `No ${what}`, advice);
  show({ status: h("span", { class: "unseen" }, `No ${what}`), notes, content });
}

// Beside the puzzle: a tip, until a word is chosen.
export function tip(text) {
  put($("#detail"), text && h("span", { class: "note" }, text));
  $("#detail").className = "";
  $("#detail").tabIndex = -1;
}

export function detail(...content) {
  put($("#detail"), content);
  $("#detail").className = "chosen";
  $("#detail").tabIndex = 0; // a long meaning scrolls
  $("#puzzle").scrollTop = 0;
}

// About the last thing that the user did. The next change clears it.
export const notice = (...content) => put($("#notice"), content);

// About the server. The same words are left standing, so that a press on a button is not lost.
export function trouble(text, ...actions) {
  if (($("#trouble span")?.textContent ?? undefined) === text) return;
  put($("#trouble"), text && h("span", {}, text), actions);
}
