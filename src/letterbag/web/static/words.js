// Lists of words that can be pointed at, tapped or arrowed through. A long list grows only on request.

import { action, detail, tip } from "./answer.js";
import { $, all, counted, h, hasPointer, heading, lettersOf, note, number } from "./dom.js";
import { game } from "./games.js";
import { ask } from "./server.js";

const AT_FIRST = 90;
const AT_A_TIME = 600;

// `groups` are {title, note, entries}, and an empty one is left out.
// `label` gives an entry's content, and `choose` is told of each that is chosen.
// A click holds a word against the pointer. Where there is a `keep`, a click on the chosen word calls that,
// and `choose` is also given a function that offers it.
export function wordList(groups, label, choose, keep) {
  const list = h("div", { class: "words", onkeydown: (event) => arrowKeys(list, event) });
  const select = (button, entry) => {
    if (button.ariaCurrent || button.closest("[inert]")) return;
    unselect();
    $('.word[tabindex="0"]')?.setAttribute("tabindex", -1);
    button.tabIndex = 0;
    button.ariaCurrent = "true";
    // A pointer would pick other words on its way to a button, so it keeps one by a click.
    choose(entry, (label, advice) =>
      hasPointer() ? note(advice) : action(label, () => keep(entry), { class: "main" }),
    );
  };
  const buttonFor = (entry) => {
    let wasChosen = false; // when the press began
    const button = h(
      "button",
      { type: "button", class: "row word", tabindex: -1, "data-word": entry.word },
      label(entry),
    );
    button.classList.toggle("rare", Boolean(entry.rare));
    button.onfocus = () => select(button, entry);
    // pointermove, since scrolling by keyboard also brings words under a resting pointer.
    button.onpointermove = ({ pointerType }) =>
      pointerType === "touch" || $(".word.held") || select(button, entry);
    button.onpointerdown = () => {
      wasChosen = Boolean(button.ariaCurrent);
    };
    button.onclick = ({ detail: clicks }) => {
      if (keep && (wasChosen || !clicks)) return keep(entry);
      select(button, entry);
      if (!keep) button.classList.toggle("held");
      uncover();
    };
    return button;
  };
  list.append(...groups.filter((group) => group.entries.length).map((group) => section(group, buttonFor)));
  list.querySelector(".word")?.setAttribute("tabindex", 0);
  return list;
}

export function letGo() {
  unselect();
  tip();
}

function unselect() {
  $(".word.held")?.classList.remove("held");
  $(".word[aria-current]")?.removeAttribute("aria-current");
}

// On a phone the meaning lies over the foot of the list.
function uncover() {
  const [word, over] = [$(".word:focus, .word.held"), $("#detail")].map((part) =>
    part?.getBoundingClientRect(),
  );
  if (
    word &&
    over.left < word.right &&
    over.right > word.left &&
    over.bottom > word.top &&
    over.top < word.bottom
  )
    scrollBy(0, word.bottom - over.top + 8);
}

export const closer = () =>
  h("button", { type: "button", class: "close", "aria-label": "Let the word go" }, "✕");

// Shows a chosen word beside the puzzle, and then its meaning.
export function describe(entry, ...content) {
  const gloss = (text, kind = "gloss") => text && h("span", { class: kind }, text);
  const close = closer();
  detail(close, content, entry.spelling?.length > 1 && gloss(entry.spelling.join(", ")), gloss(entry.gloss));
  const answered = ({ definition }) => {
    if (definition && close.isConnected) $("#detail").append(gloss(definition, "gloss meaning"));
    uncover();
  };
  if (entry.word) ask({ route: "define", line: "word", request: { word: entry.word }, answered });
}

// The words of a rack or a board: the best, and then each length.
export function resultList(entries, bestWords, choose, isScored = true) {
  const showsScores = Object.keys(game().values).length > 0 || game().centre;
  const note = entries.some((entry) => "preferred" in entry) ? "with preferred words first" : "";
  const picked = [
    { title: "Pangrams", note: "they use every letter", entries: entries.filter((entry) => entry.pangram) },
    {
      title: "Best",
      note,
      entries: bestWords.flatMap((word) => entries.filter((entry) => entry.word === word)),
    },
  ];
  const label = (entry) => [
    spelling(entry),
    entry.pangram && h("small", { class: "pangram" }, "pangram"),
    showsScores && h("small", {}, String(entry.score)),
    entry.gloss && h("i", {}, entry.gloss),
  ];
  return wordList([...picked, ...byLength(entries, isScored)], label, choose);
}

