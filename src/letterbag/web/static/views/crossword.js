// Crossword: the best plays of a rack on a board in play.

import { action, card, nothing, notice, refused, show, tip } from "../answer.js";
import { $, all, capital, counted, h, hasPointer, number, onClick, small } from "../dom.js";
import { filters } from "../filters.js";
import { game, gameOf } from "../games.js";
import * as cells from "../grid/cells.js";
import { nextDoubt, pictured, showChecking } from "../grid/checking.js";
import { Editor } from "../grid/editor.js";
import { MARK_BLANK, meant } from "../grid/typing.js";
import { borrowButton } from "../header.js";
import { go } from "../saved.js";
import { ask, cancel } from "../server.js";
import { amend, change, state, undo } from "../state.js";
import { describe, wordList } from "../words.js";
import { box, pasteRack, showLine } from "./line.js";

const PREMIUMS = {
  d: ["dl", "double letter"],
  t: ["tl", "triple letter"],
  q: ["ql", "quadruple letter"],
  D: ["dw", "double word"],
  T: ["tw", "triple word"],
  Q: ["qw", "quadruple word"],
};
const EXAMPLE = "8D WINDY, 7C GALE";

let isDown = false;

function position() {
  const { columns, marks } = game().board;
  const held = typeof state.position === "string" ? { cells: {} } : state.position;
  return { ...held, rows: marks.length / columns, columns };
}

// A random board has premium squares of its own.
const premiums = () => state.squares || game().board.marks;
const onTheseSquares = () => ({ squares: state.squares || null });

const editor = new Editor($("#position"), {
  rules: () => ({ next, joins: game().long_letters, crosses: true }),
  tileFor(key) {
    if ("_?*".includes(key)) return MARK_BLANK;
    return key === "." || key === " " ? "" : /^[\p{L}\p{M}]/u.test(key) ? key : null;
  },
  changed: (grid, place) => change({ position: grid }, place),
  pressed: (_, isAgain) => isAgain && turn(),
  say,
});

function say({ isLost, cursor = {} }) {
  const name = (at) =>
    String.fromCharCode(65 + (at % position().columns)) + (cells.placeOf(position(), at)[0] + 1);
  if (isLost) return "That is the edge of the board.";
  if (cursor.blocked !== undefined) {
    const tile = capital(cells.cellAt(position(), cursor.at).tile);
    return `${name(cursor.at)} holds ${tile}, so typing stopped there. Choose a square to go on, or to replace its tile.`;
  }
  if (!cursor.replaced) return null;
  const [at, tile] = cursor.replaced;
  return [`That replaced ${capital(tile)} at ${name(at)}. `, action("Put it back", undo)];
}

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

function markPremium({ dataset }) {
  if (state.view !== "crossword") return;
  const [marks, at] = [[...premiums()], meant(editor.cursor)];
  const mark = Object.keys(PREMIUMS).find((each) => PREMIUMS[each][0] === dataset.bonus);
  marks[at] = marks[at] === mark ? "." : mark;
  change({ squares: marks.join("") });
}

// With the tiles of a play laid on it, if there is one.
function showBoard(laid = []) {
  const [{ columns, start }, marks, tried] = [game().board, premiums(), new Map(laid)];
  editor.element.classList.toggle("laying", laid.length > 0);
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
    const answered = (reply) => amend({ position: cells.savedGrid(reply.cells, state) });
    return ask({ route: "position", line: "answer", request: { saved: state.position }, answered, refused });
  }
  const request = {
    position: cells.positionText(position()),
    rack: state.rack,
    ...onTheseSquares(),
    ...filters(),
  };
  if (state.rack.trim()) return ask({ route: "plays", line: "answer", request, answered, refused });
  cancel("answer");
  if (cells.hasTiles(position()))
    return show({ content: card("PLAY", "What is on your rack?", "The best plays appear as you type it.") });
  const example = action("Try an example", () => change({ position: EXAMPLE, rack: "aejnosv" }));
  const fits = (table) => gameOf(table).board.marks.length === premiums().length;
  const text = "Give a screenshot of your game. Or type the tiles that are on the board, and then your own.";
  show({ content: card("PLAY", "What is on the board?", text, example, borrowButton(fits)) });
}

