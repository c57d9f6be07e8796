// Questions to the server. Of the questions asked through one channel, only the latest is ever answered.

export class Channel {
  #latest;

  cancel() {
    this.#latest?.abort();
  }

  // Gives {body, hints}, or {error}, or null once a later question has replaced this one.
  async ask(route, request) {
    this.cancel();
    const { signal } = (this.#latest = new AbortController());
    const post = request && {
      method: "POST",
      body: JSON.stringify(request),
      headers: { "Content-Type": "application/json" },
    };
    let answer;
    try {
      const response = await fetch(`api/${route}`, { signal, ...post });
      const body = await response.json();
      const hints = JSON.parse(response.headers.get("Letterbag-Hints") ?? "[]");
      answer = response.ok ? { body, hints } : { error: body.error };
    } catch {
      answer = { error: "The server did not answer. Is letterbag serve still running?", lost: true };
    }
    return signal.aborted ? null : answer;
  }
}
