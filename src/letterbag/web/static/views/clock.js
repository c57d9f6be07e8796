// Against the clock: one large path at a time, everyday words first.

import { action, nothing, show } from "../answer.js";
import { editor } from "../board/editing.js";
import { boardNotes, boardView } from "../board/view.js";
import { $, counted, h, number, put } from "../dom.js";
import { go } from "../saved.js";
import { state } from "../state.js";
import { spelling } from "../words.js";

const STEPS = { " ": 1, ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1, Backspace: -1 };

let words = [];
let at = 0;

function answered(reply) {
  [words, at] = [reply.words, 0];
  const leave = action("All the words", () => go("board", state.game));
  if (!words.length) return nothing([...boardNotes(reply), leave]);
  const next = action("Next", () => step(1), { class: "main" });
  const back = action("Back", () => {
    step(-1);
    next.focus(); // so that Space goes on again
  });
  const content = [
    h("div", { id: "up-now", "aria-live": "polite" }),
    h("div", { class: "row tools" }, back, next, leave),
    h("p", { class: "note" }, "Tap the board, or press Space, for the next word."),
  ];
  show({ notes: boardNotes(reply), content });
  scrollTo(0, 0);
  step(0);
}

function step(by) {
  if ($("#answer").ariaBusy || !$("#up-now")) return;
  at = Math.max(0, Math.min(at + by, words.length - 1));
  const place = `${number(at + 1)} of ${number(words.length)}${at === words.length - 1 ? ", the last" : ""}`;
  put(
    $("#up-now"),
    h("b", {}, spelling(words[at])),
    h("span", {}, `${counted(words[at].score, "point")} · ${place}`),
  );
  editor.ink.draw(words[at].path);
}

$("main").addEventListener("click", ({ target }) => {
  if (state.view === "clock" && target.isConnected && !target.closest("button, summary")) step(1);
});

addEventListener("keydown", (event) => {
  const isForAButton = event.key === " " && event.target.closest("button, summary");
  if (
    state.view !== "clock" ||
    $("dialog[open]") ||
    !(event.key in STEPS) ||
    isForAButton ||
    event.altKey ||
    event.metaKey
  )
    return;
  event.preventDefault();
  step(STEPS[event.key]);
});

export default boardView({
  route: "clock",
  answered,
  letGo: () => go("board", state.game),
  invitation: ["FAST", "Against the clock", "Fill in a board first. Its words then come one at a time."],
  example: "bats/trpg/veip/nmsi",
});
