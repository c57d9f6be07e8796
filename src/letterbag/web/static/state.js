// The page's one state. Each change makes a new one, so undo is only a list of the old ones.

const PAUSE = 1500; // milliseconds. Typing in one place without such a pause is a single step.
const MOST_STEPS = 500;

export let state;

const [past, future] = [[], []];
let typed = {}; // where the last change was typed, and when
let follow;

// `listener` is told of each new state: whether it `isStep`, and whether it `isTyped`.
export function begin(first, listener) {
  follow = listener;
  become(first, {});
}

// `place` names the control, if the change is a key of some typing.
export function change(changes, place = null) {
  const now = performance.now();
  const isStep = !(place && place === typed.place && now - typed.at < PAUSE);
  if (isStep) remember();
  typed = { place, at: now };
  become({ ...state, ...changes }, { isStep, isTyped: Boolean(place) });
}

// For what the page works out by itself, which is no step to undo.
export const amend = (changes) => become({ ...state, ...changes }, {});

// After Back or Forward. Whether My list is in use outlasts those and undo, or going back from it would end it.
export function arrive(next) {
  remember();
  become({ ...next, list: state.list }, {});
}

export const [canUndo, canRedo] = [() => past.length > 0, () => future.length > 0];
export const [undo, redo] = [() => travel(past, future), () => travel(future, past)];

function travel(from, to) {
  if (!from.length) return;
  to.push(state);
  typed = {};
  become({ ...from.pop(), list: state.list }, { isStep: true });
}

function remember() {
  if (past.push(state) > MOST_STEPS) past.shift();
  future.length = 0;
  typed = {};
}

function become(next, how) {
  state = next;
  follow(how);
}
