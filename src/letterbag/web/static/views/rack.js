// Rack: every word that some letters spell.

import { action, nothing, show, tip } from "../answer.js";
import { $, capital, counted, h, lettersOf, put } from "../dom.js";
import { game } from "../games.js";
import { BLANK, pointsOf } from "../grid/cells.js";
import { cleared } from "../kinds.js";
import { ask } from "../server.js";
import { change, state } from "../state.js";
import { describe, resultList, slipNote, spelling, totals } from "../words.js";
import { hintsButton, showHints } from "./hints.js";
import { lineView, pasteRack, showLine } from "./line.js";

const line = () => ({
  key: "rack",
  label: game().centre
    ? "The letters, with the centre one first. Or tap a tile to make it the centre."
    : "Your letters, with _ for a blank",
  placeholder: game().centre ? "ndegilt" : "aeinrs_",
});

function answered(reply) {
  const slips = slipNote(reply.slips, (respell) => change({ rack: respell(state.rack) }));
  const notes = [...reply.hints, slips];
  put($("#tiles"), reply.letters.map(tileAt));
  if (reply.nudges) return showHints(reply, notes);
  if (!reply.count) return nothing(notes);
  rest();
  show({ status: totals(reply), notes, content: resultList(reply.words, reply.best, choose) });
}

function rest() {
  const marks = [
    /[_?*]/.test(state.rack) && "A blank's letter is underlined.",
    state.through && "The table's is boxed.",
  ];
  tip(["Point at a word for its meaning.", ...marks].filter(Boolean).join(" "));
}

function choose(entry) {
  describe(entry, h("b", {}, spelling(entry)), ` ${counted(entry.score, "point")}`);
}

// Where the game has a centre, a tap on a tile makes it that.
function tileAt(tile, at, tiles) {
  const face = [tile !== BLANK && capital(tile), h("small", {}, pointsOf({ tile, exact: true }, game()))];
  if (!game().centre) return h("span", { class: "tile", "aria-hidden": "true" }, face);
  const written = [tile, ...tiles.filter((_, other) => other !== at)].map((each) =>
    lettersOf(each).length > 1 ? `[${each}]` : each,
  );
  const attributes = { class: "tile", "aria-label": `${tile} as the centre`, "aria-pressed": at === 0 };
  return action(face, () => change({ rack: written.join("").replaceAll(BLANK, "_") }), attributes);
}

function roll() {
  const answered = ({ puzzle }) => change({ ...cleared("rack"), rack: puzzle });
  ask({ route: "roll", what: "your roll", request: { rack: game().rack_size }, answered });
}

export default lineView({
  route: "rack",
  invitation: ["RACK", "Type your letters", "Every word that they spell appears as you type."],
  example: () => line().placeholder,
  offers: () => [action("Roll one", roll), hintsButton()],
  show() {
    showLine(line());
    if (!state.rack.trim()) put($("#tiles"));
  },
  letGo: () => $(".words") && rest(),
  paste: pasteRack,
  ...{ line, answered, roll },
});
