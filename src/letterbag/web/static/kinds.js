// The kinds of puzzle, and the keys of the state that belong to each. Every game has its own table to play on,
// so nothing that is set for one puzzle can reach another.

const FILTERS = ["min_length", "max_length", "pattern", "prefer", "wordlist"];

// `extras` go when the puzzle goes, and `options` stay for the next.
const KINDS = {
  board: {
    puzzle: ["board"],
    extras: ["unsure", "find", "found", "layout", "column"],
    options: ["moves", "hints", ...FILTERS],
  },
  crossword: { puzzle: ["position", "rack"], extras: ["squares", "unsure"], options: ["sort", ...FILTERS] },
  rack: { puzzle: ["rack"], extras: ["through", "found"], options: ["hints", ...FILTERS] },
  wordle: { puzzle: ["guesses"], extras: ["colours"], options: ["hard", "length", "wordlist"] },
  boxed: { puzzle: ["sides"], extras: ["include"], options: ["wordlist"] },
  pattern: { puzzle: ["clue"], extras: [], options: ["prefer", "wordlist"] },
  anagram: {
    puzzle: ["phrase"],
    extras: ["lengths", "include"],
    options: ["max_words", "min_length", "pattern", "wordlist"],
  },
  make: {
    puzzle: ["words"],
    extras: ["title", "seed", "layout", "column"],
    options: ["kind", "directions", "size", "count", "clues", "language", "pages", "lower_case"],
  },
};
const NO_PUZZLE = { puzzle: [], extras: [], options: [] };

export const PUZZLE_VIEWS = Object.keys(KINDS);
export const VIEWS = [...PUZZLE_VIEWS, "clock", "compare", "list", "start"];

export const kindOf = (view) => (view === "clock" || view === "compare" ? "board" : view);
export const hasGames = (view) => ["board", "crossword", "rack"].includes(kindOf(view));
export const tableOf = ({ view, game }) => `${kindOf(view)} ${game}`;

export const partsOf = (view) => KINDS[kindOf(view)] ?? NO_PUZZLE;
export const keysOf = (view) => Object.values(partsOf(view)).flat();

export const picked = (state, keys) => Object.fromEntries(keys.map((key) => [key, state[key] ?? ""]));
export const emptied = (keys) => picked({}, keys);
export const NOTHING = emptied(PUZZLE_VIEWS.flatMap(keysOf));

// What a new puzzle starts from.
export const cleared = (view) => emptied([...partsOf(view).puzzle, ...partsOf(view).extras]);
