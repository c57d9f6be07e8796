// My list: choose a file or paste words, see what was skipped, and use it in every view.

import { action, card, markStale, notice, refused, show } from "../answer.js";
import { $, counted, h, heading, number, onClick } from "../dom.js";
import { myList, newToken, storeList } from "../my-list.js";
import { ask, cancel, sendList } from "../server.js";
import { amend, state } from "../state.js";

// The last list that was given, even if it was refused, so that it can be read in another way.
let offered = null;

function solve() {
  cancel("answer");
  if (!myList) {
    const text =
      "It stays in this browser. The server holds it only in memory, and no other visitor can see it.";
    return show({ content: card("MINE", "Use your own word list", text) });
  }
  const { words, skipped, hints } = myList.report;
  const toggle = () => amend({ list: state.list ? "" : "mine" });
  const content = [
    h("p", {}, state.list ? "Every view now uses this list." : "It is not in use."),
    h(
      "div",
      { class: "row tools" },
      action(state.list ? "Use the usual list" : "Use it", toggle),
      action("Forget it", forget),
    ),
    skipped.length ? skippedTable(skipped) : h("p", { class: "note" }, "Nothing was skipped."),
  ];
  show({
    status: [h("b", {}, counted(words, "word")), h("span", {}, `in ${myList.name}`)],
    notes: hints,
    content,
  });
}

function skippedTable(skipped) {
  const line = ({ reason, count, examples }) =>
    h(
      "tr",
      {},
      h("td", {}, number(count)),
      h("th", { scope: "row" }, reason),
      h("td", {}, examples.join(", ")),
    );
  const total = skipped.reduce((sum, { count }) => sum + count, 0);
  return [heading("h2", "Skipped", number(total)), h("table", { class: "skipped" }, skipped.map(line))];
}

// The list that was in use stays so until the server has read the new one.
function offer({ name, file }) {
  const list = {
    token: newToken(),
    name,
    file,
    layout: $("#layout").value,
    encoding: $("#encoding").value.trim(),
  };
  offered = list;
  markStale();
  sendList(list, {
    async answered({ words, skipped, hints }) {
      release();
      const bytes = file instanceof Blob ? await file.arrayBuffer() : file; // a file may change under its name
      const isStored = await storeList({ ...list, file: bytes, report: { words, skipped, hints } });
      amend({ list: "mine" });
      if (!isStored) notice("This browser will not store the list, so it lasts until the page is closed.");
    },
    refused(error) {
      if (state.view !== "list") return notice(error);
      $("#reading").open = true;
      refused(error, "That list cannot be read", myList && action(`Keep ${myList.name}`, solve));
    },
  });
}

function release() {
  if (myList) ask({ route: "forget", line: Symbol(), request: { token: myList.token }, answered: () => {} });
}

async function forget() {
  release();
  offered = null;
  await storeList(null);
  amend({ list: "" });
}

function useWords() {
  if ($("#list-words").value.trim())
    offer({ name: "pasted words", file: new Blob([$("#list-words").value]) });
  else notice("Paste some words first, or choose a file.");
}

onClick("#use-words", useWords);
$("#reading").addEventListener("change", () => (offered ?? myList) && offer(offered ?? myList));

export default {
  opens: "Choose a file…",
  show() {},
  focus: () => $("#list-words").focus(),
  open: (file) => offer({ name: file.name, file }),
  paste(text) {
    $("#list-words").value = [$("#list-words").value.trim(), text].filter(Boolean).join("\n");
    useWords();
  },
  solve,
};
