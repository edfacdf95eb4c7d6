// Why one keep beats another, as in solver/advice/reasons.py.

import { TIE, sum, without } from "./rules.js";
import { throws } from "./turn.js";

/** @import {Option} from "./valuation.js" */
/** @typedef {{figure: string, old: number, now: number, gain: number}} Change */

/** @param {string} objective @param {Option} best @param {Option} other */
export function compareKeeps(objective, best, other) {
  /** @param {string} figure @returns {Change} */
  const change = (figure) => {
    const [old, now] = [other, best].map((each) => Reflect.get(each, figure) ?? each.value);
    return { figure, old, now, gain: figure === "loss" ? old - now : now - old };
  };
  const points = ["loss", "damage"].map(change).sort((a, b) => b.gain - a.gain);
  const leading = objective === "net" ? points[0] : change(objective);
  const others = [change("safe"), ...points].filter(({ figure }) => figure !== leading.figure);
  const changes = [leading, ...others];
  const tied = !other.cost;
  const same = tied && Math.abs(other.net - best.net) <= TIE;
  const [thrown, held] = [without(other.keep, best.keep), without(best.keep, other.keep)];
  const dice = thrown ?? held ?? [];
  /** @param {number} sign */
  const again = (sign) =>
    sum(
      throws(dice.length).map((t) => (Math.sign(sum(t.dice) - sum(dice)) === sign ? t.chance : 0)),
    );
  return {
    tied,
    way: thrown ? "throw" : held ? "hold" : "swap",
    dice,
    gains: same ? [] : changes.filter(({ gain }) => gain > TIE).slice(0, 2),
    risk: changes.filter(({ gain }) => gain < -TIE).sort((a, b) => a.gain - b.gain)[0],
    lower: again(-1),
    higher: again(1),
  };
}
