// Lists of words that can be pointed at, tapped or arrowed through. A long list grows only on request.

import { all, counted, h, heading, lettersOf, number } from "./dom.js";

const AT_FIRST = 90;
const AT_A_TIME = 600;

// `groups` are {title, note, entries}; `label` gives an entry's content; `choose` is told of each chosen.
export function wordList(groups, label, choose) {
  const list = h("div", { class: "words", onkeydown: (event) => arrowKeys(list, event) });
  const select = (button, entry) => {
    if (button.hasAttribute("aria-current")) return;
    for (const other of all('[tabindex="0"]', list)) {
      other.tabIndex = -1;
      other.removeAttribute("aria-current");
    }
    button.tabIndex = 0;
    button.setAttribute("aria-current", "true");
    choose(entry);
  };
  const buttonFor = (entry) => {
    const pick = (event) => select(event.currentTarget, entry);
    const attributes = {
      type: "button",
      class: entry.rare ? "row word rare" : "row word",
      tabindex: -1,
      "data-word": entry.word,
      onfocus: pick,
      onclick: pick,
      // pointermove, since scrolling by keyboard also brings words under a resting pointer.
      onpointermove: (event) => event.pointerType === "touch" || pick(event),
    };
    return h("button", attributes, label(entry));
  };
  list.append(...groups.map((group) => section(group, buttonFor)));
  list.querySelector(".word")?.setAttribute("tabindex", 0);
  return list;
}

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
  const buttons = all("button", list);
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

// The entries come best first, and stay so within each length.
export function byLength(entries) {
  const groups = Map.groupBy(entries, (entry) => lettersIn(entry).length);
  const longestFirst = [...groups].sort(([one], [other]) => other - one);
  return longestFirst.map(([length, group]) => {
    const even = group.every((entry) => entry.score === group[0].score);
    const points = even ? ` · ${counted(group[0].score, "point")}${group.length > 1 ? " each" : ""}` : "";
    return { title: counted(length, "letter"), note: counted(group.length, "word") + points, entries: group };
  });
}

// The server gives the letters of a word that its list spells otherwise than the tiles, or that has long ones.
export const lettersIn = (entry) => entry.letters ?? lettersOf(entry.word);

// A word, with the letters at these positions marked.
export function spelling(entry, positions = [], kind = "blank") {
  const letters = positions.length ? lettersIn(entry) : [lettersIn(entry).join("")];
  const marked = (letter, at) => (positions.includes(at) ? h("mark", { class: kind }, letter) : letter);
  return h("span", {}, letters.map(marked));
}