function answered({ count, plays, said, hints }) {
  if (!count && !plays.length) return nothing(hints, "plays");
  const label = (play) => [
    h("b", {}, String(play.score)),
    h("span", {}, play.spoken),
    play.leave && h("small", {}, `keeps ${play.leave}`),
    "value" in play && h("small", { class: "value" }, `value ${play.value.toFixed(1)}`),
  ];
  const groups = [
    {
      title: state.sort ? "Highest score" : "Best",
      note: "a small letter is a blank",
      entries: plays.slice(0, 1),
    },
    { title: "Next best", note: "", entries: plays.slice(1) },
  ];
  const words = plays.filter((play) => play.word).length;
  const listed = words < count && h("span", {}, `the best ${number(words)} listed`);
  const advice = said.length > 0 && said.map((sentence) => h("p", { class: "advice" }, sentence));
  rest();
  show({
    status: [h("b", {}, counted(count, "play")), listed],
    notes: [advice, ...hints],
    content: wordList(groups, label, lay, keep),
  });
}

function rest() {
  showBoard();
  tip("Point at a play to lay it on the board. A click keeps it there.");
}

function lay(play, keeper) {
  showBoard(play.laid);
  const crosses = play.crosses?.length ? `; also makes ${play.crosses.join(", ")}` : "";
  const score = ` ${counted(play.score, "point")}${crosses}. `;
  describe(play, h("b", {}, play.spoken), score, keeper("Keep it", "Click to keep it."));
}

function keep(play) {
  const grid = cells.withCells(position(), play.laid);
  const picture = cells.doubtsOf(grid).length ? grid.picture : null; // which now serves only to check those
  change({ position: { ...grid, picture }, rack: play.leave });
  if (hasPointer()) box.focus(); // for the new tiles. On a phone that would raise the keyboard.
}

// Only a picture tells its game, and its rack is the whole truth even if it shows none.
export function takePosition(reply, file) {
  const { rack, hints, game: name = state.game, squares = state.squares } = reply;
  if (state.view !== "crossword" || name !== state.game) go("crossword", name);
  const grid = cells.gridOf(reply.cells);
  const isGone = ({ tile }, at) => tile && small(tile) !== small(cells.cellAt(grid, at).tile);
  const isReplaced = cells.isUnread(state.position) || cells.cellsOf(position()).some(isGone);
  if (reply.spots) change({ position: pictured(grid, reply, file), rack, squares });
  else change({ position: grid, rack: rack || state.rack, squares });
  if (reply.spots) nextDoubt(editor, position(), -1);
  notice(hints.join(" "), isReplaced && [" This replaced your last position. ", action("Put it back", undo)]);
}

// Letters go in the rack or at the cursor. A play is added, and anything else is a whole position.
function paste(text, target) {
  const isLetters = !/[\d/\n]/.test(text.trim());
  if (isLetters && editor.element.contains(target)) return editor.type(...text.replace(/[ \t,]/g, ""));
  if (isLetters || (target === box && !/[\d/.]/.test(text))) return pasteRack(text);
  const request = { text, onto: cells.positionText(position()), ...onTheseSquares() };
  const again = () => paste(text, target);
  ask({
    route: "position",
    line: Symbol(),
    what: "your paste",
    request,
    answered: takePosition,
    replaces: "position",
    again,
  });
}

onClick("#turn", turn);
onClick("#mark-blank", () => editor.type("_"));
onClick("button[data-bonus]", markPremium);
onClick("#own-squares", () => change({ squares: state.squares ? "" : ".".repeat(premiums().length) }));
onClick("#rack-alone", () => {
  const { rack } = state;
  go("rack", state.game);
  change({ rack });
});

export default {
  opens: "Screenshot…",
  show() {
    showLine({ key: "rack", label: "Your rack", placeholder: "aeinrs_" });
    showDirection();
    showBoard();
    editor.wait(cells.isUnread(state.position));
    showChecking(editor, position(), "square", (grid) => change({ position: grid }));
    for (const button of all("button[data-bonus]")) button.hidden = !state.squares;
    $("#own-squares").textContent = state.squares
      ? "Use the game's premium squares"
      : "Set the premium squares myself";
  },
  isEmpty: () => !state.rack.trim(),
  focus: () => box.focus({ preventScroll: true }),
  letGo: () => $(".words") && rest(),
  ...{ solve, paste },
};
