// Crossword: the best plays of a rack on a board in play.

import { action, card, nothing, notice, refused, show, tip } from "../answer.js";
import { $, counted, h, note, number, onClick } from "../dom.js";
import { filters } from "../filters.js";
import { game } from "../games.js";
import * as cells from "../grid/cells.js";
import { Editor } from "../grid/editor.js";
import { ask, cancel } from "../server.js";
import { amend, change, state } from "../state.js";
import { describe, wordList } from "../words.js";
import { box, pasteRack } from "./rack-input.js";

const PREMIUMS = {
  d: ["dl", "double letter"],
  t: ["tl", "triple letter"],
  q: ["ql", "quadruple letter"],
  D: ["dw", "double word"],
  T: ["tw", "triple word"],
  Q: ["qw", "quadruple word"],
};
const EXAMPLE = "8D WINDY, 7C GALE";

const hasPointer = () => matchMedia("(hover: hover)").matches;

let isDown = false;

function position() {
  const { columns, marks } = game().board;
  const held = typeof state.position === "string" ? {} : state.position.cells;
  return { rows: marks.length / columns, columns, cells: held };
}

const editor = new Editor($("#position"), {
  rules: () => ({ next, joins: game().long_letters }),
  tileFor: (key) => (key === "." || key === " " ? "" : /^[\p{L}\p{M}]/u.test(key) ? key : null),
  changed: (grid, place) => change({ position: grid }, place),
  pressed: (_, isAgain) => isAgain && turn(),
  onKey: (key) => "_?*".includes(key) && (markBlank() ?? true),
  isFull: "That is the edge of the board.",
});

function next(at, step) {
  const { rows, columns } = position();
  const along = cells.placeOf(position(), at)[isDown ? 0 : 1] + step;
  return along >= 0 && along < (isDown ? rows : columns) ? at + step * (isDown ? columns : 1) : null;
}

function turn() {
  isDown = !isDown;
  showDirection();
  editor.moveTo({ at: editor.cursor.at });
}

function showDirection() {
  $("#turn").textContent = isDown ? "Typing down ↓" : "Typing across →";
  editor.element.classList.toggle("down", isDown);
}

const markBlank = () => editor.mark((cell) => ({ blank: Boolean(cell.tile) && !cell.blank }));

// With the tiles of a play laid on it, if there is one.
function showBoard(laid = []) {
  const { columns, marks, start } = game().board;
  const tried = new Map(laid);
  editor.show(position(), (held, at) => {
    const cell = tried.get(at) ?? held;
    const [bonus, premium] = PREMIUMS[marks[at]] ?? [];
    const edges = [at < columns && "top-edge", at % columns === 0 && "left-edge"];
    const doubt = cell.unsure && "unsure";
    if (!cell.tile)
      return { face: "", bonus, label: premium, marks: ["empty", doubt, at === start && "first", ...edges] };
    const look = {
      face: cells.faceOf({ ...cell, exact: true }, game()),
      figure: cells.pointsOf(cell, game()),
    };
    return {
      ...look,
      label: [cell.blank && "a blank", cell.unsure && "to be checked"].filter(Boolean).join(", "),
      marks: ["filled", cell.blank && "blank", doubt, tried.has(at) && "laid", ...edges],
    };
  });
}

function solve() {
  if (cells.isUnread(state.position)) {
    const answered = (reply) => amend({ position: cells.gridOf(reply.cells) });
    return ask({ route: "position", line: "answer", request: { saved: state.position }, answered, refused });
  }
  const request = { position: cells.positionText(position()), rack: state.rack, ...filters() };
  if (state.rack.trim()) return ask({ route: "plays", line: "answer", request, answered, refused });
  cancel("answer");
  const example = action("Try an example", () => change({ position: EXAMPLE, rack: "aejnosv" }));
  const text =
    "Type or paste the tiles that are on the board, and then your own. The best plays appear as you type.";
  show({ content: card("PLAY", "What is on your rack?", text, example) });
}

function answered({ count, plays, said, hints }) {
  if (!count && !plays.length) return nothing(hints, "plays");
  const label = (play) => [
    h("b", {}, String(play.score)),
    h("span", {}, play.spoken),
    play.leave && h("small", {}, `keeps ${play.leave}`),
    "value" in play && h("small", { class: "value" }, `value ${play.value.toFixed(1)}`),
  ];
  const title = state.sort ? "Highest score first" : "Best first";
  const groups = [{ title, note: "a small letter is a blank", entries: plays }];
  const words = plays.filter((play) => play.word).length;
  const listed = words < count && h("span", {}, `the best ${number(words)} listed`);
  rest();
  show({
    status: [h("b", {}, counted(count, "play")), listed],
    notes: hints,
    content: [said.map((sentence) => h("p", { class: "advice" }, sentence)), wordList(groups, label, lay, keep)],
  });
}

function rest() {
  showBoard();
  tip("Point at a play to lay it on the board. A click keeps it there.");
}

function lay(play) {
  showBoard(play.laid);
  const crosses = play.crosses?.length ? `; also makes ${play.crosses.join(", ")}` : "";
  // A pointer would pick other plays on its way to a button, so it keeps a play by a click.
  const keeper = hasPointer()
    ? note("Click to keep it.")
    : action("Keep it", () => keep(play), { class: "main" });
  describe(play, h("b", {}, play.spoken), ` ${counted(play.score, "point")}${crosses} `, keeper);
}

function keep(play) {
  change({ position: cells.withCells(position(), play.laid), rack: play.leave });
  if (hasPointer()) box.focus(); // for the new tiles. On a phone that would raise the keyboard.
}

// Only a picture tells its game. The rack that is there was not that game's.
function usePosition({ cells: rows, rack, game, hints }) {
  change({ position: cells.gridOf(rows), ...(game ? { game, rack } : { rack: rack || state.rack }) });
  if (hints.length) notice(hints.join(" "));
}

// Letters go in the rack or at the cursor. A play is added, and anything else is a whole position.
function paste(text, target) {
  const isLetters = !/[\d/\n]/.test(text.trim());
  if (isLetters && editor.element.contains(target)) return editor.type(...text.replace(/[ \t,]/g, ""));
  if (isLetters || (target === box && !/[\d/.]/.test(text))) return pasteRack(text);
  const request = { text, onto: cells.positionText(position()) };
  const again = () => paste(text, target);
  ask({
    route: "position",
    line: Symbol(),
    what: "your paste",
    request,
    answered: usePosition,
    replaces: "position",
    again,
  });
}

function open(file) {
  if (file.type.startsWith("image/")) notice("Reading it…");
  ask({
    route: "position_file",
    what: "your file",
    file,
    request: { name: file.name },
    answered: usePosition,
    replaces: "position",
  });
}

onClick("#turn", turn);
onClick("#mark-blank", markBlank);

export default {
  puzzle: "rack",
  opens: "Screenshot or file…",
  show() {
    box.labels[0].textContent = "Your rack, with _ for a blank";
    showDirection();
    showBoard();
    editor.wait(cells.isUnread(state.position));
  },
  isEmpty: () => !state.rack.trim(),
  focus: () => box.focus({ preventScroll: true }),
  clear: () => change({ position: "", rack: "" }),
  letGo: () => $(".words") && rest(),
  ...{ solve, paste, open },
};
