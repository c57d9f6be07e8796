// Ties the page together: the controls change the state, and the state is shown and solved.

import * as address from "./address.js";
import * as answer from "./answer.js";
import { Board } from "./board.js";
import { MOST_SIDE, emptied, isPlayable, resized, samePlace, sizeOf } from "./cells.js";
import { compareView, percent, whyNot } from "./compare.js";
import { $, all, counted, h, note, number, put, spellIn } from "./dom.js";
import { rackTiles, resultView, wordDetail } from "./results.js";
import { Channel } from "./server.js";

const TYPING = 60; // milliseconds to wait for the next key
const MOST_LISTED = { rack: 60_000, board: 60_000, compare: 2_000 };
const EXAMPLES = { rack: "aeinrs_", board: "bats/trpg/veip/nmsi", compare: "pers/latg/sine/ters" };
const INVITATIONS = {
  rack: ["RACK", "Type your letters", "Every word that they spell appears as you type."],
  board: ["GRID", "Type or paste a board", "Every word appears as you type. Point at one to see its path."],
  compare: ["BOTH", "What does the board cost?", "Fill in a board, and see its tiles played as a rack too."],
};

const [solving, explaining, defining] = [new Channel(), new Channel(), new Channel()];
const board = new Board($("#board"), {
  edit: () => changeCells(cells, true),
  paste,
  pick,
  overflow,
});
let setup, state, timer;
let cells = resized([], 4, 4);
let stale = null; // "cells" or "text": the form of the board that is behind the other
let solved = null; // the answer on show, while it still belongs to the puzzle on show
let picked = null; // {place, paths}: a cell, and by word a path that uses it
let uncropped = null; // the board before its size was touched, so that shrinking it loses nothing
let overflowed = false;

const gameName = () => state.game || setup.game;
const game = () => setup.games.find(({ name }) => name === gameName()) ?? { values: {}, keys: {} };
const onRack = () => state.view === "rack";
const puzzle = () => (onRack() ? state.rack : state.board);
const isEmpty = () => (onRack() ? !state.rack.trim() : !cells.flat().some(isPlayable));

// ---- changing the state ----

async function change(changes, typing = false) {
  Object.assign(state, changes);
  if (changes.game && !stale) suitBoardToGame();
  render();
  if (stale === "text") {
    const reply = await ask("write", { cells, game: game().name });
    if (!reply) return;
    state.board = reply.text;
    stale = null;
    renderLinks();
  }
  address.write(state, typing);
  await follow(typing ? TYPING : 0);
}

// Makes the board, and then the answer, follow the address.
async function follow(delay) {
  if (stale === "cells" && !onRack()) {
    const read = state.board ? await cellsOf({ text: state.board }) : resized([], ...sizeOf(game()));
    if (!read) return;
    cells = read;
    stale = null;
    render();
  }
  timer = setTimeout(solve, delay);
}

// An empty board takes the game's size, and a typed q what the game makes of it.
function suitBoardToGame() {
  if (!cells.flat().some((cell) => cell.tile)) state.board = "";
  stale = "cells";
}

function changeCells(next, typing = false) {
  cells = next;
  stale = "text";
  change({}, typing);
}

async function cellsOf(question) {
  const read = (await ask("read", { ...question, game: game().name }))?.cells;
  if (!read || Math.max(read.length, read[0].length) <= MOST_SIDE) return read;
  const error = `The page shows ${MOST_SIDE} rows and columns at most; the command line takes more.`;
  answer.failed({ error });
}

async function paste(text) {
  const read = await cellsOf({ text, pasted: true });
  if (read) changeCells(read);
}

async function roll() {
  const shape = onRack() ? { rack: game().rack_size } : { size: `${cells.length}x${cells[0].length}` };
  const reply = await ask("roll", { game: gameName(), ...shape });
  if (reply) usePuzzle(reply.puzzle);
}

function usePuzzle(text) {
  if (!onRack()) stale = "cells";
  change(onRack() ? { rack: text } : { board: text });
}

function clear() {
  if (onRack()) change({ rack: "" });
  else changeCells(emptied(cells));
  focusPuzzle();
}

function resize({ target }) {
  const sides = all(".size input");
  if (!target.reportValidity() || !sides.every((side) => side.value && side.validity.valid)) return;
  const whole = uncropped ?? cells;
  changeCells(resized(whole, ...sides.map((side) => side.valueAsNumber)), true);
  uncropped = whole;
}

