// The answer panel, in each of its states: empty, busy, failed and answered.

import { $, h } from "./dom.js";

const children = (content) => [content].flat().filter(Boolean);

export function busy() {
  $("#answer").setAttribute("aria-busy", "true");
}

export function show({ status = [], notes = [], content }) {
  $("#answer").removeAttribute("aria-busy");
  $("#status").replaceChildren(...children(status));
  $("#notes").replaceChildren(...children(notes).map((note) => h("p", { class: "hint" }, note)));
  $("#content").replaceChildren(...children(content));
}

export function detail(content) {
  $("#detail").replaceChildren(...children(content));
}

export const action = (label, onclick) => h("button", { type: "button", onclick }, label);

export function state(sign, title, text, ...actions) {
  const tiles = [...sign].map((letter) => h("span", { class: "tile" }, letter));
  return h(
    "div",
    { class: "state" },
    h("div", { class: "sign", "aria-hidden": "true" }, tiles),
    h("h2", {}, title),
    h("p", {}, text),
    h("div", { class: "tools" }, actions),
  );
}

export function failed({ error, lost }, retry) {
  const content = state(
    "OOPS",
    lost ? "No answer" : "That cannot be played",
    error,
    lost && action("Try again", retry),
  );
  content.classList.add("error");
  content.setAttribute("role", "alert");
  show({ content });
}
