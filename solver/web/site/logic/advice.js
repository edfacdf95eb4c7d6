// Ranking the keeps of a position, from the value of the state that each leads to.

import { isForced, ordered, subsets, sum } from "./rules.js";

/** @import {Dice, Position, Rules} from "./rules.js" */
/**
 * What a state is worth. The lowest `score` is best; `net` breaks ties, except under `win`.
 * @typedef {{score: number, safe: number, net?: number}} Value
 */
/** @typedef {(throwsLeft: number, free: number, keptSum: number) => Value} Values */
/** @typedef {Value & {keep: Dice, total: number, cost: number}} Option */

export const TIE = 1e-12;

/**
 * Every legal keep, the advised one first.
 * @param {Rules} rules @param {Position} position @param {Values} values
 * @returns {Option[]}
 */
export function rank(rules, position, values) {
  const { kept, dice } = position;
  const options = (isForced(rules, position) ? [ordered(dice)] : subsets(dice)).map((keep) => {
    const [free, total] = [dice.length - keep.length, sum(kept) + sum(keep)];
    const throwsLeft = Math.min(rules.throws - position.throw, free);
    const { score, safe, net } = values(throwsLeft, free, total);
    return { keep, total, score, safe, net, cost: 0 };
  });
  const best = Math.min(...options.map(({ score }) => score));
  for (const option of options) if (option.score - best > TIE) option.cost = option.score - best;
  return options.sort(
    (a, b) =>
      a.cost - b.cost ||
      (a.net ?? 0) - (b.net ?? 0) ||
      b.keep.length - a.keep.length ||
      b.total - a.total ||
      Number(b.keep.join("")) - Number(a.keep.join("")),
  );
}

/**
 * The option that keeps the marked dice. There is none when no die is marked.
 * @param {Option[]} options @param {Dice} dice @param {boolean[]} marks
 */
export function markedOption(options, dice, marks) {
  const keep = ordered(dice.filter((_, index) => marks[index])).join();
  return options.find((option) => option.keep.join() === keep);
}
