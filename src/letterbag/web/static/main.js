// Ties the page together: each new state is shown by its view, stored, put in the address and solved.
//
// A view has solve() and paste(text, target). It may have show(), isEmpty(), focus(), emptyBoard(), roll() and letGo().
// `opens` labels the button for a file, and open(file) takes one that is no puzzle. `wait` is how much longer
// the view waits for the next key.

import * as address from "./address.js";
import { markStale, notice } from "./answer.js";
import { $, all, hasPointer, isTextBox, onClick, spellIn } from "./dom.js";
import { listenToFields, showFields } from "./fields.js";
import { isPicture, openPuzzle } from "./files.js";
import { showFilters } from "./filters.js";
import { language, titleOf } from "./games.js";
import { hideChecking } from "./grid/checking.js";
import { showGuest, showTabs } from "./header.js";
import { cleared, hasGames } from "./kinds.js";
import { loadList, onListChange } from "./my-list.js";
import { objects } from "./objections.js";
import { mindPresses } from "./presses.js";
import { closeQuestion } from "./question.js";
import { firstState, go, store } from "./saved.js";
import { cancel, outdate } from "./server.js";
import { amend, arrive, begin, canRedo, canUndo, change, redo, state, undo } from "./state.js";
import anagram from "./views/anagram.js";
import board from "./views/board.js";
import boxed from "./views/boxed.js";
import clock from "./views/clock.js";
import compare from "./views/compare.js";
import crossword from "./views/crossword.js";
import list from "./views/list.js";
import make from "./views/make.js";
import pattern from "./views/pattern.js";
import rack from "./views/rack.js";
import start from "./views/start.js";
import wordle from "./views/wordle.js";
import { letGo } from "./words.js";

const VIEWS = { start, rack, board, clock, compare, crossword, wordle, boxed, pattern, anagram, make, list };
const TYPING = 60; // milliseconds to wait for the next key

const view = () => VIEWS[state.view];
let timer;

function follow(how) {
  if (how.isStep) address.markStep();
  if (how.isArrival) closeQuestion();
  cancel("roll", "word", "cell");
  outdate("answer");
  notice();
  markStale(how.isArrival);
  show();
  clearTimeout(timer);
  if (how.isTyped) timer = setTimeout(settle, TYPING, view().wait);
  else settle();
}

function show() {
  document.body.dataset.view = state.view;
  for (const part of all("[data-for]")) part.hidden = !part.dataset.for.split(" ").includes(state.view);
  spellIn(language());
  showFilters();
  showFields(state);
  showGuest();
  hideChecking();
  // Neither may vanish from under the focus.
  $("#undo").ariaDisabled = !canUndo();
  $("#redo").ariaDisabled = !canRedo();
  $("#redo").hidden = $("#undo").hidden || !(canRedo() || $("#redo:focus"));
  $("#open").textContent = view().opens ?? "";
  view().show?.();
}

function settle(wait) {
  address.write(state);
  const puzzle = state.view === "make" ? state.title : address.puzzleOf(state).slice(0, 40);
  document.title = [puzzle, titleOf(state), "letterbag"].filter(Boolean).join(" · ");
  showTabs();
  if (wait) timer = setTimeout(solve, wait);
  else solve();
}

const solve = () => objects() || view().solve();

const open = (file) => (view().open && !isPicture(file) ? view().open : openPuzzle)(file);

// The cells and the line of letters leave a paste to the view. Other text boxes take it themselves.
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
  if ($("dialog[open]")) return;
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

// A grid is more often filled from a screenshot on a phone, whose keyboard would hide the button for that.
function focusIfEmpty() {
  const waits = hasGames(state.view) && state.view !== "rack" && !hasPointer();
  if (view().isEmpty?.() && !waits) view().focus();
}

function followLink(event) {
  const link = event.target.closest("a[data-to]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(link.dataset.to, link.dataset.game);
  scrollTo(0, 0);
  focusIfEmpty();
}

function listen() {
  mindPresses();
  listenToFields();
  addEventListener("click", followLink);
  onClick("#roll", () => view().roll());
  onClick("#clear", () => {
    change({ ...cleared(state.view), ...view().emptyBoard?.() });
    focusIfEmpty();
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
  addEventListener("popstate", () => arrive(address.here(), false));
}

if (!$(".too-old"))
  loadList().then(() => {
    listen();
    begin(firstState(), store, follow);
    focusIfEmpty();
  });
