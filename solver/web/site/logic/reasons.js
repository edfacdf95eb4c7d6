// The figure that decides between two keeps, as in solver/advice/reasons.py.

import { TIE } from "./rules.js";

/** @import {Option} from "./valuation.js" */

/**
 * `best` beats `other` on `figure`, where it scores `ahead` against `behind`. `levelOn` is the
 * objective if the two tie on it, so that points decide.
 * @param {string} objective @param {Option} best @param {Option} other
 */
export function decidingFigure(objective, best, other) {
  const tied = !other.cost;
  const [ahead, behind] = tied ? [-best.net, -other.net] : [best.value, other.value];
  const outOfReach = objective === "goal" && !best.value;
  return {
    figure: tied ? "net" : objective,
    ahead,
    behind: ahead - behind > TIE ? behind : ahead,
    levelOn: tied && objective !== "net" && !outOfReach ? objective : null,
  };
}

/** Whether a keep takes every die thrown, which makes the total certain. @param {Option} option */
export const endsTurn = (option) => option.totals.includes(1);