function overflow() {
  overflowed = true;
  if (solved) present();
}

async function pick(place) {
  if (state.view !== "board" || !solved) return;
  explaining.cancel();
  // The words whose best path uses the cell show at once; the server then adds those that can go another way.
  const best = solved.words.filter(({ path }) => path.some((step) => samePlace(step, place)));
  const paths = new Map(best.map(({ word, path }) => [word, path]));
  picked = samePlace(picked?.place, place) ? null : { place, paths };
  present();
  const cell = place[0] * cells[0].length + place[1];
  const reply = picked && (await explaining.ask("using", { ...request(), cell }));
  if (!reply) return;
  if (reply.error)
    picked.note =
      "Only words whose best path uses this cell are shown: the others were too much work to find.";
  else picked.paths = new Map([...reply.body.paths, ...picked.paths]);
  present();
}

// Back to the whole answer, with nothing picked or drawn.
function letGo() {
  explaining.cancel();
  if (picked) pick(picked.place);
  board.draw();
  $(".word[aria-current]")?.removeAttribute("aria-current");
}

function arrive() {
  state = address.read();
  cells = emptied(cells);
  stale = "cells";
  render();
  return follow(0);
}

// ---- showing it ----

function render() {
  clearTimeout(timer);
  solving.cancel();
  explaining.cancel();
  solved = picked = uncropped = null;
  overflowed = false;
  answer.busy();
  answer.detail([]);
  document.body.dataset.view = state.view;
  for (const part of all("[data-for]")) part.hidden = !part.dataset.for.split(" ").includes(state.view);
  renderLinks();
  const shown = { ...state, game: gameName() };
  for (const control of all("[data-option]")) {
    if (control.type === "checkbox") control.checked = Boolean(shown.prefer);
    else setValue(control, shown[control.dataset.option]);
  }
  setValue($("#rack"), state.rack);
  setValue($("#rows"), String(cells.length));
  setValue($("#columns"), String(cells[0].length));
  $("[data-option=min_length]").placeholder = setup.defaults.min_length ?? game().min_length ?? "";
  $("[data-option=max_length]").placeholder = setup.defaults.max_length ?? "any";
  const skipped = setup.skipped ? `, ${number(setup.skipped)} skipped` : "";
  const list = game().wordlist ?? setup.wordlist;
  const size = list === setup.wordlist ? ` (${counted(setup.words, "word")}${skipped})` : "";
  $("#about").textContent = `${game().about ? `${game().about}. ` : ""}List: ${list}${size}.`;
  board.show(cells, game());
}

function renderLinks() {
  document.title = [puzzle(), "letterbag"].filter(Boolean).join(" · ");
  for (const link of all("nav a")) {
    link.href = address.link({ ...state, view: link.dataset.view });
    link.ariaCurrent = link.dataset.view === state.view ? "page" : null;
  }
}

function setValue(control, value) {
  if (control.value !== value) control.value = value; // or the caret would jump
}

// ---- solving it ----

function request() {
  const options = address.OPTIONS.filter((name) => state[name] && name !== (onRack() ? "moves" : "through"));
  const value = (name) => (name.endsWith("_length") ? Number(state[name]) || state[name] : state[name]);
  return {
    puzzle: puzzle(),
    limit: MOST_LISTED[state.view],
    for_page: true,
    ...Object.fromEntries(options.map((name) => [name, value(name)])),
  };
}

// The body of the answer, with its headers; or nothing, if it came too late or is an error, which is shown.
async function ask(route, question) {
  clearTimeout(timer);
  answer.busy();
  const reply = await solving.ask(route, question);
  if (reply?.error) {
    solved = null;
    $("#tiles").replaceChildren();
    answer.failed(reply, () => change({}));
  }
  return reply?.body && { ...reply.body, hints: reply.hints, best: reply.best };
}

async function solve() {
  if (isEmpty()) return invite();
  const reply = await ask(state.view === "board" ? "grid" : state.view, request());
  if (!reply) return;
  solved = reply;
  present();
}

function invite() {
  const example = answer.action("Try an example", () => usePuzzle(EXAMPLES[state.view]));
  $("#tiles").replaceChildren();
  const content = answer.state(...INVITATIONS[state.view], example, answer.action("Roll one", roll));
  answer.show({ content });
}

