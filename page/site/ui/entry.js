// The keys of a game with real dice. Each has a place of its own, whatever is due.

import { areTwins } from "../logic/doubts.js";
import { effect, span, totals } from "../logic/rules.js";
import { page } from "../state/page.js";
import { turnOf } from "../state/tables.js";
import { say, t } from "../text.js";
import { chainCard } from "./bonus.js";
import { barLabel, key } from "./dock.js";
import { h } from "./dom.js";
import { valueOf } from "./forms.js";
import { faceKeys, turnPanel } from "./turn-panel.js";

/** @import {Board} from "../state/board.js" */
/** @import {Panel} from "./turn-panel.js" */
/** @typedef {{byTotal: boolean}} Entering How turns are entered. The mode key changes it in place. */

// The advisor fetches this module for a score or a bonus, and plays both as the counter does.
export { declineButton } from "./bonus.js";
export { roughness } from "./score.js";
export { chainCard };

/** Whether the turn began with its dice. It must then go on with them. @param {Board} board */
const isThrowing = ({ game: { now }, draft }) =>
  now.due === "throw" || now.due === "keep" || draft.taps.length > 0;
/** @param {Board} board @param {Entering} state */
const showsTotals = (board, state) => state.byTotal && !isThrowing(board);

/**
 * @param {Board} board @param {Entering} state
 * @param {string | false} closed The catalogue's entry for why nothing can be entered.
 */
export function entryKeys(board, state, closed) {
  const chained = board.game.now.chainDice > 0 && "counter.hits_first";
  if (state.byTotal && closed) return null; // which leaves room for the solver's dice
  if (showsTotals(board, state)) return [hitKeys(board), totalKeys(board, chained)];
  return [chained && !closed && hitKeys(board), faceKeys(board, closed || chained)];
}

/** Switches between totals and dice. @param {Board} board @param {Entering} state */
export function modeButton(board, state) {
  const toggle = () =>
    board.act(() => {
      state.byTotal = !state.byTotal;
      return say(state.byTotal ? "counter.did_by_total" : "counter.did_by_dice");
    });
  const label = t(showsTotals(board, state) ? "counter.by_dice" : "counter.by_total");
  return key("mode", barLabel("mode", label), toggle, isThrowing(board) && "counter.began_by_dice");
}

/** What is due, with advice. @param {Board} board @param {Entering} state @returns {Panel} */
export function entryPanel(board, state) {
  if (board.game.now.chainDice) return chainCard(board.game, true);
  if (showsTotals(board, state)) return { prompt: t("counter.tap_total") };
  return turnPanel(board, turnOf(board.game));
}

/** The highest totals each have a key. The rest are rare, and share a list. */
const KEYED_TOTALS = 17;

/** Both halves of a double tap count, and the second is doubted. @param {Board} board @param {string} kind @param {number} n */
function enter({ game, play }, kind, n) {
  const event = { kind, values: [n] };
  play({
    ...event,
    doubted: page.repeated && areTwins(game.entries.at(-1)?.entered.at(-1), event),
  });
}

/** @param {Board} board @param {string | false} idle As for `key`. */
function totalKeys(board, idle) {
  const { rules } = board.game;
  const lower = totals(rules).slice(0, -KEYED_TOTALS);
  const keyed = totals(rules).slice(-KEYED_TOTALS);
  const list = h(
    "select",
    {
      id: "lower",
      "aria-label": t("counter.lower"),
      disabled: Boolean(idle),
      onchange: (event) => board.play({ kind: "total", values: [Number(valueOf(event))] }),
    },
    h("option", { value: "", hidden: true, selected: true }, `<${keyed[0]}`),
    lower.reverse().map((total) => h("option", { value: total }, total)),
  );
  return h(
    "div",
    { class: "keys totals", role: "group", "aria-label": t("counter.total") },
    lower.length > 0 && list,
    keyed.map((total) => {
      const tap = () => enter(board, "total", total);
      return key(`total-${total}`, total, tap, idle, {
        class: !effect(rules, total).loss && "safe",
      });
    }),
  );
}

/** @param {Board} board */
export function hitKeys(board) {
  const { rules, now } = board.game;
  const refusal = now.chainDice ? "counter.too_many_hits" : "counter.no_chain";
  return h(
    "div",
    { class: "keys hits", role: "group", "aria-label": t("counter.hits") },
    span(0, rules.dice).map((n) => {
      const why = (!now.chainDice || n > now.chainDice) && refusal;
      const tap = () => enter(board, "hits", n);
      const label = [n, " ", h("small", {}, t(n ? "counter.hit" : "counter.hits_end", { n }))];
      return key(`hits-${n}`, label, tap, why, { "aria-keyshortcuts": !why && n });
    }),
  );
}
