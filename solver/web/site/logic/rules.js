// The rules of the game, as in solver/rules.py. Tests hold the two together.

/** @typedef {{dice: number, throws: number, chain: string, start: number, bonus: string}} Rules */
/** @typedef {number[]} Dice */
/** @typedef {{throw: number, kept: Dice, dice: Dice}} Position */

export const CHAINS = ["set-aside", "restart", "reroll-all"];
export const FACES = [1, 2, 3, 4, 5, 6];
export const MOST_PLAYERS = 12;

/** @type {Rules} */
export const USUAL = { dice: 6, throws: 4, chain: "set-aside", start: 36, bonus: "optional" };

/** Something that the rules do not allow, with the catalogue entry that says why. */
export class Refusal extends Error {
  /** @param {string} key @param {Record<string, unknown>} values */
  constructor(key, values = {}) {
    super(key);
    this.values = values;
  }
}

/** @param {number} low @param {number} high */
export const span = (low, high) => Array.from({ length: high - low + 1 }, (_, i) => low + i);
/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
/** @param {Dice} dice */
export const ordered = (dice) => [...dice].sort((a, b) => b - a);

/** @param {Rules} rules */
export const target = (rules) => 6 * rules.dice - 6;
/** @param {Rules} rules */
export const totals = (rules) => span(rules.dice, 6 * rules.dice);
/** @param {Rules} rules @param {number} total */
export const loss = (rules, total) => Math.max(target(rules) - total, 0);
/** @param {Rules} rules @param {number} total */
export const bonusFace = (rules, total) => Math.max(total - target(rules), 0);
/** @param {Rules} rules */
export const mayDecline = (rules) => rules.bonus === "optional";
/** @param {Rules} rules @param {Position} position */
export const isForced = (rules, position) =>
  position.throw === rules.throws || position.dice.length === 1;

/**
 * How many dice a chain throws next; 0 when it ends.
 * @param {Rules} rules @param {number} thrown @param {number} hits
 */
export function chainDiceAfter(rules, thrown, hits) {
  if (hits === 0) return 0;
  const all = rules.chain === "reroll-all" || (rules.chain === "restart" && hits === thrown);
  return all ? rules.dice : thrown - hits;
}

/**
 * The dice that remain once some are taken, or null if those are not all there.
 * @param {Dice} dice @param {Dice} taken
 */
export function without(dice, taken) {
  const rest = [...dice];
  for (const die of taken) {
    if (!rest.includes(die)) return null;
    rest.splice(rest.indexOf(die), 1);
  }
  return rest;
}

/**
 * Every distinct way to take at least one of these dice.
 * @param {Dice} dice
 */
export function subsets(dice) {
  /** @type {Dice[]} */
  const found = [[]];
  let [previous, newest] = [0, 0];
  for (const die of ordered(dice)) {
    // A repeated face goes only on the handfuls that have just taken that face.
    const grown = found.slice(die === previous ? newest : 0).map((some) => some.concat(die));
    [previous, newest] = [die, found.length];
    found.push(...grown);
  }
  return found.slice(1);
}

/** @param {Rules} rules */
export const describe = ({ dice, throws, chain, start, bonus }) =>
  `dice=${dice} throws=${throws} chain=${chain} start=${start} bonus=${bonus}`;
