// Light or dark: the system's choice until the user makes one.

import { $ } from "./dom.js";

const root = document.documentElement;
if (localStorage.look) root.dataset.look = localStorage.look;

$("#look").addEventListener("click", () => {
  const dark = root.dataset.look
    ? root.dataset.look === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.look = localStorage.look = dark ? "light" : "dark";
});
