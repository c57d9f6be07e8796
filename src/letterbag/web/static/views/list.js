// My list: choose a file or paste words, see what was skipped, and use it in every view.

import { action, card, markStale, notice, refused, show } from "../answer.js";
import { AS_IT_LOOKS, choiceButtons, withChoices } from "../choices.js";
import { $, counted, h, heading, number, onClick } from "../dom.js";
import { myList, newToken, storeList } from "../my-list.js";
import { ask, cancel, sendList } from "../server.js";
import { amend, state } from "../state.js";

// The last list that was given, even if it was refused, so that it can be read in another way.
let offered = null;
const WAYS = ["layout", "column", "encoding"];

function solve() {
  cancel("answer");
  if (!myList) {
    const text =
      "It stays in this browser. The server holds it only in memory, and no other visitor can see it.";
    return show({ content: card("MINE", "Use your own word list", text) });
  }
  const { words, skipped, hints, choices } = myList.report;
  if (!choices && !offered) return send(myList, state.list); // an earlier release read it, perhaps otherwise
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
    notes: withChoices(hints, choices, (reading) => send({ ...myList, ...reading })),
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

const reading = () => Object.fromEntries(WAYS.map((way) => [way, $(`#${way}`).value.trim()]));

function showReading(list) {
  for (const way of WAYS) $(`#${way}`).value = list[way] ?? "";
  if (list.layout || list.column) $("#reading").open = true;
}

// The layout and the column of one list say nothing of the next.
function offer({ name, file }) {
  const last = offered ?? myList;
  send({ name, file, ...reading(), ...(last && last.name !== name && AS_IT_LOOKS) });
}

// The list that was in use stays so until the server has read the new one.
function send(given, use = "mine") {
  const list = { ...given, token: newToken() };
  offered = list;
  showReading(list);
  markStale();
  sendList(list, {
    async answered({ words, skipped, hints, choices }) {
      release();
      const { file } = list;
      const bytes = file instanceof Blob ? await file.arrayBuffer() : file; // a file may change under its name
      const isStored = await storeList({ ...list, file: bytes, report: { words, skipped, hints, choices } });
      amend({ list: use });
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

function release() {
  if (myList) ask({ route: "forget", line: Symbol(), request: { token: myList.token }, answered: () => {} });
}

async function forget() {
  release();
  offered = null;
  showReading({});
  await storeList(null);
  amend({ list: "" });
}

function useWords() {
  if ($("#list-words").value.trim())
    offer({ name: "pasted words", file: new Blob([$("#list-words").value]) });
  else notice("Paste some words first, or choose a file.");
}

onClick("#use-words", useWords);
$("#reading").addEventListener("change", () => {
  if (offered ?? myList) send({ ...(offered ?? myList), ...reading() });
});

export default {
  opens: "Choose a file…",
  show: () => (offered ?? myList) && showReading(offered ?? myList),
  focus: () => $("#list-words").focus(),
  open: (file) => offer({ name: file.name, file }),
  paste(text) {
    $("#list-words").value = [$("#list-words").value.trim(), text].filter(Boolean).join("\n");
    useWords();
  },
  solve,
};
