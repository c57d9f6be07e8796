// The game and the filters: their controls, and the line that keeps them in sight.

import { action } from "./answer.js";
import { $, all, counted, h, number, put } from "./dom.js";
import { control, isOnShow, labelOf, valuesOf } from "./fields.js";
import { game, gameOf, gamesFor, language } from "./games.js";
import { myList } from "./my-list.js";
import setup from "./setup.js";
import { change, state } from "./state.js";

const inForce = () => all("[data-filter]").filter((each) => isOnShow(each) && state[each.dataset.state]);

export const filters = () => valuesOf(inForce(), state);

export const isWordSearch = () => (state.moves || game().moves) === "straight";

export function showFilters() {
  const games = [...new Map([...gamesFor(state), game()].map((each) => [each.name, each])).values()];
  const choices = games.toSorted((one, other) => one.title.localeCompare(other.title));
  const listed = [...control("game").options].map((option) => option.value);
  if (String(listed) !== String(choices.map(({ name }) => name)))
    put(
      control("game"),
      choices.map(({ name, title }) => h("option", { value: name }, title)),
    );
  control("min_length").placeholder = game().min_length;
  if (!(isWordSearch() || state.find)) control("find").closest("label").hidden = true;
  showPrefer(state.prefer || setup.prefer);
  showInForce();
  $("#about").textContent = `${game().about ? `${game().about}. ` : ""}List: ${listName()}.`;
}

function showPrefer(list) {
  const label = control("prefer").closest("label");
  control("prefer").value = list ?? "";
  label.hidden = !list || (list === "common" && language() !== "en");
  const words = list === "common" ? "Everyday words" : `Words of ${list}`;
  label.lastChild.textContent = `${words} first, whatever they score`;
}

function listName() {
  if (state.list) return myList?.name ?? "yours, which this browser lacks";
  const skipped = setup.skipped ? `, ${number(setup.skipped)} skipped` : "";
  const list = game().wordlist ?? setup.wordlist;
  return list === setup.wordlist ? `${list} (${counted(setup.words, "word")}${skipped})` : list;
}

function showInForce() {
  const chip = (text, onclick) => action(text, onclick, { class: "chip", title: text });
  const canClear = inForce().length > 0 || game() !== gameOf({ ...state, game: "plain" });
  put(
    $("#in-force"),
    chip(game().title, () => reveal(control("game"))),
    state.list && chip(`My list: ${myList?.name ?? "missing"}`, () => change({ view: "list" })),
    inForce().map((each) => chip(summaryOf(each), () => reveal(each))),
    canClear &&
      action("✕ Reset", clear, { class: "chip reset", "aria-label": "Reset: clear the game and filters" }),
  );
}

function summaryOf(filter) {
  const value = state[filter.dataset.state];
  if (filter.type === "checkbox") return labelOf(filter).split(",")[0];
  if (filter.matches("textarea")) return labelOf(filter);
  const choice = [...(filter.options ?? [])].find((option) => option.value === value);
  return `${labelOf(filter)}: ${choice?.text ?? value}`;
}

function reveal(filter) {
  if (state.view === "clock") change({ view: "board" });
  $("#options").open = true;
  filter.focus();
}

function clear() {
  change({
    game: "plain",
    ...Object.fromEntries(all("[data-filter]").map(({ dataset }) => [dataset.state, ""])),
  });
  $("#in-force button").focus();
}
