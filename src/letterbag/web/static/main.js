// Ties the page together: the controls change the state, and the state is shown and solved.

import * as address from "./address.js";
import * as answer from "./answer.js";
import { Board } from "./board.js";
import { MOST_SIDE, fits, fromText, isPlayable, labelledCell, resized, sizeOf, toText } from "./cells.js";
import { compareView, percent, whyNot } from "./compare.js";
import { $, all, counted, h, number, spellIn } from "./dom.js";
import "./look.js";
import { rackTiles, resultView, wordDetail } from "./results.js";
import { Channel } from "./server.js";

const TYPING = 60; // milliseconds to wait for the next key
const MOST_LISTED = { rack: 60_000, board: 60_000, compare: 2_000 };
const EXAMPLES = { rack: "aeinrs_", board: "bats/trpg/veip/nmsi", compare: "pers/latg/sine/ters" };

const [solving, explaining] = [new Channel(), new Channel()];
const board = new Board($("#board"), {
  edit: () => changeCells(cells, true),
  paste: readBoard,
  pick,
  overflow,
});
let setup, state, cells, timer;
let solved = null; // the answer on show, while it still belongs to the puzzle on show
let picked = null; // {place, paths}: a cell, and by word a path that uses it
let uncropped = null; // the board before its size was touched, so that shrinking it loses nothing
let overflowed = false;

const gameName = () => state.game || setup.game;
const game = () => setup.games.find(({ name }) => name === gameName()) ?? { values: {} };
const onRack = () => state.view === "rack";
const isEmpty = () => (onRack() ? !state.rack.trim() : !cells.flat().some(isPlayable));

// ---- changing the state ----

function change(changes, typing = false) {
  Object.assign(state, changes);
  if (changes.game) suitBoardToGame();
  uncropped = null;
  overflowed = false;
  address.write(state, typing);
  render();
  timer = setTimeout(solve, typing ? TYPING : 0);
}

// An empty board takes the game's size, and a typed q what the game makes of it.
function suitBoardToGame() {
  if (cells.flat().some((cell) => cell.tile)) cells = fromText(state.board, game());
  else if (!onRack()) state.board = toText((cells = resized([], ...sizeOf(game()))), game());
}

function changeCells(next, typing = false) {
  cells = next;
  change({ board: toText(cells, game()) }, typing);
}

async function readBoard(text, fromAddress = false) {
  const reply = await ask("grid", { puzzle: text, game: game().racks_only ? "plain" : gameName(), limit: 0 });
  if (!reply) return;
  if (!fits(reply.board))
    return answer.failed({
      error: `The page shows ${MOST_SIDE} rows and columns at most; the command line takes more.`,
    });
  const read = reply.board.map((row) => row.map(labelledCell));
  if (fromAddress) address.correct({ ...state, board: toText(read, game()) });
  changeCells(read);
}

async function roll() {
  const shape = onRack() ? { rack: game().rack_size } : { size: `${cells.length}x${cells[0].length}` };
  const reply = await ask("roll", { game: gameName(), ...shape });
  if (reply) usePuzzle(reply.puzzle);
}

function usePuzzle(text) {
  if (onRack()) change({ rack: text });
  else changeCells(fromText(text, game()));
}

function clear() {
  if (onRack()) change({ rack: "" });
  else changeCells(resized([], cells.length, cells[0].length));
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
  const best = solved.words.filter(({ path }) => path.some((step) => String(step) === String(place)));
  picked =
    String(picked?.place) === String(place)
      ? null
      : { place, paths: new Map(best.map(({ word, path }) => [word, path])) };
  present();
  const reply =
    picked && (await explaining.ask("using", { ...request(), cell: place[0] * cells[0].length + place[1] }));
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
  uncropped = null;
  overflowed = false;
  const known = fromText(state.board, game());
  cells = known ?? resized([], 4, 4);
  render();
  if (known || onRack()) solve();
  else readBoard(state.board, true);
}

// ---- showing it ----

