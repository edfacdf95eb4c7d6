// Playing one turn to win.

import { TIE } from "./advice.js";
import { bonusFace, loss, mayDecline, sum, totals } from "./rules.js";
import { bestPlay, cached, hitChances } from "./turn.js";

/** @import {Values} from "./advice.js" */
/** @import {Rules} from "./rules.js" */
/** @typedef {(points: number[]) => number[]} Evaluate Points and chances, the mover first. */

/**
 * Read chances from the solved tables for 2, 3… players.
 * @param {Float64Array[]} tables @param {number} side The tables' starting points.
 * @returns {Evaluate}
 */
export const lookUp = (tables, side) => (points) => {
  if (points.length === 1) return [1];
  const row = points.reduce((index, each) => index * side + each - 1, 0) * points.length;
  return [...tables[points.length - 2].subarray(row, row + points.length)];
};

/**
 * The value of each state of the mover's turn, and the totals whose bonus is better declined.
 * @param {Rules} rules @param {Evaluate} evaluate @param {number[]} points
 * @returns {{values: Values, declines: (total: number) => boolean}}
 */
export function turnToWin(rules, evaluate, [own, victim, ...others]) {
  /** The mover's chance once the turn ends with the mover and the victim on these points. */
  const ending = cached((/** @type {number} */ mine, /** @type {number} */ theirs) =>
    mine > 0 ? (evaluate([theirs, ...others, mine].filter(Boolean)).at(-1) ?? 0) : 0,
  );
  /** @param {number} total */
  const taken = (total) => {
    const face = bonusFace(rules, total);
    if (!face) return ending(own - loss(rules, total), victim);
    return sum(hitChances(rules).map((p, n) => p * ending(own, Math.max(victim - face * n, 0))));
  };
  /** @param {number} total */
  const declines = (total) =>
    mayDecline(rules) && bonusFace(rules, total) > 0 && ending(own, victim) > taken(total) + TIE;
  const { prospect } = bestPlay(rules, (t) => (declines(t) ? ending(own, victim) : taken(t)));
  const safeFrom = totals(rules).findIndex((total) => !loss(rules, total));
  return {
    declines,
    values(throwsLeft, free, keptSum) {
      const ahead = prospect(throwsLeft, free, keptSum);
      return { score: -ahead.value, safe: sum(ahead.totals.slice(safeFrom)) };
    },
  };
}
