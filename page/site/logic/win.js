// Playing one turn to win.

import { TIE, effect, mayDecline, nextOrder, taken, taking, totals } from "./rules.js";
import { cached, hitChances, mean } from "./turn.js";
import { Valuation } from "./valuation.js";

/** @import {Rules} from "./rules.js" */
/** @import {LookUp} from "./tables.js" */
/** @typedef {{rough: boolean, model?: string}} Accuracy Whether chances are approximate, and from what: "coarse" or "race". */
/** @typedef {Accuracy & {lookUp: LookUp}} ChanceSource Where the chances to win come from. */
/** @typedef {(total: number, hits: number, dice: number) => number} InChain */
/** @typedef {Valuation & Accuracy & {inChain: InChain}} TurnToWin */

/** @param {Rules} rules @param {ChanceSource} source @param {number[]} points @returns {TurnToWin} */
export function turnToWin(rules, { lookUp, ...accuracy }, points) {
  /** The mover's chance once the turn ends with that seat losing that much. */
  const after = cached((/** @type {number} */ seat, /** @type {number} */ amount) => {
    const left = taking(points, seat, amount);
    const seats = nextOrder([...points.keys()]).filter((each) => left[each]);
    return left[0] ? lookUp(seats.map((each) => left[each]))[seats.indexOf(0)] : 0;
  });
  /** @type {InChain} */
  const inChain = (total, hits, dice) => {
    const result = effect(rules, total);
    const { face, seat } = result;
    /** @param {number} more */
    const lost = (more) => Math.min(taken(result, hits + more), points[seat]);
    return mean(hitChances(rules, face && dice), (more) => after(seat, lost(more)));
  };
  const optional = totals(rules).filter((total) => mayDecline(rules) && effect(rules, total).face);
  const declined = optional.filter((t) => inChain(t, 0, 0) > inChain(t, 0, rules.dice) + TIE);
  /** @param {number} total */
  const worth = (total) => inChain(total, 0, declined.includes(total) ? 0 : rules.dice);
  return Object.assign(new Valuation(rules, "win", worth, points, declined), {
    ...accuracy,
    inChain,
  });
}
