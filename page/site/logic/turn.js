// The odds of a chain, and the best turn for any worth of the totals.

import { FACES, TIE, chainDiceAfter, countOf, span, subsets, sum, totals } from "./rules.js";

/** @import {Dice, Rules} from "./rules.js" */
/**
 * @typedef {object} Prospect
 * @property {number} value
 * @property {boolean} doomed Whether it is sure to put the player out. That loses a tie.
 * @property {number} net It breaks any tie that is left.
 * @property {number[]} totals Chances, in the order of `totals(rules)`.
 */

/** Chains of this many hits put anyone out, and stand for all longer ones. */
const MOST_HITS = 100;
/** A keep is coded as its count times this, plus its sum. */
const COUNT = 64;

/**
 * A function that remembers its latest results.
 * @template {unknown[]} A @template T
 * @param {(...args: A) => T} compute
 * @returns {(...args: A) => T}
 */
export function cached(compute, most = Infinity) {
  const known = new Map();
  return (...args) => {
    const key = JSON.stringify(args);
    if (!known.has(key)) {
      const result = compute(...args);
      if (known.size >= most) known.clear();
      known.set(key, result);
    }
    return known.get(key);
  };
}

/** @type {(count: number) => {dice: Dice, chance: number}[]} */
export const throws = cached((count) => {
  if (count === 0) return [{ dice: [], chance: 1 }];
  return throws(count - 1).flatMap(({ dice, chance }) =>
    FACES.slice(0, dice.at(-1)).map((face) => {
      const alike = 1 + countOf(dice, face);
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

/** The chance of each number of hits in one throw. */
const hitsInOne = cached((/** @type {number} */ count) => {
  const chances = span(0, count).fill(0);
  for (const { dice, chance } of throws(count)) chances[countOf(dice, 1)] += chance;
  return chances;
});

/** The chance of 0, 1, 2… more hits in a chain that is about to throw so many dice. */
export const hitChances = cached((/** @type {Rules} */ rules, /** @type {number} */ dice) => {
  const ended = span(0, MOST_HITS).fill(0);
  const going = ended.map(() => span(0, rules.dice).fill(0));
  going[0][dice] = 1;
  for (let soFar = 0; soFar < MOST_HITS; soFar++) {
    going[soFar].forEach((reach, count) => {
      (reach ? hitsInOne(count) : []).forEach((chance, hits) => {
        const next = chainDiceAfter(rules, count, hits);
        if (next && soFar + hits < MOST_HITS) going[soFar + hits][next] += reach * chance;
        else ended[Math.min(soFar + hits, MOST_HITS)] += reach * chance;
      });
    });
  }
  return ended.slice(0, ended.findLastIndex(Boolean) + 1);
});

/** The mean of something over a list of chances. @param {number[]} chances @param {(index: number) => number} of */
export const mean = (chances, of) => chances.reduce((all, p, i) => (p ? all + p * of(i) : all), 0);

/** Above 0 if the first is better. @param {Prospect} a @param {Prospect} b */
export function advantage(a, b) {
  if (Math.abs(a.value - b.value) > TIE) return a.value - b.value;
  if (a.doomed !== b.doomed) return a.doomed ? -1 : 1;
  return Math.abs(a.net - b.net) > TIE ? b.net - a.net : 0;
}

/**
 * The play that maximises the expected worth of the total, solved state by state on demand.
 * @param {Rules} rules @param {(total: number) => Omit<Prospect, "totals">} ending
 */
export function bestPlay(rules, ending) {
  const all = totals(rules);
  /** @type {Map<number, Prospect>} */
  const known = new Map();

  /** @param {number} throwsLeft @param {number} free @param {number} keptSum @returns {Prospect} */
  function prospect(throwsLeft, free, keptSum) {
    const left = Math.min(throwsLeft, free);
    const key = (left * COUNT + free) * COUNT + keptSum;
    let found = known.get(key);
    if (!found) known.set(key, (found = free ? solve(left, free, keptSum) : finished(keptSum)));
    return found;
  }

  /** @param {number} total */
  function finished(total) {
    return { ...ending(total), totals: all.map((t) => Number(t === total)) };
  }

  /** @param {number} left @param {number} free @param {number} keptSum */
  function solve(left, free, keptSum) {
    /** @type {Prospect[]} */
    const after = [];
    for (let count = left > 1 ? 1 : free; count <= free; count++) {
      for (let gain = count; gain <= 6 * count; gain++) {
        after[count * COUNT + gain] = prospect(left - 1, free - count, keptSum + gain);
      }
    }
    const chosen = after.map(() => 0);
    for (const { chance, keeps } of offers(free, left === 1)) {
      let best = keeps[0];
      for (const keep of keeps) if (advantage(after[keep], after[best]) > 0) best = keep;
      chosen[best] += chance;
    }
    const result = { value: 0, doomed: true, net: 0, totals: all.map(() => 0) };
    chosen.forEach((chance, keep) => {
      if (!chance) return;
      result.value += chance * after[keep].value;
      result.doomed &&= after[keep].doomed;
      result.net += chance * after[keep].net;
      after[keep].totals.forEach((p, index) => (result.totals[index] += chance * p));
    });
    return result;
  }

  return prospect;
}
