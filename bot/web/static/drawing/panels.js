/** Draws what stands around the grid: the heading, words, hints, standings and result. */

import { byId, colourOf, fill, make, say, show } from "../elements.js";

/** @import {Result, Snapshot, Standing, Word} from "../protocol.js" */
/** @import {State} from "../state.js" */

const CONFETTI = 48;
const MANY_WORDS = 12;

/**
 * @param {State} now
 * @param {State} before
 */
export function drawPanels({ snapshot }, before) {
  if (!snapshot || snapshot === before.snapshot) return;
  byId("game").hidden = false;
  drawHeading(snapshot);
  drawWords(snapshot);
  drawHints(snapshot);
  byId("nobody").hidden = snapshot.standings.length > 0;
  fill(byId("standings"), snapshot.standings.map(standingItem));
  drawResult(snapshot.result);
  if (snapshot.result && before.snapshot?.grid === snapshot.grid && !before.snapshot.result) {
    presentResult(snapshot.result);
  }
}

/** @param {Snapshot} snapshot */
function drawHeading({ title, subtitle, closesAt, canSwitch, grid }) {
  document.title = say("tab_title", { title });
  show("title", title);
  show("subtitle", subtitle);
  // The browser's region knows whether a clock has 24 hours, but the words must be the page's.
  const { lang } = document.documentElement;
  const locale = navigator.languages.find((tag) => tag.split("-")[0] === lang) ?? lang;
  const when = new Date((closesAt ?? 0) * 1000).toLocaleString(locale, {
    weekday: "long",
    hour: "numeric",
    minute: "2-digit",
  });
  show("closes", closesAt ? say("closes", { when }) : "");
  byId("grids").hidden = !canSwitch;
  byId("channel-grid").setAttribute("aria-pressed", String(grid === "channel"));
  byId("own-grid").setAttribute("aria-pressed", String(grid === "own"));
}

/** @param {Snapshot} snapshot */
function drawWords({ words, progress, bonus }) {
  show("progress", progress);
  const found = words.filter((word) => word.order !== null).length;
  fill(
    byId("meter"),
    words.map((_, index) => make("span", { "--colour": colourOf(index < found ? index : null) })),
  );
  const hasClues = words.some((word) => word.clue);
  byId("words").classList.toggle("clues", hasClues);
  byId("words").classList.toggle("many", words.length > MANY_WORDS);
  fill(byId("words"), words.map(wordItem));
  byId("bonus-words").hidden = bonus.length === 0;
  fill(
    byId("bonus"),
    bonus.map(({ text, finder }) =>
      make("li", { class: "word bonus" }, make("bdi", {}, text), " ", make("small", {}, finder)),
    ),
  );
}

/**
 * @param {Word} word
 * @param {number} index
 */
function wordItem({ state, order, length, text, clue, initial, finder, spoken }, index) {
  const dots = Array.from({ length: length - initial.length }, () => make("i", {}));
  const parts = [
    clue && make("span", { class: "clue" }, clue),
    text ? make("bdi", {}, text) : make("span", { class: "blanks" }, initial, ...dots),
    (finder || !text) && make("small", {}, finder || String(length)),
  ].filter((part) => typeof part !== "string" && typeof part !== "boolean");
  for (const part of parts) part.setAttribute("aria-hidden", "true");
  return make(
    "li",
    { class: `word ${state}`, "--colour": colourOf(order) },
    ...parts,
    make("span", { id: `word-${index}`, class: "spoken" }, spoken),
  );
}

/** @param {Snapshot} snapshot */
function drawHints({ hints }) {
  byId("hint").hidden = !hints;
  show("hint-text", hints?.text ?? "");
  if (!hints) return;
  byId("hint").setAttribute("aria-label", hints.label);
  byId("hint").setAttribute("aria-disabled", String(hints.left === 0));
  show("hints-left", String(hints.left));
  show("hint-warning", hints.warning);
}

/** @param {Standing} standing */
function standingItem({ rank, name, words, detail, me }) {
  return make(
    "li",
    { "data-rank": rank, ...(me && { "aria-current": "true" }) },
    make("span", { class: "rank" }, rank),
    make("div", {}, make("bdi", {}, name), make("small", {}, detail)),
    make("b", {}, words),
  );
}

/** @param {Result | null} result */
function drawResult(result) {
  byId("result").hidden = !result;
  if (!result) return;
  show("result-heading", result.heading);
  show("result-note", result.note);
  fill(
    byId("figures"),
    result.figures.map(({ value, label }) =>
      make("div", {}, make("dt", {}, label), make("dd", {}, value)),
    ),
  );
  fill(
    byId("squares"),
    result.squares.map((kind) => make("span", { class: kind })),
  );
  byId("share").hidden = !result.offers.includes("share");
  byId("go-own").hidden = !result.offers.includes("own");
  byId("another").hidden = !result.offers.includes("another");
}

/**
 * For a result that came while the player was watching.
 * @param {Result} result
 */
function presentResult({ complete }) {
  byId("result-heading").focus({ preventScroll: true });
  byId("result").scrollIntoView({ block: "nearest" });
  if (!complete) return;
  const pieces = Array.from({ length: CONFETTI }, (_, index) =>
    make("i", { "--colour": colourOf(index), "--x": Math.random(), "--lag": Math.random() }),
  );
  byId("confetti").replaceChildren(...pieces);
}
