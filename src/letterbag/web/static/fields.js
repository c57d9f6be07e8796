// The controls that show a key of the state and change it.

import { $, all } from "./dom.js";
import { change } from "./state.js";

export const control = (key) => $(`[data-state=${key}]`);
export const isOnShow = (control) => !control.closest("[hidden]");
export const labelOf = (control) => control.closest("label")?.querySelector("span").textContent;

// By option, the label of its control, so that the server's messages can name it.
export function labels() {
  const controls = all("label :is([data-state], #layout, #column, #encoding)").filter(isOnShow);
  const pairs = controls.map((control) => [control.dataset.state ?? control.id, labelOf(control)]);
  return Object.fromEntries(pairs);
}

export function listenToFields() {
  for (const control of all("[data-state]")) {
    const isTyped = !control.matches("select, [type=checkbox]");
    control.addEventListener("input", () => {
      const value = control.type === "checkbox" && !control.checked ? "" : control.value;
      change({ [control.dataset.state]: value }, isTyped ? control : null);
    });
  }
}

export function showFields(values) {
  for (const control of all("[data-state]")) {
    const value = values[control.dataset.state];
    if (control.type === "checkbox") control.checked = Boolean(value);
    else setValue(control, value);
  }
}

export function setValue(control, value) {
  if (control.value !== value) control.value = value; // or the caret would jump
}

// What some controls hold, for a request.
export function valuesOf(controls, state) {
  const pairs = controls.map((control) => {
    const value = state[control.dataset.state];
    const isTicked = control.type === "checkbox" && control.value === "on" && Boolean(value);
    return [control.dataset.state, isTicked || (control.type === "number" && Number(value)) || value];
  });
  return Object.fromEntries(pairs.filter(([, value]) => value));
}
