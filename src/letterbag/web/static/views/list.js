// My list: choose a file or type words, see what was skipped, and use it in every game.

import { action, card, markStale, notice, refused, show } from "../answer.js";
import { AS_IT_LOOKS, choiceButtons, withChoices } from "../choices.js";
import { $, counted, h, heading, number, onClick, put } from "../dom.js";
import { myList, newToken, storeList } from "../my-list.js";
import { useList } from "../saved.js";
import { ask, cancel, sendList } from "../server.js";
import { state } from "../state.js";
import * as box from "./list-box.js";

const WAYS = ["layout", "column", "encoding"];

let offered = null; // the last list that was given, even if it was refused, so that it can be read in another way
const replaced = []; // the lists of this visit, to undo a change

function solve() {
  cancel("answer");
  const undoButton =
    replaced.length > 0 && action("Undo", undo, { title: `Bring back ${replaced.at(-1).name}` });
  if (!myList) {
    const text =
      "It stays in this browser. The server holds it only in memory, and no other visitor can see it.";
    return show({ content: card("MINE", "Use your own word list", text, undoButton) });
  }
  const { words, skipped, hints, choices } = myList.report;
  if (!choices && !offered) return send(myList, { isUsed: state.list, isUndone: true }); // an earlier release read it
  const content = [
    h("p", {}, state.list ? "Every game now uses this list." : "It is not in use."),
    h(
      "div",
      { class: "row tools" },
      action(state.list ? "Use the usual list" : "Use it", () => useList(!state.list)),
      action("Save", box.save),
      action("Forget it", forget),
      undoButton,
    ),
    skipped.length ? skippedTable(skipped) : h("p", { class: "note" }, "Nothing was skipped."),
  ];
  show({
    status: [h("b", {}, counted(words, "word")), h("span", {}, `in ${myList.name}`)],
    notes: withChoices(hints, choices, (reading) => send({ ...myList, ...reading })),
    content,
  });
}

function skippedTable(skipped) {
  function line({ reason, count, examples }) {
    const answered = ({ entries }) => put(cell, h("div", { tabindex: 0 }, entries.join("\n")));
    const showAll = () =>
      ask({ route: "skipped", line: Symbol(), request: { list: myList.token, reason }, answered });
    const more =
      (count > examples.length || examples.some((entry) => entry.length >= 40)) &&
      action("Show all", showAll);
    const cell = h("td", {}, examples.join(", "), " ", more);
    return h("tr", {}, h("td", {}, number(count)), h("th", { scope: "row" }, reason), cell);
  }
  const total = skipped.reduce((sum, { count }) => sum + count, 0);
  return [heading("h2", "Skipped", number(total)), h("table", { class: "skipped" }, skipped.map(line))];
}

const reading = () => Object.fromEntries(WAYS.map((way) => [way, $(`#${way}`).value.trim()]));

function showReading(list) {
  for (const way of WAYS) $(`#${way}`).value = list[way] ?? "";
  if (list.layout || list.column) $("#reading").open = true;
}

// The layout and the column of one list say nothing of the next.
function offer(given) {
  const last = offered ?? myList;
  send({ ...reading(), ...(last && last.name !== given.name && AS_IT_LOOKS), ...given });
}

// The list that was in use stays so until the server has read the new one.
function send(given, { isUsed = true, isUndone = false } = {}) {
  const list = { ...given, token: newToken() };
  offered = list;
  showReading(list);
  markStale();
  sendList(list, {
    async answered({ words, skipped, hints, choices }) {
      const { file } = list;
      const bytes = file instanceof Blob ? await file.arrayBuffer() : file; // a file may change under its name
      release(isUndone);
      offered = { ...list, file: bytes, report: { words, skipped, hints, choices } };
      const isStored = await storeList(offered);
      useList(isUsed);
      if (!isStored) notice("This browser will not store the list, so it lasts until the page is closed.");
    },
    refused(error, choices) {
      if (state.view !== "list") return notice(error);
      $("#reading").open = true;
      const others = choiceButtons(choices, (reading) => send({ ...list, ...reading }));
      const title = others.length ? "How is the list to be read?" : "That list cannot be read";
      refused(error, title, others, myList && action(`Keep ${myList.name}`, solve));
    },
  });
}

function release(isUndone) {
  if (!myList) return;
  if (!isUndone) replaced.push(myList);
  ask({ route: "forget", line: Symbol(), request: { token: myList.token }, answered: () => {} });
}

const undo = () => send(replaced.pop(), { isUndone: true });

async function forget() {
  release();
  offered = null;
  showReading({});
  await storeList(null);
  useList(false);
}

function useWords() {
  if (!box.text().trim()) return notice("Type some words first, or choose a file.");
  offer({ name: myList?.name ?? "your list", file: new Blob([box.text()]), encoding: "" });
}

onClick("#use-words", useWords);
$("#reading").addEventListener("change", () => {
  if (offered ?? myList) send({ ...(offered ?? myList), ...reading() });
});

export default {
  opens: "Choose a file…",
  show() {
    if (offered ?? myList) showReading(offered ?? myList);
    box.show();
  },
  open: (file) => offer({ name: file.name, file }),
  paste: (text) => box.add(text, useWords),
  solve,
};
