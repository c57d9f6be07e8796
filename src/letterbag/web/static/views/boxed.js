// Letter Boxed: the shortest chains of words, each drawn on the box.

import { action, card, nothing, refused, show, tip } from "../answer.js";
import { $, capital, counted, h, put, svg } from "../dom.js";
import { filters } from "../filters.js";
import { arrow } from "../grid/ink.js";
import { ask } from "../server.js";
import { change, state } from "../state.js";
import { describe, phraseList, phraseTotals } from "../words.js";
import { lineView } from "./line.js";

const EXAMPLE = "atk hri fes lun";
const RADIUS = 2.9; // to a corner, in cells of the ink

let rest = () => {};

function answered({ sides, lacking, tiles, ...reply }) {
  const tilesOf = new Map(tiles);
  const draw = (words = []) =>
    drawBox(
      sides,
      words.map((word) => tilesOf.get(word)),
    );
  rest = () => {
    draw(reply.phrases?.[0]);
    tip(reply.phrases?.length && "Point at a solution to draw it.");
  };
  rest();
  if (lacking) {
    const title = state.sides.trim()
      ? `${counted(lacking, "more letter")} to type`
      : "Type the twelve letters";
    const example = !state.sides.trim() && action("Try an example", () => change({ sides: EXAMPLE }));
    return show({ content: card("BOX", title, "Go round the box, a side at a time.", example) });
  }
  if (!reply.phrases.length) return nothing(reply.hints, "solution", "Check the letters, and their sides.");
  const choose = (entry) => {
    draw(entry.words);
    describe(entry, h("b", {}, entry.words.join(" → ")));
  };
  show({
    status: phraseTotals(reply, "solution"),
    notes: reply.hints,
    content: phraseList(reply.phrases, choose, " → "),
  });
}

// A place is [row, column], as on a board. The sides go clockwise from the top.
function drawBox(sides, words) {
  const count = Math.max(3, sides.length);
  const corner = (at) =>
    [Math.sin, Math.cos].map((part) => RADIUS * part(Math.PI * ((2 * at - 1) / count - 0.5)));
  const places = new Map();
  const letters = sides.flatMap((side, number) =>
    side.map((letter, at) => {
      const share = (at + 0.75) / (side.length + 0.5);
      const [row, column] = corner(number).map(
        (from, axis) => from + share * (corner(number + 1)[axis] - from),
      );
      places.set(letter, [row, column]);
      // Browsers misplace very small type, so it is set large and shrunk.
      const face = put(
        svg("text", { transform: `translate(${column + 0.5} ${row + 0.5}) scale(0.02)` }),
        capital(letter),
      );
      const ring = svg("circle", { cx: column + 0.5, cy: row + 0.5, r: 0.33 });
      return put(svg("g", { class: letter && letter === words[0]?.[0] ? "start" : "" }), ring, face);
    }),
  );
  const corners = Array.from({ length: count }, (_, at) =>
    corner(at)
      .map((part) => part + 0.5)
      .reverse(),
  );
  const paths = words.map((word, at) =>
    put(
      svg("g", { class: `path word-${at % 3}` }),
      word.slice(1).map((letter, step) => arrow(places.get(word[step]), places.get(letter))),
    ),
  );
  const reach = count === 4 ? 2.5 : RADIUS + 0.2;
  $("#box").setAttribute("viewBox", `${0.5 - reach} ${0.5 - reach} ${2 * reach} ${2 * reach}`);
  $("#box").setAttribute("aria-label", `The box: ${sides.map((side) => side.join(" ")).join(", ")}`);
  put($("#box"), svg("polygon", { points: corners.join(" ") }), paths, letters);
}

function refusedBox(error) {
  drawBox(Array(4).fill(["", "", ""]), []);
  refused(error);
}

export default lineView({
  line: () => ({ key: "sides", label: "The letters, a side at a time", placeholder: EXAMPLE }),
  solve() {
    const request = { puzzle: state.sides, ...filters() };
    ask({ route: "boxed", line: "answer", request, answered, refused: refusedBox });
  },
  letGo: () => rest(),
});
