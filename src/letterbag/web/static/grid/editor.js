// A grid that can be typed onto, with a text box in each cell.

import { notice } from "../answer.js";
import { h, hasPointer, lettersOf } from "../dom.js";
import { cellAt, cellsOf, placeOf } from "./cells.js";
import { takeInHand } from "./checking.js";
import { Ink } from "./ink.js";
import { erased, marked, meant, typed } from "./typing.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Editor {
  cursor = { at: 0 };
  #grid = {};
  #boxes = [];
  #composing = null; // while an input method is at work: its box and text, and the grid and cursor before it

  // `view` has rules(), as typing.js wants them; tileFor(key), which is null for a key to ignore;
  // changed(grid, place); pressed(at, isAgain); and say(outcome), which gives what to tell of some typing.
  constructor(element, view) {
    Object.assign(this, { element, view, ink: new Ink(element, this.#boxes) });
    // Safari has no container units before version 16, so the style sheet is told what room there is.
    new ResizeObserver(([{ contentRect: room }]) => {
      element.parentElement.style.setProperty("--room-width", `${room.width}px`);
      element.parentElement.style.setProperty("--room-height", `${room.height}px`);
    }).observe(element.parentElement.firstElementChild);
  }

  // `lookOf(cell, at)` gives {face, figure, bonus, label, marks}.
  show(grid, lookOf) {
    const isReshaped = grid.rows !== this.#grid.rows || grid.columns !== this.#grid.columns;
    const before = this.#grid;
    this.#grid = grid;
    if (isReshaped) this.#build();
    else if (grid.cells !== before.cells) this.#goToChange(before);
    cellsOf(grid).forEach((cell, at) => {
      this.#paint(at, lookOf(cell, at));
    });
    this.ink.clear();
  }

  // After an undo, typing goes on from the first cell that it changed.
  #goToChange(before) {
    const at = cellsOf(this.#grid).findIndex((cell, each) => cell.tile !== cellAt(before, each).tile);
    if (at >= 0) this.moveTo({ at }, this.hasFocus);
  }

  // While its real cells are on their way, nothing may be typed over them.
  wait(isWaiting, isLocked = isWaiting) {
    for (const box of this.#boxes) box.firstChild.disabled = isLocked;
    this.element.classList.toggle("waiting", isWaiting);
  }

  get hasFocus() {
    return this.element.contains(document.activeElement);
  }

  #build() {
    const { rows, columns } = this.#grid;
    const hadFocus = this.hasFocus;
    this.#boxes.splice(0, Infinity, ...cellsOf(this.#grid).map((_, at) => this.#newBox(at)));
    this.element.style.setProperty("--columns", columns);
    this.element.style.setProperty("--rows", rows);
    this.element.replaceChildren(...this.#boxes, this.ink.sized(rows, columns));
    this.moveTo({ at: 0 }, hadFocus);
  }

  #newBox(at) {
    let wasHere = false; // when the press began
    const input = h("input", {
      tabindex: -1,
      autocomplete: "off",
      autocapitalize: "off",
      autocorrect: "off",
      spellcheck: "false",
      onfocus: () => (at === this.cursor.at ? takeInHand(meant(this.cursor)) : this.moveTo({ at })),
      onblur: () => takeInHand(meant(this.cursor)), // so that the picture of a cell that is sure goes
      onpointerdown: () => {
        wasHere = input === document.activeElement && this.cursor.last === undefined;
      },
      onclick: () => {
        this.moveTo({ at });
        this.view.pressed(at, wasHere);
      },
      onkeydown: (event) => this.#onKey(event),
      oninput: (event) => this.#onInput(event),
      oncompositionstart: () => {
        this.#composing = { input, text: "", grid: this.#grid, cursor: this.cursor };
      },
      oncompositionupdate: ({ data }) => this.#compose(data),
      oncompositionend: ({ data }) => this.#endComposing(data ?? ""),
    });
    const parts = ["face", "bonus", "figure"].map((part) =>
      h("span", { class: part, "aria-hidden": "true" }),
    );
    return h("div", { class: "cell" }, input, parts);
  }

  #paint(at, { face, figure, bonus, label, marks }) {
    const box = this.#boxes[at];
    const [input, ...parts] = box.children;
    const [row, column] = placeOf(this.#grid, at);
    input.ariaLabel = [`Row ${row + 1}, column ${column + 1}`, label].filter(Boolean).join(", ");
    [face, bonus, figure].forEach((text, part) => {
      parts[part].textContent = text ?? "";
    });
    box.dataset.bonus = bonus ?? "";
    box.className = ["cell", at === this.cursor.at && "current", ...marks].filter(Boolean).join(" ");
    if (input === this.#composing?.input) return; // which would end the composing
    input.value = face;
    if (input === document.activeElement) input.select();
  }

  moveTo(cursor, takesFocus = true) {
    this.cursor = cursor;
    this.#boxes.forEach((box, at) => {
      box.firstChild.tabIndex = at === cursor.at ? 0 : -1;
      box.classList.toggle("current", at === cursor.at);
    });
    if (takesFocus && !this.#composing) {
      this.#boxes[cursor.at].firstChild.focus();
      this.#boxes[cursor.at].firstChild.select();
    }
    takeInHand(meant(cursor));
  }

  #apply({ grid, cursor }, place = this) {
    if (grid.cells !== this.#grid.cells) {
      this.#grid = grid;
      this.view.changed(grid, place);
    }
    this.moveTo(cursor);
  }

  #type(keys, from = { grid: this.#grid, cursor: this.cursor }) {
    let now = from;
    const outcome = {};
    for (const tile of keys.map(this.view.tileFor)) {
      now = typed(now, tile, this.view.rules());
      Object.assign(outcome, now);
    }
    this.#apply(now, outcome.isSqueezed ? null : this); // a squeeze can be undone by itself
    notice(this.view.say(outcome));
  }

  // The same text may come again as the method lets go. To answer anew would swallow the tap that ended it.
  #compose(text) {
    if (!this.#composing || text === this.#composing.text) return;
    this.#composing.text = text;
    this.#type(lettersOf(text), this.#composing);
  }

  #endComposing(text) {
    this.#compose(text);
    const { input } = this.#composing ?? {};
    this.#composing = null;
    if (!input) return;
    input.value = input.nextSibling.textContent;
    this.moveTo(this.cursor, input === document.activeElement);
  }

  // Enter after a row is a habit of typing, and goes on to the next. After the last, or after a crossword's word,
  // it puts away a phone's keyboard, which was hiding the answer.
  #enter() {
    const [{ last }, { rows, columns }, { crosses }] = [this.cursor, this.#grid, this.view.rules()];
    const at = last - (last % columns) + columns;
    if (last === undefined || (crosses && hasPointer())) this.view.pressed(this.cursor.at, true);
    else if (!crosses && at < rows * columns) this.moveTo({ ...this.cursor, at, isParted: true });
    else if (!hasPointer()) document.activeElement.blur();
  }

  #onInput({ inputType = "", data, target }) {
    if (inputType.includes("Composition") || this.#composing) return this.#composing || target.select();
    if (inputType.startsWith("delete")) return this.#erase(inputType.endsWith("Backward"));
    const text = inputType.startsWith("history") ? "" : (data ?? target.value);
    // A phone's keyboard pastes as if it had typed.
    const isPasted = text.length > 1 && /[\n/[]/.test(text);
    this.#type(isPasted ? [] : lettersOf(text));
    if (isPasted) target.dispatchEvent(new CustomEvent("typedpaste", { detail: text, bubbles: true }));
  }

  #onKey(event) {
    if (event.isComposing || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in ARROWS) {
      const { rows, columns } = this.#grid;
      const [row, column] = placeOf(this.#grid, this.cursor.at).map(
        (now, axis) => now + ARROWS[event.key][axis],
      );
      const isInside = row >= 0 && row < rows && column >= 0 && column < columns;
      this.moveTo({ at: isInside ? row * columns + column : this.cursor.at });
    } else if (event.key === "Backspace" || event.key === "Delete") this.#erase(event.key === "Backspace");
    else if (event.key === "Enter") this.#enter();
    else return;
    event.preventDefault();
  }

  #erase(goesBack) {
    this.#apply(erased({ grid: this.#grid, cursor: this.cursor }, this.view.rules(), goesBack));
  }

  // For the buttons.

  type(...keys) {
    this.#type(keys);
  }

  mark(change) {
    this.#apply(marked({ grid: this.#grid, cursor: this.cursor }, change), null);
  }
}
