// The value of a turn in progress, as in solver/advice/valuation.py. Higher is better.

import {
  TIE,
  countOf,
  effect,
  isForced,
  ordered,
  subsets,
  sum,
  taken,
  targets,
  totals,
} from "./rules.js";
import { advantage, bestPlay, cached, hitChances, mean } from "./turn.js";

/** @import {Dice, Position, Rules} from "./rules.js" */
/** @import {Prospect} from "./turn.js" */
/** @typedef {"safe" | "loss" | "damage" | "survive" | "knockout" | "meanTotal"} Figure */
/** @typedef {Prospect & Record<Figure, number>} Figures */
/** @typedef {Figures & {keep: Dice, total: number, cost: number}} Option */
/** @typedef {{kind: string, at: number}} Aim An objective, or a goal with its total or points. */

export const GOALS = ["total", "at_least", "survive", "knockout"];

export class Valuation {
  /** Whether its chances to win are approximate. */
  rough = false;
  /** @type {string | undefined} What approximates them. */
  model;
  #prospect;
  /** @type {Map<Prospect, Figures>} */
  #figures = new Map();

  /**
   * @param {Rules} rules @param {string} objective @param {(total: number) => number} worth
   * @param {number[]} points Loss and damage stop at these.
   * @param {number[]} declined The totals whose bonus is better declined.
   */
  constructor(rules, objective, worth, points = [Infinity, Infinity], declined = []) {
    this.rules = rules;
    this.objective = objective;
    this.points = points;
    this.declined = declined;
    this.endings = totals(rules).map((t) => ending(rules, t, declined.includes(t), points));
    this.#prospect = bestPlay(rules, (total) => ({
      value: worth(total),
      doomed: objective === "goal" && effect(rules, total).loss >= points[0],
      net: objective === "win" ? 0 : netOf(rules, total),
    }));
  }

  /** Before a throw, or once every die is kept. @param {number} number @param {Dice} kept @returns {Figures} */
  before(number, kept) {
    const { throws, dice } = this.rules;
    const ahead = this.#prospect(throws - number + 1, dice - kept.length, sum(kept));
    /** @param {Figure} name */
    const of = (name) => mean(ahead.totals, (index) => this.endings[index][name]);
    const figures = this.#figures.get(ahead) ?? {
      ...ahead,
      safe: of("safe"),
      loss: of("loss"),
      damage: of("damage"),
      survive: of("survive"),
      knockout: of("knockout"),
      meanTotal: of("meanTotal"),
    };
    this.#figures.set(ahead, figures);
    return figures;
  }

  /** @param {number} total */
  onTotal(total) {
    return this.#prospect(0, 0, total).value;
  }

  /** Every legal keep, the advised one first. @param {Position} position @returns {Option[]} */
  options(position) {
    const { kept, dice } = position;
    const keeps = isForced(this.rules, position) ? [ordered(dice)] : subsets(dice);
    const options = keeps.map((keep) => {
      const held = [...kept, ...keep];
      return { ...this.before(position.throw + 1, held), keep, total: sum(held), cost: 0 };
    });
    const most = Math.max(...options.map(({ value }) => value));
    for (const option of options) if (most - option.value > TIE) option.cost = most - option.value;
    return options.sort(
      (a, b) =>
        advantage(b, a) ||
        b.keep.length - a.keep.length ||
        b.total - a.total ||
        Number(b.keep.join("")) - Number(a.keep.join("")),
    );
  }

  /**
   * The advised option and its rival: the keep tried, or else the one most likely to tempt a player.
   * @param {Position} position @param {Dice} [tried] @returns {[Option, Option | undefined]}
   */
  rivals(position, tried = []) {
    const [best, ...others] = this.options(position);
    const dice = ordered(position.dice);
    const lowPays = targets(this.rules).length > 1;
    const all = totals(this.rules).map((total) => this.onTotal(total));
    const anyPays = this.objective === "goal" && all.some((worth, at) => worth < all[at - 1]);
    /** Players keep their highest dice, unless low ones can pay. @param {Option} option */
    const isSensible = ({ keep }) =>
      anyPays ||
      sum(keep) === sum(dice.slice(0, keep.length)) ||
      (lowPays && sum(keep) === sum(dice.slice(-keep.length)));
    const atScore = this.objective === "win" || this.objective === "goal";
    const usual = atScore && optionFor(others, turnFor(this.rules, NET).options(position)[0].keep);
    const winsLess = usual && this.objective === "win" && usual.cost > 0;
    if (usual && (winsLess || (!usual.cost && best.survive && !usual.survive)))
      return [best, optionFor(others, tried) ?? usual];
    const twins = best.keep.filter((die) => countOf(dice, die) > countOf(best.keep, die));
    const both = optionFor(others, [...best.keep, ...twins.slice(0, 1)]);
    return [best, optionFor(others, tried) ?? both ?? others.find(isSensible)];
  }
}

/** @param {Rules} rules @param {number} total @param {boolean} declined @param {number[]} points */
function ending(rules, total, declined = false, points = [Infinity, Infinity]) {
  const result = effect(rules, total);
  const { loss, face, seat } = result;
  const hits = hitChances(rules, face && !declined ? rules.dice : 0);
  const damage = face && mean(hits, (count) => Math.min(taken(result, count), points[seat]));
  return {
    safe: Number(!loss),
    loss: Math.min(loss, points[seat]),
    damage,
    survive: Number(loss < points[seat]),
    knockout: face && mean(hits, (count) => Number(taken(result, count) >= points[seat])),
    meanTotal: total,
  };
}

/** @param {Rules} rules @param {number} total */
function netOf(rules, total) {
  const { loss, damage } = ending(rules, total);
  return loss - damage;
}

/** The chance that a total's bonus does this much damage, or more. @param {Rules} rules @param {number} total @param {number} damage */
export function damageChance(rules, total, damage) {
  const [result, hits] = [effect(rules, total), hitChances(rules, rules.dice)];
  return result.face && mean(hits, (count) => Number(taken(result, count) >= damage));
}

/** What each total is worth. @param {Rules} rules @param {Aim} aim @returns {(total: number) => number} */
export function worthOf(rules, { kind, at }) {
  /** @type {Record<string, (total: number) => number | boolean>} */
  const worths = {
    net: (total) => -netOf(rules, total),
    loss: (total) => -effect(rules, total).loss,
    safe: (total) => !effect(rules, total).loss,
    total: (total) => total === at,
    at_least: (total) => total >= at,
    survive: (total) => effect(rules, total).loss < at,
    knockout: (total) => damageChance(rules, total, at),
  };
  return (total) => Number(worths[kind](total));
}

/**
 * The valuation for any aim but the win.
 * @type {(rules: Rules, aim: Aim, score?: number[] | null) => Valuation}
 */
export const turnFor = cached((rules, aim, score) => {
  // With no score, these goals still name one side's points.
  const named = { survive: [aim.at, Infinity], knockout: [Infinity, aim.at] }[aim.kind];
  const objective = GOALS.includes(aim.kind) ? "goal" : aim.kind;
  return new Valuation(rules, objective, worthOf(rules, aimAt(aim, score)), score ?? named);
}, 16);

/** To survive and to knock out take their points from the score. @param {Aim} aim @param {number[] | null} [score] */
export const aimAt = ({ kind, at }, score) => ({
  kind,
  at: score?.[["survive", "knockout"].indexOf(kind)] ?? at,
});

export const NET = { kind: "net", at: 0 };

/** The option for a keep. There is none for no dice. @param {Option[]} options @param {Dice} keep */
export const optionFor = (options, keep) =>
  options.find((option) => option.keep.join() === ordered(keep).join());
