// Light or dark: the system's choice until the user makes one.
// It is a script of its own and touches storage last, since a browser that blocks cookies throws there.

import { $ } from "./dom.js";

const { style } = document.documentElement;

$("#look").addEventListener("click", () => {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  style.colorScheme = (style.colorScheme || system) === "dark" ? "light" : "dark";
  localStorage.look = style.colorScheme;
});
style.colorScheme = localStorage.look ?? "";
