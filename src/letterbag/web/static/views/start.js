// The start: choose a game, carry on with one, or give a screenshot.

import { link, puzzleOf } from "../address.js";
import { action, notice, show } from "../answer.js";
import { $, h } from "../dom.js";
import { gamesFor, titleOf } from "../games.js";
import { linkTo } from "../header.js";
import { latest, otherPuzzlesIn, tables } from "../saved.js";
import { cancel } from "../server.js";

const isDaily = ({ game }) => game === "spelling-bee";
const isAny = ({ game }) => game === "plain";

function groups() {
  const [crosswords, boards, racks] = ["crossword", "board", "rack"].map((view) =>
    gamesFor(view)
      .map(({ name }) => latest(view, name))
      .sort((one, other) => isAny(one) - isAny(other)),
  );
  return {
    "Crossword games": crosswords,
    "Boards of letters": boards,
    "Daily puzzles": [latest("wordle"), ...racks.filter(isDaily), latest("boxed")],
    "Letters and clues": [...racks.filter((table) => !isDaily(table)), latest("pattern"), latest("anagram")],
    "To print": [latest("make")],
  };
}

function solve() {
  cancel("answer");
  const section = (title, links) =>
    links.length > 0 && h("section", {}, h("h3", {}, title), h("div", { class: "games" }, links));
  const label = (table) => [
    titleOf(table),
    h("small", {}, table.view === "crossword" ? table.rack : puzzleOf(table).slice(0, 60)),
  ];
  const carryOn = (table) => linkTo(table, { class: "begun" }, label(table));
  const bookmarked = (table) => h("a", { class: "begun", href: link(table) }, label(table));
  const content = [
    h("h2", {}, "What are you playing?"),
    h(
      "div",
      { class: "row tools" },
      action("Open a screenshot…", () => $("#file").click(), { class: "main" }),
      h("span", { class: "note keys" }, "Or drop or paste one anywhere."),
    ),
    section("Carry on", tables().filter(puzzleOf).map(carryOn)),
    section("Also in your bookmark", otherPuzzlesIn().map(bookmarked)),
    Object.entries(groups()).map(([title, tables]) =>
      section(
        title,
        tables.map((table) => linkTo(table, {}, titleOf(table))),
      ),
    ),
  ];
  show({ content });
}

export default { solve, paste: () => notice("Choose your game first, and then paste its puzzle.") };
