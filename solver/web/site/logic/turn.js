// The odds of a chain, and the best turn for any worth of the totals.

import { TIE } from "./advice.js";
import { FACES, chainDiceAfter, span, subsets, sum, totals } from "./rules.js";

/** @import {Dice, Rules} from "./rules.js" */
/** @typedef {{value: number, totals: number[]}} Prospect The chances follow `totals(rules)`. */

/** Chains of this many hits put anyone out, and stand for all longer ones. */
const MOST_HITS = 100;
/** A keep is coded as its count times this, plus its sum. */
const COUNT = 64;

/**
 * A function that remembers its results.
 * @template {unknown[]} A @template T
 * @param {(...args: A) => T} compute
 * @returns {(...args: A) => T}
 */
export function cached(compute) {
  const known = new Map();
  return (...args) => {
    const key = JSON.stringify(args);
    if (!known.has(key)) known.set(key, compute(...args));
    return known.get(key);
  };
}

/** @type {(count: number) => {dice: Dice, chance: number}[]} */
const throws = cached((count) => {
  if (count === 0) return [{ dice: [], chance: 1 }];
  return throws(count - 1).flatMap(({ dice, chance }) =>
    FACES.slice(0, dice.at(-1)).map((face) => {
      const alike = 1 + dice.filter((die) => die === face).length;
      return { dice: [...dice, face], chance: (chance * count) / (6 * alike) };
    }),
  );
});

/** The keeps that each throw offers, in the order in which they win ties. */
const offers = cached((/** @type {number} */ count, /** @type {boolean} */ forced) =>
  throws(count).map(({ dice, chance }) => {
    const keeps = (forced ? [dice] : subsets(dice)).map((keep) => keep.length * COUNT + sum(keep));
    return { chance, keeps: [...new Set(keeps)].sort((a, b) => b - a) };
  }),
);

/** The chance of 0, 1, 2… hits in a chain. */
export const hitChances = cached((/** @type {Rules} */ rules) => {
  const ended = new Array(MOST_HITS + 1).fill(0);
  const going = ended.map(() => new Array(rules.dice + 1).fill(0));
  going[0][rules.dice] = 1;
  for (let soFar = 0; soFar < MOST_HITS; soFar++) {
    going[soFar].forEach((reach, count) => {
      for (const { dice, chance } of reach ? throws(count) : []) {
        const hits = dice.filter((die) => die === 1).length;
        const next = chainDiceAfter(rules, count, hits);
        if (next && soFar + hits < MOST_HITS) going[soFar + hits][next] += reach * chance;
        else ended[Math.min(soFar + hits, MOST_HITS)] += reach * chance;
      }
    });
  }
  return ended;
});

/**
 * The play that maximises the expected worth of the total, solved state by state on demand.
 * @param {Rules} rules @param {(total: number) => number} worth
 */
export function bestPlay(rules, worth) {
  const all = totals(rules);
  /** @type {(left: number, free: number, keptSum: number) => Prospect} */
  const prospect = cached((left, free, keptSum) => {
    if (!free) return { value: worth(keptSum), totals: all.map((t) => Number(t === keptSum)) };
    /** @type {Prospect[]} */
    const after = [];
    for (const count of span(left > 1 ? 1 : free, free)) {
      for (const gain of span(count, 6 * count)) {
        const rest = free - count;
        after[count * COUNT + gain] = prospect(Math.min(left - 1, rest), rest, keptSum + gain);
      }
    }
    const chosen = after.map(() => 0);
    for (const { chance, keeps } of offers(free, left === 1)) {
      let best = keeps[0];
      for (const keep of keeps) if (after[keep].value > after[best].value + TIE) best = keep;
      chosen[best] += chance;
    }
    const mean = { value: 0, totals: all.map(() => 0) };
    chosen.forEach((chance, keep) => {
      mean.value += chance * after[keep].value;
      if (chance) after[keep].totals.forEach((p, index) => (mean.totals[index] += chance * p));
    });
    return mean;
  });
  return { prospect, fresh: prospect(Math.min(rules.throws, rules.dice), rules.dice, 0) };
}
