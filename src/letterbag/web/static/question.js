// A question that covers the page until it is answered. Nothing changes while it is open.

import { action } from "./answer.js";
import { $, h, put } from "./dom.js";

const dialog = $("#question");

export const closeQuestion = () => dialog.open && dialog.close();

// The first of the `answers` takes the focus, since a text box would raise a phone's keyboard.
export function question(title, content, answers) {
  const buttons = h("div", { class: "row tools" }, answers, action("Cancel", closeQuestion));
  put(dialog, h("h2", { id: "question-title" }, title), content, buttons);
  buttons.firstChild.autofocus = true;
  if (!dialog.open) dialog.showModal();
  buttons.firstChild.focus({ preventScroll: true });
}
