// What keeps a press meaning what the player meant, while the page changes under it.

import { $, all } from "./dom.js";

const CONTROLS = "button, a";

let clicked; // the text of what was last clicked
let focused; // the control that last had the focus, unless the pointer has since gone elsewhere

// The second half of a double click may land on something new. And before Safari 15.5, inert does nothing.
function refuseStray(event) {
  const { target, detail: clicks } = event;
  const control = target.closest(CONTROLS);
  if (target.closest("[inert]") || (control && clicks > 1 && control.textContent !== clicked)) {
    event.preventDefault();
    event.stopPropagation();
  } else clicked = control?.textContent;
}

// When the control that had the focus goes, its successor takes it, or else the answer does.
function passFocus() {
  if (!focused || (focused.isConnected && !focused.closest("[hidden], dialog:not([open])"))) return;
  const [gone, isLost] = [focused, [focused, document.body].includes(document.activeElement)];
  focused = null;
  const isLike = (control) => control.id === gone.id && control.textContent === gone.textContent;
  const successor = all(gone.localName).find(
    (each) => isLike(each) && each.offsetParent && !each.matches(".word"),
  );
  if (isLost) (successor ?? $("#answer")).focus({ preventScroll: true });
}

export function mindPresses() {
  addEventListener("click", refuseStray, true);
  addEventListener("focusin", ({ target }) => {
    focused = target.matches(CONTROLS) ? target : null;
  });
  addEventListener("pointerdown", ({ target }) => {
    if (!focused?.contains(target)) focused = null;
  });
  const changes = { subtree: true, childList: true, attributeFilter: ["hidden", "open"] };
  new MutationObserver(passFocus).observe(document.body, changes);
}
