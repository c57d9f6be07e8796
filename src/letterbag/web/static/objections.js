// What may keep an address from being played as it stands: a list or a game that is not here.

import { action, refused } from "./answer.js";
import { game, gamesFor, named, titleOf } from "./games.js";
import { isUnread } from "./grid/cells.js";
import { hasGames, keysOf } from "./kinds.js";
import { myList } from "./my-list.js";
import { go } from "./saved.js";
import { cancel } from "./server.js";
import setup from "./setup.js";
import { amend, arrive, state } from "./state.js";

function objection() {
  const chooseList = action("Choose My list", () => go("list"));
  if (state.list && !myList) {
    const usual = action("Use the usual list", () => amend({ list: "" }));
    return [
      "This address uses My list, and this browser does not have it.",
      "My list is missing",
      chooseList,
      usual,
    ];
  }
  if (!named(state.game)) {
    const playIn = ({ name: game }) =>
      action(titleOf({ ...state, game }), () => arrive({ ...state, game }, true));
    const text = `This address is for the game “${state.game}”, which this server does not have.`;
    return [text, "Which game is it?", gamesFor(state.view).map(playIn)];
  }
  if (hasGames(state.view) && !game().wordlist && !state.list) {
    const language = setup.languages[game().language];
    return [`${game().title} needs a list of words in ${language}.`, "Bring your own list", chooseList];
  }
}

// Gives whether it has shown one. A board is read first, so that it can be seen meanwhile.
export function objects() {
  const found = keysOf(state.view).length > 0 && !isUnread(state.board) && objection();
  if (!found) return false;
  cancel("answer");
  refused(...found);
  return true;
}
