// Holds scripts and style sheets to what the oldest iPhone that we serve can run, by MDN's data.
// The usual linters' own rules for this miss light-dark(), container units and inert.
//
// It goes by names, so a method passes if any object of that Safari has one of its name.

const { readFileSync } = require("node:fs");
const { api, css, javascript } = require("@mdn/browser-compat-data");
const { parse } = require("acorn");

const OLDEST = 15.4;
const UNITS = /^(px|r?em|ch|d?v[hw]|vmin|vmax|fr|mm|pt|m?s|deg)$/;
// The page is as good without these.
const HARMLESS = ["@page", "break-after: avoid"];
// Our own keys, which some later part of the web has too.
const OURS = ["changed", "draw", "element", "skipped", "to"];

// The first Safari for iOS that has it with no prefix. One that still needs its prefix is yet to come.
function since(feature) {
  const spans = [feature.__compat?.support.safari_ios ?? []].flat().filter((span) => span.version_added);
  const version = (span) => (span.prefix ? 99 : Number(span.version_added.replace("≤", "")));
  return Math.min(
    ...spans
      .filter((span) => !(span.alternative_name || span.flags))
      .map(version)
      .filter(Boolean),
  );
}

// The names, so many levels down, that came too late wherever they stand. What no Safari has yet is left
// to the tests in WebKit, since obscure parts of the web have taken so many plain names.
function lateNames(trees, levels) {
  const first = new Map();
  function walk(tree, level) {
    for (const [key, feature] of Object.entries(tree).filter(([key]) => key !== "__compat")) {
      const name = key.replace(/_static$/, "");
      if (levels.includes(level)) first.set(name, Math.min(since(feature), first.get(name) ?? Infinity));
      if (level < levels.at(-1)) walk(feature, level + 1);
    }
  }
  for (const tree of trees) walk(tree, 1);
  return new Set(
    [...first].filter(([, version]) => version > OLDEST && version < Infinity).map(([name]) => name),
  );
}

const [members, globals] = [[2], [1]].map((levels) => lateNames([api, javascript.builtins], levels));
const windows = lateNames([api.Window], [1]);

function* inScript(text) {
  const tokens = [];
  parse(text, { ecmaVersion: 2022, sourceType: "module", onToken: tokens });
  for (const [at, { type, value }] of tokens.entries()) {
    const [before, after] = [tokens[at - 1]?.type.label ?? "", tokens[at + 1]?.type.label];
    if (type.label === "regexp" && /\(\?<[=!]/.test(value.pattern)) yield "a look behind";
    if (type.label !== "name" || OURS.includes(value)) continue;
    if (value === "static" && after === "{") yield "a static block";
    if (before.endsWith(".") && before !== "...") {
      if (members.has(value)) yield value;
    } else if (globals.has(value) || (windows.has(value) && after === "(")) yield value;
  }
}

const named = (tree, levels = [1]) => lateNames([tree], levels);
const [properties, selectors, rules] = [css.properties, css.selectors, css["at-rules"]].map((x) => named(x));
const functions = named(css.types, [1, 2, 3]);

function* inStyle(sheet) {
  const text = sheet.replace(/\/\*.*?\*\/|"[^"]*"|#\w+/gs, "");
  const all = (pattern, within = text) => [...within.matchAll(pattern)].map((found) => found.slice(1));
  for (const [name, value] of all(/(?<=[{;]\s*)([\w-]+):([^;{}]+)(?=[;}])/g)) {
    if (properties.has(name) && !text.includes(`-webkit-${name}:`)) yield name;
    const values = named(css.properties[name] ?? {});
    for (const [word] of all(/(?<![\w-])([a-z][\w-]*)/g, value))
      if (values.has(word)) yield `${name}: ${word}`;
    for (const [call] of all(/([\w-]+)\(/g, value)) if (functions.has(call)) yield `${call}()`;
    for (const [unit] of all(/(?<![\w-])-?[\d.]+([a-z]+)/g, value)) if (!UNITS.test(unit)) yield unit;
  }
  for (const [name] of all(/:([\w-]+)(?=[^;{}]*\{)/g)) if (selectors.has(name)) yield `:${name}`;
  for (const [name] of all(/@([\w-]+)/g)) if (rules.has(name)) yield `@${name}`;
  if (/&|;\s*[^;{}@]+\{/.test(text)) yield "nesting";
  if (/@media[^{]*[<>]/.test(text)) yield "a range in a media query";
}

const faultsIn = (name, text) =>
  [...new Set((name.endsWith(".css") ? inStyle : inScript)(text))].filter((x) => !HARMLESS.includes(x));

// So that a change in the data's shape cannot turn the check off unseen.
const known = [
  faultsIn(".js", "Map.groupBy(a.toSorted()); a.inert = /(?<=a)/; a.findLast()"),
  faultsIn(".css", "a:has(b):user-valid { color: light-dark(red, tan); width: 1cqw; user-select: none }"),
];
require("node:assert").deepEqual(known, [
  ["groupBy", "toSorted", "inert", "a look behind"],
  ["light-dark()", "cqw", "user-select", ":user-valid"],
]);

for (const file of process.argv.slice(2))
  for (const fault of faultsIn(file, readFileSync(file, "utf8"))) {
    console.error(`${file}: Safari ${OLDEST} lacks ${fault}`);
    process.exitCode = 1;
  }
