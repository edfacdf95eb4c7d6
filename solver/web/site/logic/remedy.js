// What to do instead of a habit, as in solver/cli/habit_report.py.

import { effect, ordered, sum } from "./rules.js";

/** @import {Mistake} from "./review.js" */

/** @param {Mistake} mistake */
const throwOf = ({ advised, before }) =>
  typeof advised === "string" ? 0 : before.keeps.length + 1;

/**
 * The costliest case of the throw on which the habit cost most.
 * @param {Mistake[]} cases The mistakes of one habit, worst first.
 */
export function typical(cases) {
  const costs = cases.map((one) =>
    sum(cases.filter((each) => throwOf(each) === throwOf(one)).map(({ cost }) => cost)),
  );
  return cases[costs.indexOf(Math.max(...costs))];
}

/** @param {Mistake} mistake */
export function remedyFor(mistake) {
  const values = { face: mistake.face, throw: throwOf(mistake) };
  return { key: `habit.do_${remedyName(mistake)}`, values };
}

/** @param {Mistake} mistake */
function remedyName({ habit, advised, before, valuation }) {
  if (typeof advised === "string") return advised;
  const dice = ordered(before.thrown?.dice ?? []);
  const isSafe = !effect(valuation.rules, sum([...before.keeps.flat(), ...dice])).loss;
  if (habit === "stopped_too_soon" && isSafe) return "not_settle";
  const highest = advised.every((die, index) => die === dice[index]);
  return habit === "wrong_dice" && highest ? "keep_highest" : habit;
}
