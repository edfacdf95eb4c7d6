// The strategy card. Python works it out and words it, in solver/strategy/card.py.

import { file } from "../data.js";
import facts from "../data/rules.js";
import { language } from "../state/settings.js";
import { h } from "./dom.js";

/** @import {Dice, Rules} from "../logic/rules.js" */
/**
 * @typedef {object} Example
 * @property {string} sentence It says that `keep` is kept of `dice`.
 * @property {string} when The throw and the score, such as "on throw 1".
 * @property {Dice} dice
 * @property {string} keep In words, such as "only the 6".
 * @property {number} count How many dice that is.
 */
/**
 * @typedef {object} Card
 * @property {string[]} titles Those of its two sides.
 * @property {string[]} lines The first side.
 * @property {Example[]} examples They show the first side's hardest sentence.
 * @property {string} verdict How good the first side is.
 * @property {string} whenLow When to go for a low total, under rules that reward one.
 * @property {string} how How to use the second side.
 * @property {{line: string, example: Example, start: number}[]} tips The second side. A game that
 *   starts on fewer points than `start` does not get that sentence.
 * @property {number} safe The first side's chance to lose nothing in a turn.
 */

/** Null while it is on its way. @param {Rules} rules @returns {Card | null} */
export function cardFor(rules) {
  const options = Object.keys(facts.choices).map((option) => Reflect.get(rules, option));
  const found = file(`card-${options.join("-")}.json`);
  if (!found) return null;
  /** @type {Card} */
  const card = { ...found[language()], safe: found.safe };
  return { ...card, tips: card.tips.filter(({ start }) => start <= rules.start) };
}

/** @param {string[]} lines */
export const sentences = (lines) =>
  h(
    "ul",
    {},
    lines.map((line) => h("li", {}, line)),
  );
