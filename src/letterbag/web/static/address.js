// The page's state lives in its address, so that it can be bookmarked and Back works.

export const OPTIONS = ["game", "moves", "through", "min_length", "max_length", "pattern", "prefer"];
const KEYS = ["view", "rack", "board", ...OPTIONS];
const VIEWS = ["rack", "board", "compare"];
const PAUSE = 1500; // milliseconds; typing without one is a single step of history

let lastTyped = -Infinity;

export function read() {
  const query = new URLSearchParams(location.search);
  const state = Object.fromEntries(KEYS.map((key) => [key, query.get(key) ?? ""]));
  if (!VIEWS.includes(state.view)) state.view = state.board ? "board" : "rack";
  lastTyped = -Infinity;
  return state;
}

export function link(state) {
  const query = new URLSearchParams(KEYS.filter((key) => state[key]).map((key) => [key, state[key]]));
  return `?${query}`.replaceAll("%2F", "/");
}

export function write(state, typing) {
  if (link(state) === location.search) return;
  const now = performance.now();
  history[typing && now - lastTyped < PAUSE ? "replaceState" : "pushState"](null, "", link(state));
  lastTyped = typing ? now : -Infinity;
}
