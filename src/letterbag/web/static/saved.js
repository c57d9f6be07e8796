// Each game's own puzzle. The browser stores it as an address whenever the player changes it.
//
// A link, Back, or a tab that was left open may show another puzzle than the stored one. That state `isGuest`,
// and so is each that comes from it: it can be played, but replaces the stored one only when the player says so.

import { here, keysIn, link, puzzleOf, read } from "./address.js";
import { emptied, keysOf, kindOf, PUZZLE_VIEWS, partsOf, picked, tableOf } from "./kinds.js";
import { myList } from "./my-list.js";
import { amend, arrive, change, state } from "./state.js";
import { forGood, forThisTab } from "./storage.js";

// By table: its latest `state` in this visit that was no guest, and the version that was then `stored`.
// The table that was least lately played at comes first.
const visited = new Map();
let isEdited = false; // since the player came to this table

const addressOf = (state) => link({ ...state, view: kindOf(state.view), list: "" });
const storedTables = () => forGood.get("tables")?.split("\n") ?? [];

// What tells one puzzle from another, whatever its options. It is "" for none.
const versionOf = (state) =>
  state && puzzleOf(state) ? addressOf({ ...state, ...emptied(partsOf(state.view).options) }) : "";

function stored(table) {
  const address = forGood.get(`puzzle ${tableOf(table)}`);
  return address && read(address);
}

// False once another tab has stored something else.
const isUpToDate = (table) => visited.get(tableOf(table))?.stored === versionOf(stored(table));

// What the player would find at this table.
export function latest(view, game = "plain") {
  const fresh = read(`?${new URLSearchParams({ game })}`, view);
  const own = isUpToDate(fresh) ? visited.get(tableOf(fresh)).state : stored(fresh) || fresh;
  return { ...(tableOf(fresh) === tableOf(state) ? state : own), view, list: state.list };
}

export const go = (view, game) => arrive(latest(view, game), true);

// The tables that have been played at, the latest first.
export function tables() {
  const names = [
    keysOf(state.view).length && tableOf(state),
    ...[...visited.keys()].reverse(),
    ...storedTables(),
  ];
  return [...new Set(names)].filter(Boolean).map((name) => latest(...name.split(/ (.*)/s, 2)));
}

// Takes each new state, stores it if it should, and gives it back with whether it is a guest.
export function store(next, { isEdit, isArrival, isStep }) {
  if (!keysOf(next.view).length) return next;
  const [table, kept] = [tableOf(next), versionOf(stored(next))];
  isEdited = isEdit || (isEdited && !isArrival);
  const isOther = kept && kept !== versionOf(next);
  if (isOther && (isArrival || next.isGuest || !isUpToDate(next))) return { ...next, isGuest: true };
  if (isArrival && !isStep && isUpToDate(next)) return { ...next, isGuest: false }; // Back loses no later filter
  if (isEdited && forGood.set(`puzzle ${table}`, addressOf(next)))
    forGood.set("tables", [...new Set([table, ...storedTables()])].join("\n"));
  visited.delete(table);
  visited.set(table, { state: { ...next, isGuest: false }, stored: versionOf(stored(next)) });
  return visited.get(table).state;
}

export const openStored = () => change(picked(stored(state), keysOf(state.view)));

// By way of the stored one, so that Undo brings that back.
export function storeGuest() {
  const guest = picked(state, keysOf(state.view));
  openStored();
  change(guest);
}

export function firstState() {
  const [address, first] = [location.search + location.hash, here()];
  if (otherPuzzlesIn(address).length) forThisTab.set("bookmark", address);
  const given = keysIn(address);
  const isBare = !["view", "v", "game", ...PUZZLE_VIEWS.flatMap(keysOf)].some((key) => given.has(key));
  const list = isBare && myList && forGood.get("uses list") !== "no" ? "mine" : first.list;
  if (puzzleOf(first) || !stored(first)) return { ...first, list };
  // With no puzzle of its own, an address opens the stored one.
  const options = partsOf(first.view).options.filter((key) => given.has(key));
  return { ...stored(first), ...picked(first, options), view: first.view, list };
}

// A bookmark may hold a rack, a board, a position and words to make a puzzle of, and show only one.
export function otherPuzzlesIn(address = forThisTab.get("bookmark") ?? "") {
  const shown = [...keysOf(read(address).view), keysIn(address).get("position") && "rack"]; // which is the position's
  return PUZZLE_VIEWS.map((view) => read(address, view)).filter((other) => {
    const [key] = partsOf(other.view).puzzle;
    return other[key] && !shown.includes(key) && puzzleOf(other);
  });
}

export function useList(isUsed) {
  forGood.set("uses list", isUsed ? "yes" : "no");
  amend({ list: isUsed ? "mine" : "" });
}