function render() {
  clearTimeout(timer);
  solving.cancel();
  explaining.cancel();
  solved = picked = null;
  answer.busy();
  answer.detail([]);
  document.body.dataset.view = state.view;
  document.title = [onRack() ? state.rack : state.board, "letterbag"].filter(Boolean).join(" · ");
  for (const part of all("[data-for]")) part.hidden = !part.dataset.for.split(" ").includes(state.view);
  for (const link of all("nav a")) {
    link.href = address.link({ ...state, view: link.dataset.view });
    link.ariaCurrent = link.dataset.view === state.view ? "page" : null;
  }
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
  $("#about").textContent =
    `${game().about ? `${game().about}. ` : ""}List: ${setup.wordlist} (${counted(setup.words, "word")}${skipped}).`;
  board.show(cells, game());
}

function setValue(control, value) {
  if (control.value !== value) control.value = value; // or the caret would jump
}

// ---- solving it ----

function request() {
  const options = address.OPTIONS.filter((name) => state[name] && name !== (onRack() ? "moves" : "through"));
  const value = (name) => (name.endsWith("_length") ? Number(state[name]) || state[name] : state[name]);
  const puzzle = onRack() ? state.rack : state.board;
  return {
    puzzle,
    limit: MOST_LISTED[state.view],
    ...Object.fromEntries(options.map((name) => [name, value(name)])),
  };
}

// The body of the answer, with its hints; or nothing, if it came too late or is an error, which is shown.
async function ask(route, question) {
  clearTimeout(timer);
  answer.busy();
  const reply = await solving.ask(route, question);
  if (reply?.error) {
    solved = null;
    $("#tiles").replaceChildren();
    answer.failed(reply, solve);
  }
  return reply?.body && { ...reply.body, hints: reply.hints };
}

async function solve() {
  if (isEmpty()) return invite();
  const reply = await ask(state.view === "board" ? "grid" : state.view, request());
  if (!reply) return;
  solved = reply;
  present();
}

function invite() {
  const [sign, title, text] = {
    rack: ["RACK", "Type your letters", "Every word that they spell appears as you type."],
    board: ["GRID", "Type or paste a board", "Every word appears as you type. Point at one to see its path."],
    compare: [
      "BOTH",
      "What does the board cost?",
      "Fill in a board, and see its tiles played as a rack too.",
    ],
  }[state.view];
  const example = answer.action("Try an example", () => usePuzzle(EXAMPLES[state.view]));
  $("#tiles").replaceChildren();
  answer.show({ content: answer.state(sign, title, text, example, answer.action("Roll one", roll)) });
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
  if (onRack()) $("#tiles").replaceChildren(...rackTiles(solved.letters, game()));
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
  answer.detail(
    h(
      "span",
      { class: "note" },
      onRack()
        ? "A letter that a blank plays is underlined."
        : "Point at a word, or tap it, to see its path.",
    ),
  );
  const status = [
    h("b", {}, counted(count, "word")),
    h(
      "span",
      {},
      counted(score, "point") + (words.length < count ? ` · the best ${number(words.length)} listed` : ""),
    ),
    picked &&
      answer.action(
        `${number(through.length)} through row ${picked.place[0] + 1}, column ${picked.place[1] + 1} ✕`,
        () => pick(picked.place),
      ),
  ];
  return { status, content: resultView(through ?? words, game(), showWord) };
}

function showWord(entry) {
  if (!solved) return; // this word belongs to a puzzle that has since changed
  const path = picked?.paths.get(entry.word) ?? entry.path;
  answer.detail(wordDetail(entry, path));
  board.draw(path);
}

function comparison() {
  board.showHeat(solved.heat);
  answer.detail(h("span", { class: "note" }, "Each cell shows how many words' best paths use it."));
  const status = h("b", {}, `The board keeps ${percent(solved.share)} of the rack's words`);
  return { status, content: compareView(solved, explain) };
}

async function explain({ word }) {
  const reply = solved && (await explaining.ask("why", { ...request(), word }));
  if (!reply) return;
  const { detail, path, wrong } = reply.error ? { detail: reply.error } : whyNot(word, reply.body);
  answer.detail(detail);
  board.draw(path, wrong);
}

// ---- starting ----

function listen() {
  const onClick = (selector, act) =>
    all(selector).forEach((part) => part.addEventListener("click", (event) => act(part.dataset, event)));
  onClick("nav a", ({ view }, event) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    change({ view });
    if (!fromText(state.board, game())) arrive();
    else if (isEmpty()) focusPuzzle();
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
  arrive();
  if (isEmpty()) focusPuzzle();
}

start();
