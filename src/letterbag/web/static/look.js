// Light or dark: the system's choice until the user makes one. It is no module, so that it runs before any paint.

{
  const [{ dataset }, system] = [document.documentElement, matchMedia("(prefers-color-scheme: dark)")];
  let chosen;
  const show = () => {
    dataset.look = chosen ?? (system.matches ? "dark" : "light");
  };
  system.onchange = show;
  addEventListener("click", ({ target }) => {
    if (target.id !== "look") return;
    chosen = dataset.look === "dark" ? "light" : "dark";
    show();
    try {
      localStorage.look = chosen;
    } catch {}
  });
  try {
    chosen = localStorage.look;
  } catch {} // a browser that blocks cookies has no storage either
  show();
}
