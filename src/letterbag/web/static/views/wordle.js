// Wordle: type each guess, tap its colours in, and get the next.

import { action, card, nothing, refused, show, tip } from "../answer.js";
import { $, capital, counted, h, hasPointer, lettersOf, number, put, small } from "../dom.js";
import { filters } from "../filters.js";
import { cleared } from "../kinds.js";
import { ask, cancel } from "../server.js";
import { change, state } from "../state.js";
import { describe, wordList } from "../words.js";
import { lineView, pasteWords, showLine } from "./line.js";

const COLOURS = { ".": "grey", y: "yellow", g: "green" };
const NEXT = { ".": "y", y: "g", g: "." };
const ONLY_WORDS = /^[\p{L}\p{M}\s,]*$/u;

const length = () => Math.min(Math.max(Math.floor(state.length) || 5, 1), 20);
const percent = (chance) => (chance < 0.005 ? "<1%" : `${Math.round(100 * chance)}%`);

// Each guess as its letters. They need no spaces between them.
function guessesIn(text) {
  const runs = (small(text).match(/[\p{L}\p{M}]+/gu) ?? []).map(lettersOf);
  const cut = (run) => (run.length ? [run.slice(0, length()), ...cut(run.slice(length()))] : []);
  return runs.flatMap(cut);
}

// The state holds colours by word, as in "crane:.y..g", so mending one guess leaves the others theirs.
// A new guess is grey, but for what was green before.
function rowsOf({ guesses, colours }) {
  const tapped = new Map(colours.split(" ").map((pair) => pair.split(":")));
  const greens = [];
  return guessesIn(guesses).map((letters) => {
    const word = letters.join("");
    const colours = letters.map(
      (letter, at) => tapped.get(word)?.[at] ?? (greens[at] === letter ? "g" : "."),
    );
    colours.forEach((colour, at) => {
      if (colour === "g") greens[at] = letters[at];
    });
    return { word, letters, colours, isWhole: letters.length === length(), isTapped: tapped.has(word) };
  });
}

const written = (rows) => rows.map(({ word, colours }) => `${word}:${colours.join("")}`).join(" ");

// Colours go with their guess, or the same first word would bring back yesterday's. They outlast a Backspace or two.
function edited(guesses) {
  const starts = guessesIn(guesses).map((letters) => letters.join(""));
  const isLeft = (pair) => starts.some((start) => start.length > 1 && pair.startsWith(start));
  return { guesses, colours: state.colours.split(" ").filter(isLeft).join(" ") };
}

function tap(word, at) {
  const rows = rowsOf(state).filter((row) => row.isTapped || row.word === word);
  for (const { colours } of rows.filter((row) => row.word === word)) colours[at] = NEXT[colours[at]];
  change({ colours: written(rows) }, word);
}

function showRows() {
  const rows = rowsOf(state).slice(0, 20);
  const tile = ({ word, letters, colours, isWhole }, row, at) => {
    if (!isWhole) return h("span", {}, capital(letters[at] ?? ""));
    const colour = COLOURS[colours[at]];
    const label = `Guess ${row + 1}, ${letters[at]} in place ${at + 1}: ${colour}`;
    return action(capital(letters[at]), () => tap(word, at), {
      id: `guess-${row}-${at}`,
      class: colour,
      "aria-label": label,
    });
  };
  const line = (guess, row) => Array.from({ length: length() }, (_, at) => tile(guess, row, at));
  $("#guesses").style.setProperty("--columns", length());
  put($("#guesses"), (rows.length ? rows : [{ letters: [] }]).map(line));
}

function solve() {
  const puzzle = written(rowsOf(state).filter((row) => row.isWhole));
  const request = { puzzle, ...filters() };
  if (ONLY_WORDS.test(state.guesses))
    return ask({ route: "wordle", line: "answer", request, answered, refused });
  cancel("answer");
  refused("Type only your guesses here. Then tap each tile until it has the game's colour.");
}

function answered({ count, is_won: isWon, guesses, words, hints }) {
  const rows = rowsOf(state);
  const [whole, short] = [true, false].map((isWhole) => rows.filter((row) => row.isWhole === isWhole));
  const notes = [
    ...short.map(({ word }) => `“${word}” has fewer than ${length()} letters, and is left out.`),
    ...hints,
  ];
  const again = action("New game", () => change(cleared("wordle")));
  if (isWon) return show({ content: card("YES", `Solved in ${whole.length}`, "", again) });
  if (!count) return nothing(notes, "word fits", "Tap a tile to change its colour.");
  const label = ({ word, expected, chance }) => [
    h(word === guesses[0].word && expected ? "b" : "span", {}, word),
    h("small", {}, expected ? `${expected.toFixed(2)} to go` : percent(chance)),
  ];
  const listed = words.length < count ? `the likeliest ${number(words.length)}` : "likeliest first";
  const groups = [
    { title: "Guess next", note: "with the guesses still needed, on average", entries: guesses },
    { title: "Possible answers", note: listed, entries: whole.length ? words : [] },
  ];
  rest();
  const content = wordList(groups, label, choose, play);
  show({ status: h("b", {}, counted(count, "possible answer")), notes, content });
}

const rest = () => tip("Point at a word for its meaning. A click makes it your next guess.");

function choose(entry, keeper) {
  const why = entry.chance ? `${percent(entry.chance)} to be right` : "not an answer, but it tells you much";
  describe(entry, h("b", {}, entry.word), ` ${why}. `, keeper("Guess it", "Click to guess it."));
}

function play({ word }) {
  const whole = rowsOf(state).filter((row) => row.isWhole);
  change(edited([...whole.map((row) => row.word), word].join(" ")));
}

// Guesses may come with their colours, as the command line takes them.
function paste(text) {
  const hasColours = guessesIn(text).some(
    (letters) => letters.length > 2 && /^[gybx]+$/.test(letters.join("")),
  );
  if (ONLY_WORDS.test(text) && !hasColours) return pasteWords(text);
  const answered = ({ guesses }) =>
    change({
      guesses: `${state.guesses} ${guesses.replace(/:\S+/g, "")}`.trim(),
      colours: `${state.colours} ${guesses}`.trim(),
    });
  ask({ route: "guesses", line: Symbol(), what: "your paste", request: { text }, answered });
}

const line = () => ({
  key: "guesses",
  label: "Type your guesses, and tap in their colours",
  placeholder: "crane sloth",
  edited,
});

export default lineView({
  wait: 150,
  show() {
    showLine(line());
    showRows();
  },
  letGo: () => $(".words") && rest(),
  isEmpty: () => !state.guesses.trim() && hasPointer(), // a keyboard would hide the opening
  ...{ line, solve, paste },
});
