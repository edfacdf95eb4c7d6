// The keys of a game with real dice. Each has a place of its own, whatever is due.

import { diceDue, livingPoints } from "../logic/engine.js";
import { freshDraft } from "../state/board.js";
import { toWin } from "../state/tables.js";
import { t } from "../text.js";
import { chainCard } from "./bonus.js";
import { barLabel, key, toggling } from "./dock.js";
import { faceKeys, surplusNotice } from "./faces.js";
import { doubledNotice, hitKeys, totalKeys } from "./numbers.js";
import { turnPanel } from "./turn-panel.js";

/** @import {Moment} from "../logic/engine.js" */
/** @import {Board, Draft} from "../state/board.js" */
/** @import {Panel} from "./turn-panel.js" */
/**
 * @typedef {object} Entering Changed in place.
 * @property {boolean} byTotal
 * @property {number | null} doubled The index of an event that came from a double tap.
 * @property {Draft} draft
 */

/** A turn that began with its dice goes on with them. @param {Moment} now */
const isThrowing = ({ due }) => due === "throw" || due === "keep";
/** @param {Entering} state @param {Moment} now */
const showsTotals = (state, now) => state.byTotal && !isThrowing(now);

/**
 * @param {Board} board @param {Entering} state
 * @param {string | false} closed The catalogue's entry for why nothing can be entered.
 */
export function entryKeys(board, state, closed) {
  const { rules, now } = board.game;
  const chained = now.chainDice > 0 && "counter.hits_first";
  if (state.byTotal && closed) return null; // which leaves room for the solver's dice
  if (showsTotals(state, now)) {
    return [hitKeys(board, state, false), totalKeys(board, state, chained)];
  }
  const idle = closed || chained || (now.due === "keep" && "page.confirm_first");
  return [hitKeys(board, state, closed), faceKeys(board, idle ? 0 : diceDue(rules, now), idle)];
}

/** Switches between totals and dice. @param {Board} board @param {Entering} state */
export function modeButton({ game: { now }, draft, act }, state) {
  const toggle = () =>
    act(() => {
      state.byTotal = !state.byTotal;
      Object.assign(draft, freshDraft());
      return t(state.byTotal ? "counter.did_by_total" : "counter.did_by_dice");
    });
  const label = t(showsTotals(state, now) ? "counter.by_dice" : "counter.by_total");
  const idle = isThrowing(now) && "counter.began_by_dice";
  return key("mode", barLabel("mode", label), toggling(toggle), idle);
}

/** What is due, with advice. @param {Board} board @param {Entering} state @returns {Panel} */
export function entryPanel(board, state) {
  const { rules, now } = board.game;
  if (now.chainDice) return chainCard(board.game, true);
  return showsTotals(state, now) ? {} : turnPanel(board, toWin(rules, livingPoints(now)));
}

/** Taps that may have been slips. @param {Board} board @param {Entering} state */
export const slips = (board, state) => surplusNotice(board) ?? doubledNotice(board, state);
