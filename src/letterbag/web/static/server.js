// The one way that the page asks the server. A question stays open until it is answered, replaced or cancelled,
// so "Try again" has only to send the open ones again.

import { action, notice, trouble } from "./answer.js";
import { labels } from "./fields.js";
import { game } from "./games.js";
import { tableOf } from "./kinds.js";
import { myList } from "./my-list.js";
import { amend, state } from "./state.js";

const PATIENCE = 3000; // milliseconds
const [NO_KEY, LIST_NOT_HELD] = [403, 410];
const SLOW = "The server has not answered yet. It may be busy, or stuck.";
const STOPPED = "The server cannot be reached. Is letterbag serve still running?";
const BROKEN = "The server met a fault of its own.";

const open = new Map(); // by line

// `answered` gets the answer with its hints, and `refused` a message, with any choices. A question replaces
// an open one on its `line`. One that the user would miss says `what` it is. `file` goes as the body.
// If the key of the state that its answer `replaces` has changed meanwhile, the user is first asked.
export function ask({
  route,
  line = route,
  refused = (error) => notice(error),
  replaces,
  again,
  ...question
}) {
  const { since, fault } = open.get(line) ?? {}; // a server that was slow is slow still
  const list = state.list && myList ? myList.token : null;
  const request = { game: game().name, list, labels: labels(), ...question.request };
  const answered = replaces ? unlessChanged(replaces, question.answered, again) : question.answered;
  outdate(line);
  open.set(line, { ...question, route, line, request, answered, refused, since, fault });
  send(open.get(line));
}

// Its answer is no longer wanted, and another question is about to take its place.
export const outdate = (line) => open.get(line)?.sending.abort();

function unlessChanged(key, answered, again) {
  const [before, table] = [state[key], tableOf(state)];
  return (reply) => {
    if (tableOf(state) !== table)
      return notice("What you pasted or opened came back after you had left its game.");
    if (state[key] === before) return answered(reply);
    const use = action("Use it now", again ?? (() => answered(reply)));
    notice("What you pasted or opened came back after the board had changed. ", use);
  };
}

export function cancel(...lines) {
  for (const line of lines) {
    outdate(line);
    open.delete(line);
  }
  report();
}

export function sendList(list, handlers) {
  const { token, name, layout, column, encoding, file } = list;
  const request = { token, name, layout, column, encoding };
  ask({ route: "list_file", request, file, what: "My list", ...handlers });
}

async function send(question) {
  question.sending?.abort();
  question.sending = new AbortController();
  question.since ??= performance.now();
  setTimeout(report, question.since + PATIENCE + 10 - performance.now());
  const { signal } = question.sending;
  const { status, body, fault } = await post(question, signal);
  if (signal.aborted) return;
  question.fault = status === NO_KEY ? body.error : fault;
  question.needsList = status === LIST_NOT_HELD;
  if (question.needsList) return offerList();
  if (question.fault) return report();
  cancel(question.line);
  if (body.error) question.refused(body.error);
  else if (body.is_question) question.refused(body.hints[0], body.choices[0]);
  else question.answered(body);
}

async function post({ route, request, file }, signal) {
  const text = JSON.stringify(request);
  const headers = file
    ? { "Letterbag-Request": encodeURIComponent(text) }
    : { "Content-Type": "application/json" };
  try {
    const response = await fetch(`api/page/${route}`, {
      method: "POST",
      body: file ?? text,
      headers,
      signal,
    });
    if (response.status >= 500) return { fault: BROKEN };
    const hints = JSON.parse(response.headers.get("Letterbag-Hints") ?? "[]");
    return { status: response.status, body: { ...(await response.json()), hints } };
  } catch {
    return { fault: STOPPED };
  }
}

// The server holds My list only in memory, and so may have let it go.
function offerList() {
  const waiting = () => [...open.values()].filter((question) => question.needsList);
  const answered = () => {
    for (const question of waiting()) {
      question.request.list = myList?.token;
      send(question);
    }
  };
  const refused = (error) => {
    for (const question of waiting()) {
      cancel(question.line);
      question.refused(error);
    }
  };
  if (myList && !open.has("offer")) sendList(myList, { line: "offer", what: null, answered, refused });
}

function report() {
  const questions = [...open.values()];
  const troubled = questions.filter(({ fault, since }) => fault || performance.now() - since >= PATIENCE);
  if (!troubled.length) return trouble();
  const missed = troubled.filter((question) => question.what);
  const waiting = missed.length
    ? ` Still waiting: ${[...new Set(missed.map(({ what }) => what))].join(", ")}.`
    : "";
  trouble(
    (troubled.find((question) => question.fault)?.fault ?? SLOW) + waiting,
    action("Try again", tryAgain),
    missed.length > 0 && action("Never mind", () => drop(missed)),
  );
}

function drop(questions) {
  cancel(...questions.map(({ line }) => line));
  amend({}); // shows the page afresh, without what was waiting on them
}

function tryAgain() {
  for (const question of open.values()) send(Object.assign(question, { since: null, fault: null }));
  report();
}
