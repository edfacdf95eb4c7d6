// What to do instead of a habit, as in solver/cli/habit_report.py.

import { effect, ordered, span, sum } from "./rules.js";

/**
 * The sentence fits the costliest case, and names the throw on which the habit cost most.
 * @param {import("./review.js").Mistake[]} cases The mistakes of one habit, worst first.
 */
export function remedyFor(cases) {
  const costs = span(0, Math.max(...cases.map(({ before }) => before.keeps.length))).fill(0);
  for (const { before, cost } of cases) costs[before.keeps.length] += cost;
  const values = { face: cases[0].face, throw: 1 + costs.indexOf(Math.max(...costs)) };
  return { key: `habit.do_${remedyName(cases[0])}`, values };
}

/** @param {import("./review.js").Mistake} mistake */
function remedyName({ habit, advised, before, valuation }) {
  if (typeof advised === "string") return advised;
  const dice = ordered(before.thrown?.dice ?? []);
  const isSafe = !effect(valuation.rules, sum([...before.keeps.flat(), ...dice])).loss;
  if (habit === "stopped_too_soon" && isSafe) return "not_settle";
  const highest = advised.every((die, index) => die === dice[index]);
  return habit === "wrong_dice" && highest ? "keep_highest" : habit;
}
