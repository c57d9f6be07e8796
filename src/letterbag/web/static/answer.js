// The answer panel, in each of its states: empty, busy, failed and answered.

import { $, h, put } from "./dom.js";

export const busy = () => $("#answer").setAttribute("aria-busy", "true");
export const detail = (content) => put($("#detail"), content);
export const action = (label, onclick) => h("button", { type: "button", onclick }, label);

export function show({ status, notes = [], content }) {
  const hints = notes.filter(Boolean).map((note) => h("p", { class: "hint" }, note));
  $("#answer").removeAttribute("aria-busy");
  put($("#status"), status);
  put($("#notes"), hints);
  put($("#content"), content);
}

export function state(letters, title, text, ...actions) {
  const tiles = [...letters].map((letter) => h("span", { class: "tile" }, letter));
  const sign = h("div", { class: "sign", "aria-hidden": "true" }, tiles);
  const tools = h("div", { class: "row tools" }, actions);
  return h("div", { class: "state" }, sign, h("h2", {}, title), h("p", {}, text), tools);
}

export function failed({ error, lost }, retry) {
  const content = lost
    ? state("OOPS", "No answer", error, action("Try again", retry))
    : state("OOPS", "That cannot be played", error);
  content.classList.add("error");
  content.setAttribute("role", "alert");
  show({ content });
}
