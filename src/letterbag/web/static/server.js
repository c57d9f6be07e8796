// Questions to the server. Of the questions asked through one channel, only the latest is ever answered.

import { all } from "./dom.js";

// By option, the label of its control, so that the server's messages can name it.
function labels() {
  const labelOf = (control) => (control.previousSibling ?? control.nextSibling).textContent.trim();
  const controls = all("label:not(#prefer[hidden]) > [data-option]");
  return new URLSearchParams(controls.map((control) => [control.dataset.option, labelOf(control)]));
}

export class Channel {
  #latest;

  cancel() {
    this.#latest?.abort();
  }

  // Gives {body, hints, best}, or {error}, or null once a later question has replaced this one.
  async ask(route, request) {
    this.cancel();
    this.#latest = new AbortController();
    const { signal } = this.#latest;
    const post = request && {
      method: "POST",
      body: JSON.stringify(request),
      headers: { "Content-Type": "application/json", "Letterbag-Labels": labels() },
    };
    let answer;
    try {
      const response = await fetch(`api/${route}`, { signal, ...post });
      const body = await response.json();
      const listed = (name) => JSON.parse(response.headers.get(`Letterbag-${name}`) ?? "[]");
      answer = response.ok ? { body, hints: listed("Hints"), best: listed("Best") } : { error: body.error };
    } catch {
      answer = { error: "The server did not answer. Is letterbag serve still running?", lost: true };
    }
    return signal.aborted ? null : answer;
  }
}
