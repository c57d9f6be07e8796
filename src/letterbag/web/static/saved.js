// Each game's own puzzle. The browser stores it as an address whenever the player changes it.
//
// A link, or a tab that was left open, may hold another puzzle than the stored one. That is a guest:
// it can be played, but it replaces the stored one only when the player says so.

import { here, keysIn, link, puzzleOf, read } from "./address.js";
import { keysOf, kindOf, PUZZLE_VIEWS, partsOf, picked, tableOf } from "./kinds.js";
import { myList } from "./my-list.js";
import { amend, arrive, change, state } from "./state.js";
import { forGood } from "./storage.js";

const visited = new Map(); // by table, its latest state in this visit; the one least lately played comes first
const known = new Map(); // by table, the stored address as this tab last saw it
let isEdited = false; // since the player came to this table

const addressOf = (state) => link({ ...state, view: kindOf(state.view), list: "" });
const listed = (key) => forGood.get(key)?.split("\n") ?? [];

function stored(table) {
  const address = forGood.get(`puzzle ${tableOf(table)}`);
  return address && read(address);
}

// What the player would find at this table. That may be what another tab has stored since.
export function latest(view, game = "plain") {
  const fresh = read(`?${new URLSearchParams({ game })}`, view);
  const [mine, kept, seen] = [visited.get(tableOf(fresh)), stored(fresh), known.get(tableOf(fresh))];
  const isBehind = mine && kept && addressOf(mine) === seen && addressOf(kept) !== seen;
  return { ...((!isBehind && mine) || kept || fresh), view, list: state?.list };
}

export const go = (view, game) => arrive(latest(view, game), true);

// To another game, with a puzzle that is not its own.
export function visit(guest) {
  known.delete(tableOf(guest));
  arrive(guest, true);
}

// The tables that have been played at, the latest first.
export function tables() {
  const names = new Set([...[...visited.keys()].reverse(), ...listed("tables")]);
  return [...names].map((name) => latest(...name.split(/ (.*)/s, 2)));
}

export function firstState() {
  const [address, first] = [location.search + location.hash, here()];
  for (const view of PUZZLE_VIEWS) {
    // One address could once hold a rack, a board, a position and words to make a puzzle of.
    const other = read(address, view);
    const [key] = partsOf(view).puzzle;
    if (other[key] && !keysOf(first.view).includes(key) && puzzleOf(other))
      visited.set(tableOf(other), other);
  }
  const isBare = !["view", "v", "game", ...PUZZLE_VIEWS.flatMap(keysOf)].some((key) =>
    keysIn(address).has(key),
  );
  const list = isBare && myList && forGood.get("uses list") !== "no" ? "mine" : first.list;
  const kept = stored(first);
  if (!kept || puzzleOf(first) || (history.state && !puzzleOf(kept))) return { ...first, list };
  // With no puzzle of its own, an address opens the stored one.
  known.set(tableOf(first), addressOf(kept));
  const options = partsOf(first.view).options.filter((key) => keysIn(address).has(key));
  return { ...kept, ...picked(first, options), view: first.view, list };
}

export function useList(isUsed) {
  forGood.set("uses list", isUsed ? "yes" : "no");
  amend({ list: isUsed ? "mine" : "" });
}

export function isGuest() {
  const kept = stored(state);
  return Boolean(kept && puzzleOf(kept)) && addressOf(kept) !== known.get(tableOf(state));
}

export function keep({ isEdit, isArrival }) {
  if (!keysOf(state.view).length) return;
  const [table, address, kept] = [tableOf(state), addressOf(state), stored(state)];
  visited.delete(table);
  visited.set(table, state);
  isEdited = isEdit || (isEdited && !isArrival);
  if (kept && addressOf(kept) === address) known.set(table, address);
  if (!isEdited || isGuest() || !forGood.set(`puzzle ${table}`, address)) return;
  known.set(table, address);
  forGood.set("tables", [...new Set([table, ...listed("tables")])].join("\n"));
}

export const openStored = () => change(picked(stored(state), keysOf(state.view)));

export function storeGuest() {
  known.set(tableOf(state), addressOf(stored(state)));
  isEdited = true;
  amend({});
}
