// The board editor, and what is drawn on it.

import { BLANK, HOLE, emptyCell, isPlayable } from "./cells.js";
import { all, capital, h, lettersOf, svg } from "./dom.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const SEPARATORS = /[\s/,;:[\]]/;

export class Board {
  #cells = [];
  #boxes = [];
  #current = 0;
  #run = {}; // what the last key did, until the cursor is moved by other means
  #ink = svg("svg", { class: "ink", "aria-hidden": "true" });

  // `on` has edit(), paste(text), pick([row, column]) and overflow().
  constructor(element, on) {
    Object.assign(this, { element, on });
  }

  get #columns() {
    return this.#cells[0].length;
  }

  #cell(at) {
    return this.#cells[Math.floor(at / this.#columns)][at % this.#columns];
  }

  #box([row, column]) {
    return this.#boxes[row * this.#columns + column];
  }

  show(cells, game) {
    const reshaped = cells.length !== this.#cells.length || cells[0].length !== this.#columns;
    this.#cells = cells;
    this.game = game;
    if (reshaped) this.#build();
    for (const [at, box] of this.#boxes.entries()) this.#paint(box, this.#cell(at));
    this.draw();
  }

  #build() {
    const hadFocus = this.element.contains(document.activeElement);
    this.#boxes = this.#cells.flat().map((_, at) => this.#newBox(at));
    this.element.style.setProperty("--columns", this.#columns);
    this.element.style.setProperty("--rows", this.#cells.length);
    this.#ink.setAttribute("viewBox", `0 0 ${this.#columns} ${this.#cells.length}`);
    this.element.replaceChildren(...this.#boxes, this.#ink);
    this.moveTo(0, hadFocus);
  }

  #newBox(at) {
    const place = [Math.floor(at / this.#columns), at % this.#columns];
    const input = h("input", {
      "aria-label": `Row ${place[0] + 1}, column ${place[1] + 1}`,
      tabindex: -1,
      autocomplete: "off",
      autocapitalize: "off",
      autocorrect: "off",
      spellcheck: "false",
      onfocus: () => this.moveTo(at, false),
      onclick: () => {
        this.moveTo(at);
        this.#pick(at, place);
      },
      onkeydown: (event) => this.#key(event, at, place),
      oninput: (event) => event.isComposing || this.#type(at, event.data ?? input.value),
      oncompositionend: (event) => this.#type(at, event.data),
      onpaste: (event) => this.#paste(event),
    });
    const corners = [h("small", { class: "bonus" }), h("small", { class: "figure" })];
    return h("div", { class: "cell" }, input, corners);
  }

  #paint(box, cell) {
    const [input, bonus, figure] = box.children;
    input.value = cell.tile === BLANK ? "_" : cell.tile === HOLE ? "·" : capital(cell.tile);
    if (input === document.activeElement) input.select();
    box.dataset.kind = cell.tile === HOLE ? "hole" : cell.tile ? "tile" : "empty";
    box.dataset.bonus = bonus.textContent = isPlayable(cell) ? cell.bonus : "";
    figure.textContent = tileValue(cell.tile, this.game);
    box.classList.remove("heated", "picked");
  }

  moveTo(at, focus = true) {
    this.#run = {};
    this.#current = Math.max(0, Math.min(at, this.#boxes.length - 1));
    this.#boxes.forEach((box, other) => {
      box.firstChild.tabIndex = other === this.#current ? 0 : -1;
      box.classList.toggle("current", other === this.#current);
    });
    const input = this.#boxes[this.#current].firstChild;
    if (focus) input.focus();
    if (input === document.activeElement) input.select();
  }

  #type(at, text) {
    const symbols = lettersOf(text).filter((symbol) => !SEPARATORS.test(symbol));
    if (isWholeBoard(text, symbols)) return this.on.paste(text);
    let { full, madeQu } = text ? this.#run : {};
    let overflowed = false;
    if (!text) Object.assign(this.#cell(at), emptyCell());
    for (const symbol of symbols) {
      const tile = this.game.keys[symbol] ?? symbol; // case is left to the server, which knows the language
      const brought = madeQu && symbol.toLowerCase() === "u"; // by the q before it
      madeQu = tile === "qu";
      if (brought) continue;
      if (full) overflowed = true;
      else this.#cell(at++).tile = tile;
      full ||= at === this.#boxes.length;
    }
    this.on.edit();
    this.moveTo(at);
    this.#run = { full, madeQu };
    if (overflowed) this.on.overflow();
  }

  #paste(event) {
    event.preventDefault();
    this.#type(this.#current, event.clipboardData.getData("text") || " ");
  }

  #key(event, at, place) {
    if (event.isComposing || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in ARROWS) {
      const [row, column] = place.map((now, axis) => now + ARROWS[event.key][axis]);
      if (this.#cells[row]?.[column]) this.moveTo(row * this.#columns + column);
    } else if (event.key === "Backspace" || event.key === "Delete") {
      const target = event.key === "Backspace" && !this.#cell(at).tile ? Math.max(0, at - 1) : at;
      this.#type(target, "");
    } else if (event.key === "Enter") this.#pick(at, place);
    else return;
    event.preventDefault();
  }

  #pick(at, place) {
    if (isPlayable(this.#cell(at))) this.on.pick(place);
  }

  setTile(tile) {
    this.#cell(this.#current).tile = tile;
    this.on.edit();
    this.moveTo(this.#current + 1);
  }

  // Typing has usually moved on from the tile that is meant.
  toggleBonus(bonus) {
    const at = this.#cell(this.#current).tile ? this.#current : Math.max(0, this.#current - 1);
    this.#cell(at).bonus = this.#cell(at).bonus === bonus ? "" : bonus;
    this.on.edit();
    this.moveTo(this.#current);
  }

  markPicked(place) {
    for (const box of this.#boxes) box.classList.toggle("picked", Boolean(place) && box === this.#box(place));
  }

  showHeat(heat) {
    const most = Math.max(1, ...heat.flat());
    heat.flat().forEach((uses, at) => {
      if (!isPlayable(this.#cell(at))) return;
      this.#boxes[at].classList.add("heated");
      this.#boxes[at].style.setProperty("--heat", uses / most);
      this.#boxes[at].lastChild.textContent = uses;
    });
  }

  // A line through `path`, and rings round the cells in `wrong`. With neither, it clears the board.
  draw(path = [], wrong = []) {
    for (const box of all(".on-path, .wrong", this.element))
      box.classList.remove("on-path", "start", "wrong");
    for (const place of path) this.#box(place)?.classList.add("on-path");
    if (path.length) this.#box(path[0])?.classList.add("start");
    for (const place of wrong) this.#box(place)?.classList.add("wrong");
    this.element.classList.toggle("drawn", path.length + wrong.length > 0);
    this.#ink.replaceChildren(...path.slice(1).map((to, step) => arrow(path[step], to)));
  }
}

// Pasted text is a board if it is divided or long. A few letters, or a row, go in from the cursor.
function isWholeBoard(text, symbols) {
  return symbols.length >= 9 || (symbols.length > 1 && /[\n\r/[]/.test(text.trim()));
}

// From the edge of one letter to the edge of the next, so that both stay readable.
function arrow([row, column], [toRow, toColumn]) {
  const [down, across] = [toRow - row, toColumn - column];
  const reach = Math.hypot(down, across) / 2 - (down && across ? 0.36 : 0.29);
  const middle = `${(column + toColumn + 1) / 2} ${(row + toRow + 1) / 2}`;
  return svg("path", {
    d: `M ${-reach} 0 H ${reach} m -0.11 -0.1 l 0.11 0.1 l -0.11 0.1`,
    transform: `translate(${middle}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`,
  });
}

export function tileValue(tile, game) {
  const lower = tile.toLowerCase();
  const letters = Object.hasOwn(game.values, lower) ? [lower] : lettersOf(lower); // ch may be one letter
  const values = letters.map((letter) => (letter === BLANK ? 0 : game.values[letter]));
  const known = values.length && Object.keys(game.values).length && !values.includes(undefined);
  return known ? String(values.reduce((sum, value) => sum + value)) : "";
}
