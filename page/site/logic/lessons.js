// The tutorial's steps. Every figure and every right answer is worked out from the rules.

import { USUAL, chainDiceAfter, countOf, effect, mayDecline, sum, targets } from "./rules.js";

/** @import {Dice, Rules} from "./rules.js" */
/**
 * @typedef {object} Lesson
 * @property {string} name Its entries in the catalogue.
 * @property {string} [variant] The ending of those entries that depend on the rules.
 * @property {string[]} [lines] The sentences of the strategy card that it shows.
 * @property {string} [note] What is said under those.
 * @property {Dice} dice
 * @property {Record<string, unknown>} values
 * @property {(string | number)[]} answers Numbers, or entries of the catalogue.
 * @property {string | number} right
 */

/**
 * The lessons on the rules. They are for six dice, whatever the house has.
 * @param {Rules} house @returns {Lesson[]}
 */
export function lessons(house) {
  const capped = house.throws < Math.min(house.dice, USUAL.dice);
  const rules = { ...house, dice: USUAL.dice };
  const [low, target = low] = targets(rules);
  /** @param {Dice} dice */
  const ending = (dice) => ({ dice, values: { total: sum(dice), ...effect(rules, sum(dice)) } });
  const [short, over, under] = [
    [6, 6, 5, 5, 4, 2],
    [6, 6, 6, 6, 5, 5],
    [3, 2, 1, 1, 1, 1],
  ].map(ending);
  const { face, perHit } = over.values;
  const hitting = [face, face, 1, face, 6, 2];
  const hits = countOf(hitting, face);
  const damage = perHit * hits;
  const [lowest, highest] = [1, 6].map((each) => effect(rules, target + each).perHit);
  const chain = { variant: rules.chain, values: { face, hits, perHit, damage, lowest, highest } };
  const steps = [
    {
      name: "goal",
      ...short,
      answers: [0, short.values.loss, short.values.total],
      right: short.values.loss,
    },
    rules.throws > 1 && {
      name: "keep",
      dice: [3, 3, 2, 2, 1, 1],
      answers: [6, 3, 5],
      right: rules.dice - 1,
    },
    rules.throws > 1 && {
      name: "throws",
      variant: capped ? "capped" : "free",
      dice: [2, 1],
      answers: [0, 1, 2],
      right: capped ? 0 : 1,
    },
    { name: "bonus", ...over, answers: [6, face, 5], right: face },
    low < target && {
      name: "low",
      ...under,
      answers: [1, 2, under.values.face],
      right: under.values.face,
    },
    {
      name: "hit",
      values: chain.values,
      dice: hitting,
      answers: [hits, face, damage],
      right: damage,
    },
    {
      name: "chain",
      ...chain,
      dice: hitting,
      answers: [0, 3, 6],
      right: chainDiceAfter(rules, rules.dice, hits),
    },
    {
      name: "six",
      ...chain,
      dice: hitting.map(() => face),
      answers: [0, 3, 6],
      right: chainDiceAfter(rules, rules.dice, rules.dice),
    },
    mayDecline(rules) && {
      name: "decline",
      dice: [],
      answers: ["any_time", "before", "never"],
      right: "before",
    },
    {
      name: "knockout",
      values: chain.values,
      dice: hitting,
      answers: ["goes_on", "passes", "ends"],
      right: "ends",
    },
    { name: "out", ...short, answers: ["other", "me", "nobody"], right: "other" },
  ];
  const { throws } = capped ? rules : USUAL;
  const shared = { target, low, start: rules.start, n: rules.start, throws };
  return steps.flatMap((step) =>
    step ? { ...step, values: { ...shared, ...("values" in step && step.values) } } : [],
  );
}

/**
 * Where the lessons go on after a change of rules: at the first that is new, or else the last.
 * @param {Lesson[]} taught @param {Lesson[]} steps Those of the new rules.
 */
export function firstUntaught(taught, steps) {
  return steps.findIndex(
    (step) =>
      step === steps.at(-1) ||
      !taught.some(({ name, variant }) => name === step.name && variant === step.variant),
  );
}
