// The dice by which two keeps of one throw differ, as in solver/advice/doubt.py.

/** @import {Dice} from "./rules.js" */

/** @param {Dice} dice @param {number} face */
export const countOf = (dice, face) => dice.filter((die) => die === face).length;

/** @param {Dice} keep @param {Dice} other */
const beyond = (keep, other) =>
  keep.filter((die, at) => countOf(keep.slice(0, at), die) >= countOf(other, die));

/**
 * `dice` are those that one keep has on top of the other. There are none if each has its own.
 * @param {Dice} advised @param {Dice} other
 */
export function differenceOf(advised, other) {
  const [toKeep, toThrow] = [beyond(advised, other), beyond(other, advised)];
  return { toKeep, toThrow, dice: toKeep.length && toThrow.length ? [] : [...toKeep, ...toThrow] };
}
