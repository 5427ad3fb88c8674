/** Talks to the server: one stream of snapshots, and a request for each thing the player does. */

import { accept, secret, state, update } from "./state.js";

/** @import {Answer, Dismissal} from "./protocol.js" */

/** The server sends something every 15 seconds, so a longer silence means that the line is dead. */
const SILENCE_MS = 40_000;
const ANSWER_MS = 10_000;
const LONGEST_RETRY_MS = 8000;

/** @type {Record<number, Dismissal | undefined>} */
const DISMISSALS = { 401: "dead", 421: "elsewhere" };

// In a header, the secret stays out of the logs of any proxy on the way.
const headers = { Authorization: `Bearer ${encodeURIComponent(secret)}` };

let following = new AbortController();
let isSending = false;

/** @type {(ms: number) => Promise<void>} */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export const isDismissed = () => !["connecting", "online", "offline"].includes(state.connection);

export function disconnect() {
  following.abort();
}

/** Follows the round until `disconnect`, and comes back by itself after any break. */
export async function connect() {
  disconnect();
  following = new AbortController();
  const { signal } = following;
  for (let delay = 500; ; delay = Math.min(delay * 2, LONGEST_RETRY_MS)) {
    await readStream(signal).catch(() => {});
    if (signal.aborted || isDismissed() || state.snapshot?.open === false) return;
    if (state.connection === "online") delay = 500;
    update({ connection: "offline" });
    // By chance, so that a restart is not met by every page at once.
    await pause(delay * (0.5 + Math.random()));
    if (signal.aborted) return;
  }
}

/**
 * EventSource cannot send a header, so this reads the events itself.
 * @param {AbortSignal} stopped
 */
async function readStream(stopped) {
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  stopped.addEventListener("abort", abort, { signal: attempt.signal });
  let silence = setTimeout(abort, SILENCE_MS);
  try {
    const response = await request("events", { signal: attempt.signal });
    if (!response.ok || !response.body) return;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unread = "";
    let count = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(silence);
      silence = setTimeout(abort, SILENCE_MS);
      const lines = (unread + chunk.value).split("\n");
      unread = lines.pop() ?? "";
      for (const line of lines) {
        if (line.startsWith("data:")) takeEvent(JSON.parse(line.slice(5)), count++ === 0);
      }
    }
  } finally {
    clearTimeout(silence);
    abort();
  }
}

/**
 * @param {import("./protocol.js").Snapshot | {dismissal: Dismissal}} event
 * @param {boolean} isFirst
 */
function takeEvent(event, isFirst) {
  if ("dismissal" in event) return update({ connection: event.dismissal });
  accept(event, isFirst);
  if (state.connection !== "online") update({ connection: "online" });
  sendDrags();
}

/** Sends the waiting drags in order. Sending one twice is harmless: a word counts once. */
export async function sendDrags() {
  if (isSending) return;
  isSending = true;
  for (let drag = state.unsent[0]; drag && !isDismissed(); drag = state.unsent[0]) {
    const answer = await ask("drag", drag.line, drag.grid);
    if (answer) {
      // Offline, the player could not see the misses add up, so this one is sent after the wait.
      const isKept = drag.blind && answer.verdict === "throttled";
      update({
        unsent: state.unsent.slice(isKept ? 0 : 1),
        message: { ...answer, ...(drag.grid === state.snapshot?.grid && { line: drag.line }) },
        waitUntil: Date.now() + (answer.seconds ?? 0) * 1000,
      });
      if (isKept) await pause((answer.seconds || 1) * 1000);
    } else if (state.connection === "online") {
      await pause(1000);
    } else {
      break; // The next snapshot starts this again.
    }
  }
  isSending = false;
}

/**
 * @param {"drag" | "hint" | "share" | "another"} action
 * @param {unknown} [body]
 * @returns {Promise<Answer | null>} Nothing, if the server did not take it.
 */
export async function ask(action, body, grid = state.snapshot?.grid ?? null) {
  try {
    const options = { method: "POST", body: JSON.stringify(body) };
    const response = await request(
      action,
      { ...options, signal: AbortSignal.timeout(ANSWER_MS) },
      grid,
    );
    if (!response.ok && response.status !== 400) return null;
    /** @type {Answer} */
    const answer = await response.json();
    if (answer.snapshot) accept(answer.snapshot);
    return answer;
  } catch {
    if (state.connection === "online") {
      update({ connection: "offline" });
      connect();
    }
    return null;
  }
}

/**
 * @param {string} path
 * @param {RequestInit} options
 */
async function request(path, options, grid = state.grid ?? state.snapshot?.grid ?? null) {
  const response = await fetch(grid ? `${path}?grid=${grid}` : path, { ...options, headers });
  const dismissal = DISMISSALS[response.status];
  if (dismissal) update({ connection: dismissal });
  return response;
}