export function totals({ words, count, score }) {
  const notes = [
    Number.isInteger(score) && counted(score, "point"),
    words.length < count && `the best ${number(words.length)} listed`,
  ];
  return [h("b", {}, counted(count, "word")), h("span", {}, notes.filter(Boolean).join(" · "))];
}

// Anagrams and solutions, in the order given, under how many words they have.
export function phraseList(phrases, choose, joint = " ") {
  const groups = [];
  for (const words of phrases) {
    const title = counted(words.length, "word");
    if (groups.at(-1)?.title !== title) groups.push({ title, note: "", entries: [] });
    groups.at(-1).entries.push({ word: words.join(" "), words });
  }
  return wordList(groups, ({ words }) => words.join(joint), choose);
}

export const phraseTotals = ({ phrases, complete }, noun) => [
  h("b", {}, counted(phrases.length, noun)),
  !complete && h("span", {}, "and there are more"),
];

function section({ title, note, entries }, buttonFor) {
  let shown = 0;
  const onclick = () => grow(AT_A_TIME)[0].focus();
  const more = h("button", { type: "button", class: "more", tabindex: -1, onclick });
  const grow = (count) => {
    const buttons = entries.slice(shown, shown + count).map(buttonFor);
    shown += count;
    more.before(...buttons);
    more.textContent = `${number(entries.length - shown)} more`;
    if (shown >= entries.length) more.remove();
    return buttons;
  };
  const row = h("div", { class: "row group" }, more);
  grow(AT_FIRST);
  return h("section", {}, heading("h3", title, note), row);
}

function arrowKeys(list, event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const buttons = all(".group button", list);
  const at = buttons.indexOf(document.activeElement);
  const target = {
    ArrowRight: () => buttons[at + 1],
    ArrowLeft: () => buttons[at - 1],
    ArrowDown: () => inNextLine(buttons.slice(at)),
    ArrowUp: () => inNextLine(buttons.slice(0, at + 1).reverse()),
    Home: () => buttons[0],
    End: () => buttons.at(-1),
  }[event.key];
  if (!target) return;
  event.preventDefault();
  target()?.focus();
  uncover();
}

// Of the buttons in the first line after that of `from`, the one nearest its middle.
function inNextLine([from, ...rest]) {
  const line = rest.find((button) => button.offsetTop !== from.offsetTop)?.offsetTop;
  const middle = (button) => button.offsetLeft + button.offsetWidth / 2;
  const distance = (button) => Math.abs(middle(button) - middle(from));
  return rest
    .filter((button) => button.offsetTop === line)
    .sort((one, other) => distance(one) - distance(other))[0];
}

export function groupedBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

// The entries come best first, and stay so within each length.
function byLength(entries, isScored) {
  const groups = groupedBy(entries, (entry) => lettersIn(entry).length);
  const longestFirst = [...groups].sort(([one], [other]) => other - one);
  return longestFirst.map(([length, group]) => {
    const even = isScored && group.every((entry) => entry.score === group[0].score);
    const points = even ? ` · ${counted(group[0].score, "point")}${group.length > 1 ? " each" : ""}` : "";
    return { title: counted(length, "letter"), note: counted(group.length, "word") + points, entries: group };
  });
}

// The server gives the letters of a word that its list spells otherwise than the tiles, or that has long ones.
export const lettersIn = (entry) => entry.letters ?? lettersOf(entry.word);

// A word, with the letters at some positions marked: by default those of a blank, and those on the table.
export function spelling(entry, marks = { blank: entry.blanks, table: entry.table }) {
  const parts = [""];
  lettersIn(entry).forEach((letter, at) => {
    const kind = Object.keys(marks).find((each) => marks[each]?.includes(at));
    if (kind) parts.push(h("mark", { class: kind }, letter), "");
    else parts[parts.length - 1] += letter;
  });
  return h("span", {}, parts);
}

// If there are letters that no word has, a note with a button for each, that puts its bare form in its place.
export const slipNote = (slips, respell) =>
  Object.keys(slips).length > 0 &&
  Object.entries(slips).map(([typed, meant]) =>
    action(`Did you mean ${meant}?`, () =>
      respell((text) => text.normalize().replace(new RegExp(typed, "giu"), meant)),
    ),
  );
