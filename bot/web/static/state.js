/** All that the page knows. Input and the connection change it; drawing follows it. */

/** @import {Answer, Cell, Dismissal, GridName, Line, Snapshot} from "./protocol.js" */

/**
 * @typedef {{grid: GridName, line: Line, blind: boolean}} Drag A blind one was made offline.
 * @typedef {Pick<Answer, "kind" | "text"> & {line?: Line}} Message
 *
 * @typedef {object} State
 * @property {"connecting" | "online" | "offline" | Dismissal} connection
 * @property {GridName | null} grid The one that the player chose, if they did.
 * @property {Snapshot | null} snapshot
 * @property {number} receivedAt When the snapshot came, in milliseconds.
 * @property {Cell | null} anchor The first end, while the second is still to be chosen.
 * @property {Line | null} selection
 * @property {Drag[]} unsent Drags with no verdict yet, oldest first.
 * @property {Message | null} message
 * @property {number} waitUntil When the throttle lifts, in milliseconds.
 */

export const secret = location.hash.slice(1);

/** @type {State} */
export let state = {
  connection: "connecting",
  grid: null,
  snapshot: null,
  receivedAt: 0,
  anchor: null,
  selection: null,
  unsent: [],
  message: null,
  waitUntil: 0,
  ...recall(),
};

/** @type {((now: State, before: State) => void)[]} */
const watchers = [];

/** @param {(now: State, before: State) => void} watcher */
export function watch(watcher) {
  watchers.push(watcher);
}

/** @param {Partial<State>} changes */
export function update(changes) {
  const before = state;
  state = { ...state, ...changes };
  if (state.unsent !== before.unsent || state.grid !== before.grid) remember();
  for (const watcher of watchers) watcher(state, before);
}

/**
 * Snapshots come both by the stream and with answers, so an older one may come last.
 * @param {Snapshot} snapshot
 * @param {boolean} [isFirst] Of its stream. After a restart, serials begin again.
 */
export function accept(snapshot, isFirst) {
  if (state.grid && snapshot.canSwitch && snapshot.grid !== state.grid) return;
  if (!isFirst && state.snapshot && snapshot.serial < state.snapshot.serial) return;
  const moot = !snapshot.open || snapshot.grid !== state.snapshot?.grid;
  update({ snapshot, receivedAt: Date.now(), ...(moot && { anchor: null, selection: null }) });
}

export function gridSize() {
  const letters = state.snapshot?.letters ?? [];
  return { rows: letters.length, columns: letters[0]?.length ?? 0 };
}

/** Keeps what a reload must not lose, for as long as the tab lives. */
function remember() {
  try {
    sessionStorage.setItem(secret, JSON.stringify({ grid: state.grid, unsent: state.unsent }));
  } catch {
    // A browser that blocks storage can still play.
  }
}

/** @returns {Partial<State>} */
function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(secret) ?? "{}");
  } catch {
    return {};
  }
}
