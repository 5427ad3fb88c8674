/** Joins the parts: input and the connection change the state, and drawing follows it. */

import { ask, connect, disconnect, isDismissed, sendDrags } from "./connection.js";
import { drawGrid } from "./drawing/grid.js";
import { drawPanels } from "./drawing/panels.js";
import { drawClocks, drawStatus } from "./drawing/status.js";
import { byId, say } from "./elements.js";
import { listenForLines } from "./selecting.js";
import { secret, state, update, watch } from "./state.js";

/** @import {GridName} from "./protocol.js" */
/** @import {State} from "./state.js" */

const hintDialog = /** @type {HTMLDialogElement} */ (byId("hint-dialog"));
let isAsking = false;

/**
 * One at a time, so that a double tap does not spend two hints.
 * @param {"hint" | "share" | "another"} action
 */
async function press(action) {
  if (isAsking) return;
  isAsking = true;
  const answer = await ask(action);
  isAsking = false;
  if (answer?.secret) location.replace(`#${answer.secret}`);
  else update({ message: answer ?? { kind: "note", text: say("not_sent") } });
}

/** @param {GridName} grid */
function switchTo(grid) {
  update({ grid, message: null });
  connect();
}

/**
 * Tells of what happened elsewhere: a find that was not dragged here, or the end of the round.
 * @param {State} now
 * @param {State} before
 */
function tellNews({ snapshot, unsent }, { snapshot: old }) {
  if (!snapshot || snapshot === old || snapshot.grid !== old?.grid) return;
  const known = new Set(old.words.filter((word) => word.line).map((word) => word.text));
  // While a drag is under way, its verdict will tell of the player's own find.
  const told = unsent.length ? ["theirs"] : ["theirs", "mine"];
  const news = snapshot.words.find((word) => told.includes(word.state) && !known.has(word.text));
  if (news) update({ message: { kind: "note", text: news.spoken } });
  else if (old.open && !snapshot.open) update({ message: null });
}

/**
 * @param {State} now
 * @param {State} before
 */
function buzzAtFind({ message }, before) {
  const scores = message !== before.message && ["found", "bonus"].includes(message?.kind ?? "");
  if (scores && !matchMedia("(prefers-reduced-motion)").matches) navigator.vibrate?.(15);
}

/** @param {State} now */
function withdrawHintOffer({ snapshot }) {
  if (!snapshot?.hints || isDismissed()) hintDialog.close();
}

function tick() {
  drawClocks(state);
  if (state.message?.kind === "wait" && Date.now() > state.waitUntil) {
    update({ message: { kind: "note", text: say("wait_over") } });
  }
}

/** A tab that nobody sees holds no connection. */
function followWhileVisible() {
  if (document.hidden) disconnect();
  else if (!isDismissed()) connect();
}

watch(withdrawHintOffer); // First, since nothing behind a dialog can take the focus.
watch(drawGrid);
watch(drawPanels);
watch(drawStatus);
watch(tellNews);
watch(buzzAtFind);
setInterval(tick, 250);

listenForLines((line) => {
  if (!state.snapshot) return;
  const drag = { grid: state.snapshot.grid, line, blind: state.connection !== "online" };
  update({ unsent: [...state.unsent, drag], message: null });
  sendDrags();
});

byId("hint").onclick = () => {
  const hints = state.snapshot?.hints;
  if (hints?.warning && hints.left) hintDialog.showModal();
  else press("hint");
};
byId("take-hint").onclick = () => press("hint");
byId("help").onclick = () => /** @type {HTMLDialogElement} */ (byId("help-dialog")).showModal();
byId("share").onclick = () => press("share").then(() => byId("result-heading").focus());
byId("another").onclick = () => press("another");
byId("channel-grid").onclick = () => switchTo("channel");
byId("own-grid").onclick = () => switchTo("own");
byId("go-own").onclick = () => {
  switchTo("own");
  byId("own-grid").focus({ preventScroll: true }); // The pressed button is about to go.
  scrollTo(0, 0);
};
byId("resume").onclick = () => location.reload();

addEventListener("hashchange", () => location.reload());
addEventListener("online", followWhileVisible);
addEventListener("offline", () => {
  if (state.connection === "online" && state.snapshot?.open) update({ connection: "offline" });
});
document.addEventListener("visibilitychange", followWhileVisible);

if (secret) connect();
else update({ connection: "dead" });