function present() {
  const untyped = onRack() ? 0 : cells.flat().filter((cell) => !cell.tile).length;
  const notes = [
    untyped > 0 && `${counted(untyped, "cell")} still empty, and left out.`,
    overflowed &&
      `More was typed than ${cells.length}×${cells[0].length} cells hold. For a larger board, set its size first, or paste it.`,
    picked?.note,
    ...solved.hints,
  ];
  if (onRack()) put($("#tiles"), rackTiles(solved.letters, game()));
  if ((solved.rack ?? solved).count === 0) {
    const nothing = answer.state("NONE", "No words", "Try more letters, a blank, or fewer filters.");
    answer.show({ status: h("span", { class: "unseen" }, "No words"), notes, content: nothing });
  } else answer.show({ notes, ...(state.view === "compare" ? comparison() : listing()) });
}

function listing() {
  const { words, count, score } = solved;
  const through = picked && words.filter(({ word }) => picked.paths.has(word));
  board.markPicked(picked?.place);
  board.draw();
  if (onRack()) answer.detail(note("A letter that a blank plays is underlined."));
  else answer.detail(note("Point at a word, or tap it, to see its path."));
  const listed = words.length < count ? ` · the best ${number(words.length)} listed` : "";
  const status = [h("b", {}, counted(count, "word")), h("span", {}, counted(score, "point") + listed)];
  if (picked) {
    const [row, column] = picked.place;
    const label = `${number(through.length)} through row ${row + 1}, column ${column + 1} ✕`;
    status.push(answer.action(label, () => pick(picked.place)));
  }
  return { status, content: resultView(through ?? words, solved.best, game(), showWord) };
}

async function showWord(entry) {
  if (!solved) return; // this word belongs to a puzzle that has since changed
  const path = picked?.paths.get(entry.word) ?? entry.path;
  answer.detail(wordDetail(entry, path));
  board.draw(path);
  const detail = $("#detail b");
  const meaning = (await defining.ask("define", { word: entry.word, game: gameName() }))?.body?.definition;
  if (meaning && detail.isConnected) $("#detail").append(h("span", { class: "gloss meaning" }, meaning));
}

function comparison() {
  board.showHeat(solved.heat);
  answer.detail(note("Each cell shows how many words' best paths use it."));
  const status = h("b", {}, `The board keeps ${percent(solved.share)} of the rack's words`);
  return { status, content: compareView(solved, explain) };
}

async function explain(entry) {
  const reply = solved && (await explaining.ask("why", { ...request(), word: entry.word }));
  if (!reply) return;
  const { detail, path, wrong } = reply.error ? { detail: reply.error } : whyNot(entry, reply.body);
  answer.detail(detail);
  board.draw(path, wrong);
}

// ---- starting ----

function listen() {
  const onClick = (selector, act) => {
    for (const part of all(selector)) part.addEventListener("click", (event) => act(part.dataset, event));
  };
  onClick("nav a", ({ view }, event) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    change({ view }).then(focusIfEmpty);
  });
  onClick("button[data-tile]", ({ tile }) => board.setTile(tile));
  onClick("button[data-bonus]", ({ bonus }) => board.toggleBonus(bonus));
  onClick("#roll", roll);
  onClick("#add-blank", () => change({ rack: `${state.rack}_` }));
  onClick("#clear", clear);
  $("#rack").addEventListener("input", ({ target }) => change({ rack: target.value }, true));
  for (const side of all(".size input")) side.addEventListener("input", resize);
  $("#options").addEventListener("input", ({ target }) => {
    const value = target.type === "checkbox" && !target.checked ? "" : target.value;
    change({ [target.dataset.option]: value }, target.matches("input:not([type=checkbox])"));
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && letGo());
  $("#stage").addEventListener("pointerenter", () => state.view === "compare" && letGo());
  addEventListener("popstate", arrive);
}

const focusIfEmpty = () => isEmpty() && focusPuzzle();

function focusPuzzle() {
  if (onRack()) $("#rack").focus();
  else board.moveTo(0);
}

async function start() {
  answer.busy();
  const reply = await solving.ask("setup");
  if (reply.error) return answer.failed(reply, start);
  setup = reply.body;
  spellIn(setup.defaults.language);
  $("[data-option=game]").append(...setup.games.map(({ name }) => h("option", {}, name)));
  const [other] = setup.prefer ? [] : setup.other_lists;
  $("#prefer").hidden = !other;
  $("#prefer input").value = other;
  $("#prefer span").textContent = `Put ${other} words first`;
  $("#options").open = matchMedia("(min-width: 48rem)").matches;
  listen();
  arrive().then(focusIfEmpty);
}

start();
