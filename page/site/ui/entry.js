// The keys of a game with real dice. Each has a place of its own, whatever is due.

import { livingPoints } from "../logic/engine.js";
import { toWin } from "../state/tables.js";
import { say, t } from "../text.js";
import { chainCard } from "./bonus.js";
import { barLabel, key } from "./dock.js";
import { faceKeys } from "./faces.js";
import { hitKeys, totalKeys } from "./numbers.js";
import { turnPanel } from "./turn-panel.js";

/** @import {Board} from "../state/board.js" */
/** @import {Panel} from "./turn-panel.js" */
/** @typedef {{byTotal: boolean}} Entering How turns are entered. The mode key changes it in place. */

// The advisor fetches this module for a score or a bonus, and plays both as the counter does.
export { declineButton } from "./bonus.js";
export { roughness } from "./score.js";
export { chainCard, hitKeys };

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
  const { rules, now } = board.game;
  if (now.chainDice) return chainCard(board.game, true);
  if (showsTotals(board, state)) return { prompt: t("counter.tap_total") };
  return turnPanel(board, toWin(rules, livingPoints(now)));
}
