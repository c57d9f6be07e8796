// Text that the browser keeps. One that blocks cookies, or is full, keeps none.

function storageIn(name) {
  return {
    get(key) {
      try {
        return window[name].getItem(key);
      } catch {
        return null;
      }
    },
    // Gives whether it was kept.
    set(key, text) {
      try {
        window[name].setItem(key, text);
        return true;
      } catch {
        return false;
      }
    },
  };
}

export const [forGood, forThisTab] = ["localStorage", "sessionStorage"].map(storageIn);
