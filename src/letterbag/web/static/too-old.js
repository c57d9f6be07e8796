// Tells a browser that is too old for the page. So that any browser can run it, it is no module.

if (!(Array.prototype.at && Object.hasOwn && window.BroadcastChannel && window.HTMLDialogElement))
  document.documentElement.className = "too-old";
