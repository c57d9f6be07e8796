// Anagrams: the phrases that use every letter once.

import { nothing, show } from "../answer.js";
import { h } from "../dom.js";
import { describe, phraseList, phraseTotals } from "../words.js";
import { lineView } from "./line.js";

function answered(reply) {
  if (!reply.phrases.length)
    return nothing(reply.hints, "anagrams", "Check the letters, or try fewer filters.");
  const content = phraseList(reply.phrases, (entry) => describe(entry, h("b", {}, entry.word)));
  show({ status: phraseTotals(reply, "anagram"), notes: reply.hints, content });
}

export default lineView({
  route: "anagram",
  wait: 200,
  line: () => ({ key: "phrase", label: "A word, a name or a phrase", placeholder: "astronomer" }),
  invitation: [
    "SWAP",
    "Rearrange a phrase",
    "Each anagram uses every letter once. Those of everyday words come first.",
  ],
  example: () => "astronomer",
  answered,
});
