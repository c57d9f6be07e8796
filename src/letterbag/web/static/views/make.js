// Make: words in, a sheet to print out.

import { action, card, notice, refused, show } from "../answer.js";
import { AS_IT_LOOKS, choiceButtons, showChoice, withChoices } from "../choices.js";
import { all, counted, download, h } from "../dom.js";
import { control, isOnShow, valuesOf } from "../fields.js";
import { showIf } from "../filters.js";
import { myList } from "../my-list.js";
import { ask, cancel } from "../server.js";
import { amend, change, state } from "../state.js";

const EXAMPLE = "otter\nsea lion\nwalrus\ndolphin\nnarwhal\npenguin\nlobster\noctopus";

const isEmpty = () => !state.words.trim() && !state.list;
const source = () => (state.words.trim() ? "" : ` from ${myList.name}`);
const newSeed = () => String(1 + Math.floor(Math.random() * 1e6));

function solve() {
  if (isEmpty()) {
    cancel("answer");
    const text = "Give some words, one a line, and get a word search or a crossword to print, with its key.";
    return show({
      content: card(
        "MAKE",
        "Make a puzzle",
        text,
        action("Try an example", () => change({ words: EXAMPLE })),
      ),
    });
  }
  if (!state.seed) return amend({ seed: newSeed() }); // so that a bookmark gives the same sheet
  const request = {
    ...valuesOf(all("[data-state]").filter(isOnShow), state),
    seed: Number(state.seed),
  };
  ask({
    route: "make",
    line: "answer",
    request,
    answered,
    refused: (error, choices) => refused(error, `That cannot be made${source()}`, choiceButtons(choices)),
  });
}

function answered({ html, words, title, hints, choices }) {
  const sheet = h("div", { id: "sheet" });
  // The server escapes every word, and the page's policy lets no script in a sheet run.
  sheet.attachShadow({ mode: "open" }).innerHTML = html;
  const status = [
    h("b", {}, counted(words, "word") + source()),
    action("Print", () => print(), { class: "main" }),
    action("Save", () => download(html, `${title}${state.pages === "keys" ? " key" : ""}.html`, "text/html")),
    action("Shuffle", () => change({ seed: newSeed() })),
  ];
  show({ status, notes: withChoices(hints, choices), content: sheet });
}

const paste = (text) =>
  change(
    state.words.trim() ? { words: `${state.words.trimEnd()}\n${text}` } : { words: text, ...AS_IT_LOOKS },
  );

export default {
  opens: "File…",
  wait: 300,
  show() {
    showChoice(!isEmpty());
    showIf("directions", state.kind === "");
    showIf("size", state.kind !== "anagrams");
    showIf("clues", state.kind !== "crossword"); // which always has them
  },
  focus: () => control("words").focus(),
  open: (file) =>
    ask({
      route: "words_file",
      what: "your file",
      file,
      request: { name: file.name },
      answered: ({ text, hints }) => {
        paste(text);
        notice(hints);
      },
    }),
  ...{ solve, isEmpty, paste },
};
