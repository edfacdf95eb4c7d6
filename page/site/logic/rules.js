// The rules of the game. What a total does and who plays next come from Python, as data.

import facts from "../data/rules.js";

/**
 * @typedef {object} Rules
 * @property {number} dice
 * @property {number} throws
 * @property {string} chain
 * @property {number} start
 * @property {string} bonus
 * @property {string} low
 */
/**
 * @typedef {object} Effect What a total does.
 * @property {number} loss What it costs its thrower.
 * @property {number} face The face on which it earns a chain, or 0.
 * @property {number} perHit The damage that each hit of that chain does.
 * @property {number} seat Whose points are at stake, counting from the mover.
 */
/** @typedef {number[]} Dice */
/** @typedef {{throw: number, kept: Dice, dice: Dice}} Position */

export const FACES = [1, 2, 3, 4, 5, 6];
export const USUAL = facts.usual;
/** Figures that are this close count as equal. */
export const TIE = 1e-12;

/** In units of the last digit shown. A float this near to a half stands for the half. */
export const FLOAT_NOISE = 1e-9;

/** The size of a value, in units of its last digit. Halves round up. @param {number} value @param {number} digits */
export const rounded = (value, digits) =>
  Math.floor(Math.abs(value) * 10 ** digits + 0.5 + FLOAT_NOISE);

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
export const totals = (rules) => span(rules.dice, 6 * rules.dice);
/** @param {Rules} rules */
export const isPlayable = (rules) => `${rules.dice} ${rules.low}` in facts.effects;

/** @param {Rules} rules @param {number} total @returns {Effect} */
export function effect(rules, total) {
  const [loss, face, perHit, seat] =
    facts.effects[`${rules.dice} ${rules.low}`][total - rules.dice];
  return { loss, face, perHit, seat };
}

/** The points that the player at stake loses. @param {Effect} effect @param {number} hits */
export const taken = ({ loss, perHit }, hits) => loss + perHit * hits;

/** The totals that do nothing. @param {Rules} rules */
export const targets = (rules) =>
  totals(rules).filter((total) => !effect(rules, total).loss && !effect(rules, total).face);

/** The players in the order of the next turn. @template T @param {T[]} players */
export const nextOrder = (players) => facts.nextOrder[players.length].map((seat) => players[seat]);

/** @param {number[]} points @param {number} seat @param {number} amount */
export const taking = (points, seat, amount) =>
  points.with(seat, Math.max(points[seat] - amount, 0));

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

/** Whether they differ in nothing but the options named. @param {Rules} a @param {Rules} b @param {string[]} but */
export const sameRules = (a, b, ...but) =>
  Object.entries(a).every(([name, value]) => but.includes(name) || Reflect.get(b, name) === value);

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
