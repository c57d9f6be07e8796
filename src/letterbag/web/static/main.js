// Ties the page together: each new state is shown by its view, put in the address and solved.
//
// A view has show(), solve(), focus() and paste(text, target). It may have isEmpty(), clear(), roll(),
// letGo(), and open(file) with `opens`, that button's label. `puzzle` is the key that titles the page,
// `within` the tab that it lies under, and `wait` how much longer it waits for the next key.

import * as address from "./address.js";
import { action, markStale, notice, refused } from "./answer.js";
import { $, all, isTextBox, onClick, spellIn } from "./dom.js";
import { listenToFields, showFields } from "./fields.js";
import { showFilters } from "./filters.js";
import { game, language } from "./games.js";
import { loadList, myList, onListChange } from "./my-list.js";
import { cancel, outdate } from "./server.js";
import { amend, arrive, begin, canRedo, canUndo, change, redo, state, undo } from "./state.js";
import board from "./views/board.js";
import clock from "./views/clock.js";
import compare from "./views/compare.js";
import crossword from "./views/crossword.js";
import list from "./views/list.js";
import make from "./views/make.js";
import rack from "./views/rack.js";
import { letGo } from "./words.js";

const VIEWS = { rack, board, clock, compare, crossword, make, list };
const TYPING = 60; // milliseconds to wait for the next key

const view = () => VIEWS[state.view];
let timer;

function follow({ isStep, isTyped }) {
  if (isStep) address.markStep();
  cancel("roll", "word", "cell");
  outdate("answer");
  notice();
  markStale();
  show();
  clearTimeout(timer);
  if (isTyped) timer = setTimeout(settle, TYPING, view().wait);
  else settle();
}

function show() {
  document.body.dataset.view = state.view;
  for (const part of all("[data-for]")) part.hidden = !part.dataset.for.split(" ").includes(state.view);
  spellIn(language());
  showFilters();
  showFields({ ...state, game: game().name });
  $("#undo").disabled = !canUndo();
  $("#redo").hidden = !canRedo() || $("#undo").hidden;
  $("#open").textContent = view().opens ?? "";
  view().show();
}

function settle(wait) {
  address.write(state);
  const puzzle = new URLSearchParams(location.search).get(view().puzzle);
  document.title = [puzzle, "letterbag"].filter(Boolean).join(" · ");
  for (const link of all("a[data-view]")) {
    link.href = address.link({ ...state, view: link.dataset.view });
    link.ariaCurrent = link.dataset.view === (view().within ?? state.view) ? "page" : null;
  }
  if (wait) timer = setTimeout(solve, wait);
  else solve();
}

function solve() {
  if (state.list && !myList && state.view !== "list") lackList();
  else view().solve();
}

function lackList() {
  cancel("answer");
  refused(
    "This address uses My list, and this browser does not have it.",
    "My list is missing",
    action("Choose it", () => change({ view: "list" })),
    action("Use the usual list", () => change({ list: "" })),
  );
}

// A picture is of a board of letters, unless it lands in the crossword's view.
function open(file) {
  const takesPictures = view().puzzle === "board" || state.view === "crossword";
  if (!view().open || (file.type.startsWith("image/") && !takesPictures)) change({ view: "board" });
  view().open(file);
}

// The cells and the rack leave a paste to the view. Other text boxes take it themselves.
const takesText = (target) => isTextBox(target) && !target.closest(".cells, #letters");

function receive(event, data) {
  const [text, [file]] = [data.getData("text"), data.files];
  // A spreadsheet copies a picture of its cells too, so text comes first.
  const isFile = file && (event.type === "drop" || !text.trim() || text.includes(file.name));
  if (!isFile && takesText(event.target)) return;
  event.preventDefault();
  if (isFile) open(file);
  else if (text.trim()) paste(text, event.type === "drop" ? document.body : document.activeElement);
}

// Chat apps put unseen marks around text, to set its direction.
const paste = (text, target) =>
  view().paste(text.replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g, ""), target);

function onKey(event) {
  const key = event.key?.toLowerCase();
  if (key === "escape") release();
  // The text boxes of My list are not part of the state, and keep the browser's own undo.
  if (!(event.ctrlKey || event.metaKey) || event.altKey || state.view === "list") return;
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
}

function release() {
  cancel("word");
  letGo();
  if (!$("#answer").ariaBusy) view().letGo?.();
}

function focusIfEmpty() {
  if (view().isEmpty?.()) view().focus();
}

function listen() {
  listenToFields();
  onClick("a[data-view]", (link, event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    change({ view: link.dataset.view });
    focusIfEmpty();
  });
  onClick("#roll", () => view().roll());
  onClick("#clear", () => {
    view().clear();
    view().focus();
  });
  onClick("#skip", () => $('.word[tabindex="0"]')?.focus());
  onClick("#undo", undo);
  onClick("#redo", redo);
  onClick("#open", () => $("#file").click());
  onClick("#photograph", () => $("#camera").click());
  onClick("#detail", (_, { target }) => target.matches(".close") && release());
  for (const chooser of all("[type=file]"))
    chooser.addEventListener("change", () => {
      if (chooser.files.length) open(chooser.files[0]);
      chooser.value = "";
    });
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("typedpaste", ({ detail, target }) => paste(detail, target));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("keydown", onKey);
  onListChange(() => amend({}));
  addEventListener("popstate", () => arrive(address.read(VIEWS)));
}

await loadList();
$("#options").open = matchMedia("(min-width: 48rem) and (min-height: 30.01rem)").matches;
listen();
const first = address.read(VIEWS);
// Letters may have been typed while the page loaded.
begin({ ...first, rack: first.rack || $("#rack").value }, follow);
focusIfEmpty();
