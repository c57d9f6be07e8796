// The tabs. The first is the game in play, and from there it leads to the choice of games.

import { link, puzzleOf } from "./address.js";
import { action } from "./answer.js";
import { $, h, put } from "./dom.js";
import { titleOf } from "./games.js";
import { kindOf, partsOf, picked, tableOf } from "./kinds.js";
import { latest, openStored, storeGuest, tables } from "./saved.js";
import { change, state } from "./state.js";

// A link that a click follows within the page, and that can be opened in another tab too.
export const linkTo = (table, attributes, ...content) => aimed(h("a", attributes, content), table);

function aimed(anchor, table) {
  Object.assign(anchor.dataset, { to: table.view, game: table.game });
  anchor.href = link(table);
  return anchor;
}

export function showTabs() {
  const played = tables().filter(({ view }) => view !== "make");
  const [last, board] = [played[0], played.find(({ view }) => view === "board")];
  const isThere = !last || (tableOf(last) === tableOf(state) && state.view !== "compare");
  const title = last ? titleOf(last) : "Games";
  put($("#game"), h("span", {}, title), last && isThere && h("span", { "aria-hidden": "true" }, "▾"));
  $("#game").ariaLabel = last && isThere ? `${title}: choose another game` : null;
  const tab = (id, table, isCurrent = table.view === state.view) => {
    aimed($(id), table).ariaCurrent = isCurrent ? "page" : null;
  };
  tab("#home", latest("start"), false);
  tab("#game", isThere ? latest("start") : last, last ? isThere : state.view === "start");
  tab("#to-compare", latest("compare", board?.game));
  tab("#to-make", latest("make"));
  tab("#to-list", latest("list"));
}

export function showGuest() {
  const own = kindOf(state.view) === "make" ? "words" : "puzzle";
  put(
    $("#guest"),
    state.isGuest && [
      h("span", {}, `Not your saved ${own}.`),
      action("Open mine", openStored),
      action("Save this instead", storeGuest),
    ],
  );
}

// A puzzle may have been typed before its game was chosen, or be wanted under other rules.
export function borrowButton(fits = () => true) {
  const other = tables().find((table) => table.view === kindOf(state.view) && puzzleOf(table) && fits(table));
  const borrow = () => change(picked(other, partsOf(other.view).puzzle));
  return other && action(`Copy the puzzle from ${titleOf(other)}`, borrow);
}
