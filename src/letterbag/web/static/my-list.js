// The visitor's own word list, which is stored nowhere but in this browser.

// {token, name, file, layout, column, encoding, report}. The server knows the list only by its token.
export let myList = null;

export const newToken = () =>
  [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

const otherTabs = new BroadcastChannel("my list");

export function onListChange(listener) {
  otherTabs.onmessage = () => loadList().then(listener);
}

export async function loadList() {
  myList = (await inStore("readonly", (store) => store.get("mine")).catch(() => null)) ?? null;
}

// Gives false where the browser refuses to store it. It then lasts until the page is closed.
export async function storeList(list) {
  myList = list;
  const storing = inStore("readwrite", (store) => (list ? store.put(list, "mine") : store.delete("mine")));
  try {
    await storing;
  } catch {
    return false;
  }
  otherTabs.postMessage("changed");
  return true;
}

function inStore(mode, act) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("letterbag");
    opening.onupgradeneeded = () => opening.result.createObjectStore("lists");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("lists", mode);
      const request = act(transaction.objectStore("lists"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  });
}
