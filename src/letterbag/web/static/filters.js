// The filters: their controls, and the line that keeps them in sight.

import { action } from "./answer.js";
import { $, all, counted, number, onClick, options, put } from "./dom.js";
import { control, isOnShow, labelOf, valuesOf } from "./fields.js";
import { game, language } from "./games.js";
import { emptied, hasGames } from "./kinds.js";
import { myList } from "./my-list.js";
import { go } from "./saved.js";
import setup from "./setup.js";
import { change, state } from "./state.js";

const inForce = () => all("[data-filter]").filter((each) => isOnShow(each) && state[each.dataset.state]);

export const filters = () => valuesOf(inForce(), state);

export const isWordSearch = () => (state.moves || game().moves) === "straight";

export function showIf(key, isShown) {
  control(key).closest("label").hidden ||= !isShown;
}

export function showFilters() {
  control("min_length").placeholder = hasGames(state.view) ? game().min_length : 1;
  showIf("find", isWordSearch() || state.find);
  showIf("found", state.hints || state.found);
  showIf("wordlist", setup.lists.length > 0 && !state.list);
  showPrefer(state.prefer || setup.prefer);
  showInForce();
  $("#about").textContent =
    `${game().about && hasGames(state.view) ? `${game().about}. ` : ""}List: ${listName()}.`;
}

function showPrefer(list) {
  control("prefer").value = list ?? "";
  showIf("prefer", list && (list !== "common" || language() === "en"));
  const words = list === "common" ? "Everyday words" : `Words of ${list}`;
  control("prefer").nextSibling.textContent = `${words} first, whatever they score`;
}

function listName() {
  if (state.list) return myList?.name ?? "yours, which this browser lacks";
  const skipped = setup.skipped ? `, ${number(setup.skipped)} skipped` : "";
  const list = filters().wordlist ?? game().wordlist ?? "none yet";
  return list === setup.wordlist ? `${list} (${counted(setup.words, "word")}${skipped})` : list;
}

// A filter whose box is always on show needs no chip.
const tuckedAway = () => inForce().filter((each) => each.closest("#options") || state.view === "clock");

function showInForce() {
  const chip = (text, onclick) => action(text, onclick, { class: "chip", title: text });
  const reset = action("✕ Reset", clear, { class: "chip reset", "aria-label": "Reset: clear the filters" });
  put(
    $("#in-force"),
    state.list && chip(`Words: ${myList?.name ?? "your list, which is missing"}`, () => go("list")),
    state.squares && chip("Its own premium squares", () => reveal($("#own-squares"))),
    tuckedAway().map((each) => chip(summaryOf(each), () => reveal(each))),
    tuckedAway().length > 0 && reset,
  );
}

function summaryOf(filter) {
  const value = state[filter.dataset.state];
  if (filter.type === "checkbox") return labelOf(filter).split(",")[0];
  if (filter.matches("textarea")) return labelOf(filter);
  const choice = [...(filter.options ?? [])].find((option) => option.value === value);
  return `${labelOf(filter)}: ${choice?.text ?? value}`;
}

function showOptions(isShown) {
  $("#show-options").ariaExpanded = isShown;
  $("#options").classList.toggle("open", isShown);
}

function reveal(filter) {
  if (state.view === "clock") go("board", state.game);
  showOptions(true);
  filter.focus();
}

const clear = () => change(emptied(tuckedAway().map(({ dataset }) => dataset.state)));

control("wordlist").append(...options(setup.lists.map((name) => [name, name])));
control("language").append(
  ...options(Object.entries(setup.languages).sort(([, a], [, b]) => a.localeCompare(b))),
);
onClick("#show-options", () => showOptions(!$("#options.open")));
