// The approximation of solver/win/race.py, which explains it.

import { effect, span, sum, totals } from "./rules.js";
import { LEAST_HOPE, scaled } from "./tables.js";
import { cached, hitChances } from "./turn.js";
import { NET, turnFor } from "./valuation.js";

/** @import {Rules} from "./rules.js" */

const NEGLIGIBLE = 1e-9;

/** @param {number[]} chances */
const mean = (chances) => sum(chances.map((p, value) => p * value));
/** @param {number[]} chances */
const variance = (chances) => sum(chances.map((p, value) => p * value ** 2)) - mean(chances) ** 2;

/**
 * The chance of each loss and of each damage in a turn played for net.
 * @param {Rules} rules
 */
function oneTurn(rules) {
  const hits = hitChances(rules, rules.dice);
  const fresh = turnFor(rules, NET).before(1, []);
  const effects = totals(rules).map((total) => effect(rules, total));
  const losses = span(0, Math.max(...effects.map(({ loss }) => loss))).fill(0);
  const damage = span(0, Math.max(...effects.map(({ perHit }) => perHit)) * hits.length).fill(0);
  effects.forEach(({ loss, perHit }, index) => {
    losses[loss] += fresh.totals[index];
    hits.forEach((p, count) => (damage[perHit * count] += fresh.totals[index] * p));
  });
  return [losses, damage];
}

export const race = cached((/** @type {Rules} */ rules) => {
  const [losses, damage] = oneTurn(rules);
  const spread = variance(losses) + variance(damage);
  const power = Math.sqrt(spread / (spread + 2 * mean(losses) * mean(damage)));

  const amounts = span(0, rules.start - 1);
  /** @type {(a: number[], b: number[]) => number[]} */
  const add = (a, b) =>
    amounts.map((n) => sum(span(0, n).map((i) => (a[i] ?? 0) * (b[n - i] ?? 0))));
  const round = add(losses, damage);
  // out[k][0 for the mover, else 1][points - 1] is the chance to be out after k rounds.
  const out = [[amounts.map(() => 0), amounts.map(() => 0)]];
  let soFar = [losses, round];
  while (1 - out[out.length - 1][0][rules.start - 1] >= NEGLIGIBLE) {
    out.push(soFar.map((chances) => amounts.map((n) => 1 - sum(chances.slice(0, n + 1)))));
    soFar = soFar.map((chances) => add(chances, round));
  }

  return (/** @type {number[]} */ points) => {
    /** @type {(k: number, seat: number) => number} */
    const isOut = (k, seat) => out[k][Math.min(seat, 1)][points[seat] - 1];
    const weights = points.map((_, seat) => {
      let chance = 0;
      for (let k = 1; k < out.length; k++) {
        let last = Math.max(isOut(k, seat) - isOut(k - 1, seat), 0);
        for (let other = 0; other < points.length; other++) {
          if (other !== seat) last *= isOut(other < seat ? k : k - 1, other);
        }
        chance += last;
      }
      return chance ** power + LEAST_HOPE;
    });
    return scaled(weights);
  };
});
