// The one way that the page makes elements. A string child is always text, never markup.

const SVG = "http://www.w3.org/2000/svg";

export const $ = (selector) => document.querySelector(selector);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

export const isTextBox = (element) => element.matches?.("textarea, input:not([type=checkbox])");

export function onClick(selector, act) {
  for (const part of all(selector)) part.addEventListener("click", (event) => act(part, event));
}

export const h = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
export const svg = (tag, attributes) => fill(document.createElementNS(SVG, tag), attributes, []);
export const note = (text) => h("span", { class: "note" }, text);
export const options = (pairs) => pairs.map(([value, text]) => h("option", { value }, text));
export const heading = (tag, title, aside) => h(tag, { class: "row heading" }, title, note(aside));

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value);
  }
  return put(element, children);
}

// Replaces what an element holds. Lists are opened, and what is false or missing is left out.
export function put(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

export const hasPointer = () => matchMedia("(hover: hover)").matches;

export function download(text, name, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

export const number = (value) => value.toLocaleString("en");
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

// A letter is a character with its combining marks, and any joiner or non-joiner after it.
export const lettersOf = (text) => text.match(/.[\p{M}\u200c\u200d]*/gsu) ?? [];
export const isMark = (text) => /^[\p{M}\u200c\u200d]/u.test(text);

let language = "en";

export function spellIn(code) {
  language = code;
}

export const small = (text) => text.toLocaleLowerCase(language);

// As a tile shows it. A letter whose capital is another letter, or two, stays small.
export function capital(tile) {
  const [first = "", ...rest] = lettersOf(small(tile));
  const large = first.toLocaleUpperCase(language);
  return (small(large) === first ? large : first) + rest.join("");
}
