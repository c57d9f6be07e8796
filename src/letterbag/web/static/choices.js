// The other ways of reading a list that the server offers, as buttons.

import { action } from "./answer.js";
import { $, all, options } from "./dom.js";
import { change, state } from "./state.js";

const LAYOUTS = {
  words: { about: "several a line", button: "Take every word" },
  glossary: { about: "a word and its meaning", button: "Take words and meanings" },
};
export const AS_IT_LOOKS = { layout: "", column: "" };

// `choose` is given a layout and a column. By default they go into the state, for Make and Words to find.
export function choiceButtons(choices = [], choose = change) {
  return choices.map(([option, value]) =>
    action(option === "layout" ? LAYOUTS[value].button : `Take column ${value}`, () =>
      choose({ ...AS_IT_LOOKS, [option]: value }),
    ),
  );
}

// Each hint, followed by its own choices.
export const withChoices = (hints, choices = [], choose = change) =>
  hints.map((hint, at) => [hint, choiceButtons(choices[at], choose).map((button) => [" ", button])]);

// A choice stays in sight for as long as it holds.
export function showChoice(hasWords) {
  $("#typed-reading").hidden = !hasWords;
  if (state.layout || state.column) $("#typed-reading").open = true;
}

for (const select of all("[data-state=layout], #layout"))
  select.append(...options(Object.entries(LAYOUTS).map(([name, { about }]) => [name, `${name}: ${about}`])));
