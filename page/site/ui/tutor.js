// The tutor warns of an error before it is played.

import { livingPoints } from "../logic/engine.js";
import { grade, judge } from "../logic/review.js";
import { Refusal } from "../logic/rules.js";
import { toWin } from "../state/tables.js";
import { t } from "../text.js";
import { button, notice } from "./dom.js";
import { costPhrase } from "./phrases.js";

/** @import {Event, Game} from "../logic/engine.js" */
/** @import {Board} from "../state/board.js" */

/** The decision that an event makes, if it is worse than a slip. @param {Game} game @param {Event} event */
function errorIn({ rules, now }, event) {
  const decision = judge(toWin(rules, livingPoints(now)), event, now);
  return decision && grade("win", decision.cost) !== "slip" ? decision : null;
}

/**
 * A board on which an error or a blunder is held back, until the player insists.
 * @template {Board} B @param {B} board @returns {B}
 */
export function tutored(board) {
  const { game, draft, play } = board;
  /** @type {Board["play"]} */
  const checked = (event) => {
    if (!errorIn(game, event)) play(event);
    else if (draft.stopped?.kind === event.kind) throw new Refusal("learn.tutor_waits");
    else draft.stopped = event;
  };
  return { ...board, play: checked };
}

/** @param {Board} board Without its tutor. */
export function tutorsWarning(board) {
  const [{ game, play }, { stopped }] = [board, board.draft];
  const decision = stopped && errorIn(game, stopped);
  if (!decision) return null;
  return notice(
    t(`learn.tutor_${grade("win", decision.cost)}`, { cost: costPhrase("win", decision.cost) }),
    button("anyway", t("learn.anyway"), () => play(stopped)),
  );
}
