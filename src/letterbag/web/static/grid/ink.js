// What is drawn over a grid: paths, rings and heat. Places are [row, column].

import { all, svg } from "../dom.js";

export class Ink {
  #sheet = svg("svg", { class: "ink", "aria-hidden": "true" });
  #columns;

  constructor(element, boxes) {
    Object.assign(this, { element, boxes });
  }

  sized(rows, columns) {
    this.#columns = columns;
    this.#sheet.setAttribute("viewBox", `0 0 ${columns} ${rows}`);
    return this.#sheet;
  }

  mark(name, places) {
    for (const box of all(`.${name}`, this.element)) box.classList.remove(name);
    for (const [row, column] of places) this.boxes[row * this.#columns + column]?.classList.add(name);
  }

  clear() {
    this.draw();
    this.strike([]);
  }

  // Arrows along `path`, and rings round the cells in `wrong`.
  draw(path = [], wrong = []) {
    this.mark("on-path", path);
    this.mark("start", path.slice(0, 1));
    this.mark("wrong", wrong);
    this.element.classList.toggle("drawn", path.length + wrong.length > 0);
    this.#replace(
      "path",
      path.slice(1).map((to, step) => arrow(path[step], to)),
    );
  }

  // A stroke over each of many words, as with a highlighter.
  strike(paths) {
    const points = (path) =>
      [path[0], ...path].map(([row, column]) => `${column + 0.5},${row + 0.5}`).join(" ");
    this.#replace(
      "polyline",
      paths.map((path) => svg("polyline", { points: points(path) })),
    );
  }

  #replace(tag, shapes) {
    for (const old of all(tag, this.#sheet)) old.remove();
    this.#sheet.append(...shapes);
  }

  showHeat(heat) {
    const most = Math.max(1, ...heat.flat());
    heat.flat().forEach((uses, at) => {
      const box = this.boxes[at];
      if (!box.matches(".filled")) return;
      box.classList.add("heated");
      box.style.setProperty("--heat", uses / most);
      box.lastChild.textContent = uses;
    });
  }
}

// From the edge of one letter to the edge of the next, so that both stay readable.
export function arrow([row, column], [toRow, toColumn]) {
  const [down, across] = [toRow - row, toColumn - column];
  const reach = Math.hypot(down, across) / 2 - (down && across ? 0.36 : 0.29);
  const middle = `${(column + toColumn + 1) / 2} ${(row + toRow + 1) / 2}`;
  return svg("path", {
    d: `M ${-reach} 0 H ${reach} m -0.11 -0.1 l 0.11 0.1 l -0.11 0.1`,
    transform: `translate(${middle}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`,
  });
}
