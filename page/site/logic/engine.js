// The game engine, as in solver/play/engine.py. `step` is the only code that moves a game on.

import * as R from "./rules.js";

/**
 * @typedef {object} Event Something that happens in a game, and is a line of its record.
 * @property {string} kind
 * @property {number[]} values Its dice, or its one number.
 * @property {string} [name] The player that a change of seats is about.
 * @property {boolean} [doubted] Whether it may be the second half of a double tap.
 */
/**
 * @typedef {object} Moment
 * @property {R.Rules} rules
 * @property {string[]} names
 * @property {number[]} points
 * @property {number[]} living The seats still in, in playing order from the mover.
 * @property {"turn" | "throw" | "keep" | "bonus" | "chain" | "over"} due
 * @property {R.Dice[]} keeps
 * @property {R.Position | null} thrown The position, if the last event was a throw.
 * @property {number} total The total just reached, or that the chain is about; else 0.
 * @property {number} hits
 * @property {number} chainDice
 * @property {number} resumesAt Once it is over, the seat that would play next.
 */

const FRESH = { keeps: [], thrown: null, total: 0, hits: 0, chainDice: 0, resumesAt: 0 };

/** Start a game, by default on full points. @param {R.Rules} rules @param {string[]} names */
export const opening = (rules, names, points = names.map(() => rules.start)) =>
  seated(rules, names, points, 0);

/** @param {Moment} now */
export const betweenTurns = ({ due }) => due === "turn" || due === "over";
/** Whose turn it is, or who has won. @param {Moment} now */
export const moverOf = ({ names, living }) => names[living[0]];
/** @param {Moment} now */
export const livingPoints = ({ points, living }) => living.map((seat) => points[seat]);
/** How many dice are to be thrown now. @param {Moment} now */
export const diceDue = ({ rules, chainDice, keeps }) =>
  chainDice || rules.dice - keeps.flat().length;
/** Whether an event only confirms the keep of a throw that left no choice. @param {Moment} now @param {Event} event */
export const isFormality = ({ due }, { kind }) => kind === "keep" && due !== "keep";

/** The hits of a bonus throw. @param {Pick<Moment, "rules" | "total">} now @param {Event} event */
export const hitsOf = ({ rules, total }, { kind, values }) =>
  kind === "hits" ? values[0] : R.countOf(values, R.effect(rules, total).face);

/** The state after one more event. An illegal one is refused. @param {Moment} now @param {Event} event */
export function step(now, event) {
  const next = stepIfLegal(now, event);
  if (!next) throw new R.Refusal(now.due === "over" ? "error.game_over" : "counter.illegal");
  return next;
}

/** @param {Moment} now @param {Event} event @returns {Moment | null} */
export function stepIfLegal(now, event) {
  const [{ rules }, { kind, values }] = [now, event];
  if (event.name) return betweenTurns(now) ? changeSeats(now, event.name, event) : null;
  if (kind === "throw" && (now.due === "turn" || now.due === "throw")) {
    const kept = R.ordered(now.keeps.flat());
    const dice = values.length === rules.dice ? R.without(values, kept) : values;
    if (dice?.length !== rules.dice - kept.length) return null;
    const thrown = { throw: now.keeps.length + 1, kept, dice };
    if (!R.isForced(rules, thrown)) return { ...now, due: "keep", thrown, total: 0 };
    return { ...reach(now, R.sum(kept) + R.sum(dice)), thrown };
  }
  if (kind === "keep" && now.thrown && values.length) {
    const { kept, dice } = now.thrown;
    const rest = R.without(dice, values);
    if (now.due !== "keep") {
      const all = [rest, R.without([...kept, ...dice], values)].some((left) => left?.length === 0);
      return all ? { ...now, thrown: null, total: now.due === "bonus" ? now.total : 0 } : null;
    }
    if (rest?.length) return { ...now, due: "throw", keeps: [...now.keeps, values], thrown: null };
    return rest && reach(now, R.sum(kept) + R.sum(values));
  }
  if (kind === "total" && now.due === "turn" && R.totals(rules).includes(values[0])) {
    return reach(now, values[0]);
  }
  const fits = kind === "hits" ? values[0] <= now.chainDice : values.length === now.chainDice;
  if (now.chainDice && fits && (kind === "hits" || kind === "bonus")) {
    return hit(now, hitsOf(now, event));
  }
  return kind === "pass" && now.due === "bonus" && R.mayDecline(rules) ? endTurn(now) : null;
}

/** @param {Moment} now @param {number} total @returns {Moment} */
function reach(now, total) {
  const { rules } = now;
  const { loss, face, seat } = R.effect(rules, total);
  if (face) return { ...now, ...FRESH, due: "bonus", total, chainDice: rules.dice };
  return { ...endTurn(now, R.taking(now.points, now.living[seat], loss)), total };
}

/** @param {Moment} now @param {number} hits @returns {Moment} */
function hit(now, hits) {
  const effect = R.effect(now.rules, now.total);
  const victim = now.living[effect.seat];
  const points = R.taking(now.points, victim, R.taken(effect, hits));
  const chainDice = R.chainDiceAfter(now.rules, now.chainDice, hits);
  if (!chainDice || !points[victim]) return endTurn(now, points);
  return { ...now, points, due: "chain", thrown: null, chainDice, hits: now.hits + hits };
}

/** @param {Moment} now */
const endTurn = (now, points = now.points) =>
  seated(now.rules, now.names, points, R.nextOrder(now.living)[0]);

/** @param {Moment} now @param {string} name @param {Event} event */
function changeSeats(now, name, { kind, values: [value] }) {
  const [{ rules }, seat] = [now, now.names.indexOf(name)];
  const first = now.due === "over" ? now.resumesAt : now.living[0];
  if (kind === "join" && seat < 0) {
    const at = now.living[0] || now.names.length;
    const names = now.names.toSpliced(at, 0, name);
    return seated(
      rules,
      names,
      now.points.toSpliced(at, 0, rules.start),
      names.indexOf(moverOf(now)),
    );
  }
  const leaves = kind === "leave" && now.due === "turn" && now.points[seat] > 0;
  const sets = kind === "set" && seat >= 0 && value >= 1 && value <= rules.start;
  return leaves || sets
    ? seated(rules, now.names, now.points.with(seat, sets ? value : 0), first)
    : null;
}

/**
 * Between turns. The first player from this seat on who is still in has the turn, or has won.
 * @param {R.Rules} rules @param {string[]} names @param {number[]} points @param {number} first
 * @returns {Moment}
 */
function seated(rules, names, points, first) {
  const living = names.map((_, i) => (first + i) % names.length).filter((seat) => points[seat]);
  const over = living.length < 2;
  const due = over ? "over" : "turn";
  return { ...FRESH, rules, names, points, living, due, resumesAt: over ? first : 0 };
}
