// The one way that the page makes elements. A string child is always text, never markup.

export const $ = (selector) => document.querySelector(selector);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

export function h(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

export const number = (value) => value.toLocaleString("en");
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

// A letter is a character with its combining marks.
export const lettersOf = (text) => text.match(/\P{M}\p{M}*/gu) ?? [];

let language = "en";

export function spellIn(code = language) {
  language = code;
}

// As a tile shows it. A letter whose capital is another letter, or two, stays small.
export function capital(tile) {
  const [first = "", ...rest] = lettersOf(tile);
  const large = first.toLocaleUpperCase(language);
  return (large.toLocaleLowerCase(language) === first ? large : first) + rest.join("");
}
