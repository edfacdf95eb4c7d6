// The strategy card. Python works it out and words it, in solver/strategy/card.py.

import { file } from "../data.js";
import facts from "../data/rules.js";
import { language } from "../state/settings.js";
import { h } from "./dom.js";

/** @import {Dice, Rules} from "../logic/rules.js" */
/**
 * @typedef {object} Side
 * @property {string} title
 * @property {string[]} lines
 * @property {string} note How good the first side is, or how to use the second.
 * @property {string} example It says that `keep` is kept of a first throw of `dice`.
 * @property {Dice} dice
 * @property {Dice} keep
 * @property {number[]} points The score of the second side's example.
 */

/**
 * The card for these rules, and its chance to lose nothing in a turn. Null while it is on its way.
 * @param {Rules} rules @returns {{sides: Side[], safe: number} | null}
 */
export function cardFor(rules) {
  const options = Object.keys(facts.choices).map((option) => Reflect.get(rules, option));
  const found = file(`card-${options.join("-")}.json`);
  return found && { safe: found.safe, sides: found[language()] };
}

/** @param {string[]} lines */
export const sentences = (lines) =>
  h(
    "ul",
    {},
    lines.map((line) => h("li", {}, line)),
  );
