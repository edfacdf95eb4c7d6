// The habit behind a mistake, as in solver/advice/habits.py.

import { differenceOf, sum } from "./rules.js";
import { NET, optionFor, turnFor } from "./valuation.js";

/** @import {Mistake} from "./review.js" */
/** @import {Dice, Position} from "./rules.js" */
/** @import {Valuation} from "./valuation.js" */
/** @typedef {{habit: string, face?: number}} Kind `face` was kept too early, or thrown back. */
/** @typedef {Kind & {cost: number, mistakes: number}} Habit */

/**
 * The first habit that fits a wrong keep.
 * @param {Valuation} turn @param {Position} position @param {Dice} played @param {Dice} advised
 * @returns {Kind}
 */
export function habitOf({ rules, objective }, position, played, advised) {
  if (objective === "win" && !optionFor(turnFor(rules, NET).options(position), played)?.cost)
    return { habit: "played_for_points" };
  if (played.length === position.dice.length) return { habit: "stopped_too_soon" };
  if (advised.length === position.dice.length) return { habit: "went_on" };
  const { toKeep, dice } = differenceOf(advised, played);
  if (!dice.length) return { habit: "wrong_dice" };
  if (toKeep.length) return { habit: "threw_back", face: Math.max(...dice) };
  return { habit: "kept_too_early", face: Math.min(...dice) };
}

/** @param {Kind} a @param {Kind} b */
export const sameHabit = (a, b) => a.habit === b.habit && a.face === b.face;

/**
 * One for each habit and face, the costliest first.
 * @param {(Kind & {cost: number, mistakes?: number})[]} parts Mistakes, or habits of several games.
 * @returns {Habit[]}
 */
export function habitsOf(parts) {
  const firsts = parts.filter((part, at) => parts.findIndex((p) => sameHabit(p, part)) === at);
  const habits = firsts.map(({ habit, face }) => {
    const alike = parts.filter((part) => sameHabit(part, { habit, face }));
    const mistakes = sum(alike.map((part) => part.mistakes ?? 1));
    return { habit, face, cost: sum(alike.map((part) => part.cost)), mistakes };
  });
  return habits.sort((a, b) => b.cost - a.cost);
}

/** @param {Mistake} mistake */
const throwOf = ({ advised, before }) =>
  typeof advised === "string" ? 0 : before.keeps.length + 1;

/**
 * A habit's example: its worst case on the throw (first, second…) where it cost most in all.
 * @param {Mistake[]} cases The mistakes of one habit, worst first.
 */
export function typical(cases) {
  const costs = cases.map((one) =>
    sum(cases.filter((each) => throwOf(each) === throwOf(one)).map(({ cost }) => cost)),
  );
  return cases[costs.indexOf(Math.max(...costs))];
}

/**
 * Count a habit in each half of the games in which a player had decisions.
 * @param {Kind} kind @param {{decisions: number, habits: Habit[]}[]} accounts Oldest first.
 */
export function halves(kind, accounts) {
  const judged = accounts.filter(({ decisions }) => decisions);
  const middle = Math.floor(judged.length / 2);
  return (middle ? [judged.slice(0, middle), judged.slice(middle)] : []).map((some) => {
    const own = some.flatMap(({ habits }) => habits).filter((each) => sameHabit(each, kind));
    const mistakes = sum(own.map((each) => each.mistakes));
    return { games: some.length, mistakes, decisions: sum(some.map((each) => each.decisions)) };
  });
}
