// The game engine, as in solver/engine.py: the state is a replay of the events.

import * as R from "./rules.js";

/** @typedef {{kind: string, values: number[]}} Event Dice, or the one number of total and hits. */
/**
 * @typedef {object} Moment
 * @property {number[]} points
 * @property {number} mover
 * @property {"turn" | "throw" | "keep" | "bonus" | "chain" | "over"} due
 * @property {R.Dice[]} keeps
 * @property {R.Position | null} thrown The last event's throw, if it was one.
 * @property {number} total The total just reached, or that the chain is about; else 0.
 * @property {number} chainDice
 * @property {number} damage
 */

const FRESH = { keeps: [], thrown: null, total: 0, chainDice: 0, damage: 0 };

export class Game {
  /** @param {R.Rules} rules @param {string[]} names */
  constructor(rules, names) {
    this.rules = rules;
    this.names = names;
    /** @type {Event[]} */
    this.events = [];
    /** @type {Moment[]} */
    this.moments = [{ ...FRESH, points: names.map(() => rules.start), mover: 0, due: "turn" }];
  }

  get now() {
    return this.moments[this.events.length];
  }

  /** @param {Event} event */
  play(event) {
    const next = step(this.rules, this.now, event);
    if (!next) throw new R.Refusal("page.illegal");
    this.moments.push(next);
    this.events.push(event);
  }

  undo() {
    if (this.events.length) this.moments.pop();
    return this.events.pop();
  }
}

/**
 * The seats still in, in playing order from the mover.
 * @param {{points: number[], mover: number}} now
 */
export const living = ({ points, mover }) =>
  points.map((_, i) => (mover + i) % points.length).filter((seat) => points[seat] > 0);

/**
 * The state after one more event, or null if it is illegal.
 * @param {R.Rules} rules @param {Moment} now @param {Event} event
 * @returns {Moment | null}
 */
function step(rules, now, { kind, values }) {
  const chaining = now.due === "bonus" || now.due === "chain";
  if (kind === "throw" && (now.due === "turn" || now.due === "throw")) {
    const kept = R.ordered(now.keeps.flat());
    const dice = values.length === rules.dice ? R.without(values, kept) : values;
    if (dice?.length !== rules.dice - kept.length) return null;
    const thrown = { throw: now.keeps.length + 1, kept, dice };
    if (!R.isForced(rules, thrown)) return { ...now, due: "keep", thrown, total: 0 };
    return { ...reach(rules, now, R.sum(kept) + R.sum(dice)), thrown };
  }
  if (kind === "keep" && now.thrown && values.length) {
    const { kept, dice } = now.thrown;
    const rest = R.without(dice, values);
    if (now.due !== "keep") {
      const all = [rest, R.without([...kept, ...dice], values)].some((left) => left?.length === 0);
      return all ? { ...now, thrown: null, total: now.due === "bonus" ? now.total : 0 } : null;
    }
    if (rest?.length) return { ...now, due: "throw", keeps: [...now.keeps, values], thrown: null };
    return rest && reach(rules, now, R.sum(kept) + R.sum(values));
  }
  if (kind === "total" && now.due === "turn" && R.totals(rules).includes(values[0])) {
    return reach(rules, now, values[0]);
  }
  if (kind === "hits" && chaining && values[0] <= now.chainDice) return hit(rules, now, values[0]);
  if (kind === "bonus" && chaining && values.length === now.chainDice) {
    return hit(rules, now, values.filter((die) => die === R.bonusFace(rules, now.total)).length);
  }
  return kind === "pass" && now.due === "bonus" && R.mayDecline(rules) ? endTurn(now) : null;
}

/** @param {R.Rules} rules @param {Moment} now @param {number} total @returns {Moment} */
function reach(rules, now, total) {
  if (R.bonusFace(rules, total)) {
    return { ...now, ...FRESH, due: "bonus", total, chainDice: rules.dice };
  }
  return { ...endTurn(take(now, now.mover, R.loss(rules, total))), total };
}

/** @param {R.Rules} rules @param {Moment} now @param {number} hits @returns {Moment} */
function hit(rules, now, hits) {
  const victim = living(now)[1];
  const damage = R.bonusFace(rules, now.total) * hits;
  const hurt = take(now, victim, damage);
  const chainDice = R.chainDiceAfter(rules, now.chainDice, hits);
  if (!chainDice || !hurt.points[victim]) return endTurn(hurt);
  return { ...hurt, due: "chain", thrown: null, chainDice, damage: now.damage + damage };
}

/** @param {Moment} now @param {number} seat @param {number} amount */
function take(now, seat, amount) {
  return { ...now, points: now.points.map((p, i) => (i === seat ? Math.max(p - amount, 0) : p)) };
}

/** @param {Moment} now @returns {Moment} */
function endTurn({ points, mover }) {
  const seats = living({ points, mover: mover + 1 });
  return { ...FRESH, points, mover: seats[0], due: seats.length > 1 ? "turn" : "over" };
}
