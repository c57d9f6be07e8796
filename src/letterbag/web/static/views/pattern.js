// A pattern: the words that fit the letters that a crossword has given so far.

import { nothing, show } from "../answer.js";
import { h } from "../dom.js";
import { change, state } from "../state.js";
import { describe, resultList, slipNote, spelling, totals } from "../words.js";
import { lineView } from "./line.js";

function answered(reply) {
  const slips = slipNote(reply.slips, (respell) => change({ clue: respell(state.clue) }));
  const notes = [...reply.hints, slips];
  if (!reply.count) return nothing(notes, "words", "Check the letters, and how many there are.");
  const choose = (entry) => describe(entry, h("b", {}, spelling(entry)));
  show({ status: totals(reply), notes, content: resultList(reply.words, [], choose, false) });
}

export default lineView({
  route: "match",
  line: () => ({
    key: "clue",
    label: "The letters that you have, with _ for each gap",
    placeholder: "c_o__w__d",
  }),
  invitation: [
    "C_UE",
    "Fill a pattern",
    "_ is any letter, and * is any run of letters. In a codeword, type the numbers as digits, as in 12321.",
  ],
  example: () => "c_o__w__d",
  answered,
});
