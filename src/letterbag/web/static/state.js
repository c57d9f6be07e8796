// The page's one state. Each change makes a new one, so undo is only a list of the old ones.

import { tableOf } from "./kinds.js";

const PAUSE = 1500; // milliseconds. Typing in one place without such a pause is a single step.
const MOST_STEPS = 500;

export let state;

const trails = new Map(); // by table, so that undo never leaves the game
let typed = {}; // where the last change was typed, and when
let store;
let follow;

function trail() {
  if (!trails.has(tableOf(state))) trails.set(tableOf(state), { past: [], future: [] });
  return trails.get(tableOf(state));
}

// Each new state passes through `storer`, and then `listener` is told.
// Both learn how it came: whether it `isStep`, `isTyped`, `isEdit` or `isArrival`.
export function begin(first, storer, listener) {
  [store, follow] = [storer, listener];
  become(first, { isArrival: true });
}

// `place` names the control, if the change is a key of some typing.
export function change(changes, place = null) {
  // An input method gives its text once more as it lets go. To answer again would swallow the tap that ended it.
  if (Object.entries(changes).every(([key, value]) => state[key] === value)) return;
  const now = performance.now();
  const isStep = !(place && place === typed.place && now - typed.at < PAUSE);
  if (isStep) remember();
  typed = { place, at: now };
  become({ ...state, ...changes }, { isStep, isTyped: Boolean(place), isEdit: true });
}

// For what the page works out by itself, which is no step to undo.
export const amend = (changes) => become({ ...state, ...changes }, {});

// At another view or game, or after Back or Forward. Whether My list is in use outlasts all those, and undo.
export function arrive(next, isStep) {
  typed = {};
  become({ ...next, list: state.list }, { isStep, isArrival: true });
}

export const [canUndo, canRedo] = [() => trail().past.length > 0, () => trail().future.length > 0];
export const undo = () => travel(trail().past, trail().future);
export const redo = () => travel(trail().future, trail().past);

function travel(from, to) {
  if (!from.length) return;
  to.push(state);
  typed = {};
  const [{ view, list, isGuest }, next] = [state, from.pop()];
  become({ ...next, view, list, isGuest: isGuest || next.isGuest }, { isStep: true, isEdit: true });
}

function remember() {
  const { past, future } = trail();
  if (past.push(state) > MOST_STEPS) past.shift();
  future.length = 0;
}

function become(next, how) {
  state = store(next, how);
  follow(how);
}
