// The other ways of reading a list that the server offers, as buttons.

import { action } from "./answer.js";
import { $, h } from "./dom.js";
import { change, state } from "./state.js";

const LAYOUTS = { words: "Take every word", glossary: "Take words and meanings" };
export const AS_IT_LOOKS = { layout: "", column: "" };

// `choose` is given a layout and a column. By default they go into the state, for Make and Words to find.
export function choiceButtons(choices = [], choose = change) {
  return choices.map(([option, value]) =>
    action(option === "layout" ? LAYOUTS[value] : `Take column ${value}`, () =>
      choose({ ...AS_IT_LOOKS, [option]: value }),
    ),
  );
}

// To follow the hints that explain them.
export const choiceNote = (choices, choose) =>
  choices?.length > 0 && h("div", { class: "row tools" }, choiceButtons(choices, choose));

// A choice stays in sight for as long as it holds.
export function showChoice(hasWords) {
  $("#typed-reading").hidden = !hasWords;
  if (state.layout || state.column) $("#typed-reading").open = true;
}
