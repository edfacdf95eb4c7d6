// A game taken apart into decisions and luck, as in solver/reviews/review.py.

import facts from "../data/games.js";
import { betweenTurns, hitsOf, livingPoints, moverOf } from "./engine.js";
import { habitOf, habitsOf } from "./habits.js";
import { identity } from "./names.js";
import { TIE, chainDiceAfter, mayDecline } from "./rules.js";
import { optionFor } from "./valuation.js";
import { turnToWin } from "./win.js";

/** @import {Event, Moment} from "./engine.js" */
/** @import {History} from "./history.js" */
/** @import {Habit, Kind} from "./habits.js" */
/** @import {Dice} from "./rules.js" */
/** @import {Option} from "./valuation.js" */
/** @import {Accuracy, ChanceSource, TurnToWin} from "./win.js" */
/** @typedef {{decisions: number, cost: number, luck: number, unanalysed: number}} Sums */
/** @typedef {Sums & {name: string, points: number, place: number | null, habits: Habit[]}} Account */
/**
 * @typedef {object} Decision
 * @property {Dice | string} played A keep, "bonus" or "pass".
 * @property {Dice | string} advised
 * @property {number} cost
 * @property {Option[]} [keeps] For a keep: the advised one, then the one played.
 * @property {TurnToWin} valuation What judged it.
 * @property {BonusOdds} [bonus] For a bonus.
 */
/** @typedef {{taken: number, declined: number}} BonusOdds The chance to win, either way. */
/** @typedef {Decision & Accuracy & Kind & {turn: number, event: number, before: Moment}} Mistake */
/**
 * @typedef {object} Review
 * @property {Account[]} players
 * @property {Mistake[]} mistakes Worst first.
 * @property {Map<string, number>[]} course Everyone's chance before each turn, and at the end.
 * @property {boolean} rough Whether any of it is approximate.
 * @property {string} [model] "race" if any of it comes from the race.
 */

const NOTHING = { decisions: 0, cost: 0, luck: 0, unanalysed: 0 };

/** @param {string} unit "win" or "points" @param {number} cost */
export const grade = (unit, cost) => facts.grades[unit].find(([, lowest]) => cost >= lowest)?.[0];

/** Each living player's chance as a turn starts. @param {Moment} now @param {ChanceSource} source */
export function chancesByName(now, { lookUp }) {
  const chances = lookUp(livingPoints(now));
  return new Map(now.living.map((seat, index) => [now.names[seat], chances[index]]));
}

/**
 * It yields after each turn, so that the screen need never wait for long.
 * @param {History} game @param {(points: number[]) => ChanceSource} sourceFor
 * @returns {Generator<void, Review>}
 */
export function* review(game, sourceFor) {
  const [{ now }, ranked] = [game, game.places()];
  /** @type {Account[]} */
  const players = now.names.map((name, seat) => {
    const place = ranked.get(name) ?? null;
    return { ...NOTHING, name, points: now.points[seat], place, habits: [] };
  });
  /** @type {Review} */
  const result = { players, mistakes: [], course: [], rough: false };
  /** @param {Moment} moment */
  const chances = (moment) => {
    const source = sourceFor(livingPoints(moment));
    result.rough ||= source.rough;
    if (result.model !== "race") result.model = source.model ?? result.model;
    return chancesByName(moment, source);
  };
  let index = -1;
  for (const { number, entry } of game.numbered()) {
    if (!entry.counted) continue;
    const name = entry.entered[0].name ?? moverOf(entry.before);
    const account = players[now.names.indexOf(name)];
    if (!entry.isTurn) {
      index += 1;
      account.unanalysed +=
        (chances(entry.after).get(name) ?? 0) - (chances(entry.before).get(name) ?? 0);
      continue;
    }
    result.course.push(chances(entry.before));
    const points = livingPoints(entry.before);
    const turn = turnToWin(game.rules, sourceFor(points), points);
    for (const { event, before, after } of entry.steps()) {
      index += 1;
      addDice(account, turn, event, before, after);
      if (isGuess(turn, before)) account.unanalysed -= weigh(turn, event, before)?.cost ?? 0;
      const decision = judge(turn, event, before);
      account.decisions += Number(Boolean(decision));
      account.cost += decision?.cost ?? 0;
      if (!decision?.cost) continue;
      const place = { turn: number, event: index, before };
      const accuracy = { rough: turn.rough, model: turn.model };
      result.mistakes.push({ ...decision, ...place, ...accuracy, ...kindOf(decision, before) });
    }
    yield;
  }
  if (betweenTurns(now)) result.course.push(chances(now));
  result.mistakes.sort((a, b) => b.cost - a.cost);
  for (const account of players)
    account.habits = habitsOf(result.mistakes.filter((m) => moverOf(m.before) === account.name));
  return result;
}

/** @param {Decision} decision @param {Moment} before @returns {Kind} */
function kindOf({ keeps, valuation }, { thrown }) {
  if (!keeps || !thrown) return { habit: "wrong_bonus_call" };
  return habitOf(valuation, thrown, keeps[1].keep, keeps[0].keep);
}

/** @param {Sums} account @param {TurnToWin} turn @param {Event} event @param {Moment} before @param {Moment} after */
function addDice(account, turn, event, before, { thrown }) {
  if (event.kind === "throw" && thrown) {
    account.luck += turn.options(thrown)[0].value - turn.before(thrown.throw, thrown.kept).value;
  } else if (event.kind === "total") {
    account.unanalysed += turn.onTotal(event.values[0]) - turn.before(1, []).value;
  } else if (event.kind === "hits" || event.kind === "bonus") {
    const [{ total, hits, chainDice }, made] = [before, hitsOf(before, event)];
    const next = turn.inChain(total, hits + made, chainDiceAfter(turn.rules, chainDice, made));
    account.luck += next - turn.inChain(total, hits, chainDice);
  }
}

/** @param {TurnToWin} turn @param {number} total @returns {BonusOdds} */
export const bonusOdds = (turn, total) => ({
  taken: turn.inChain(total, 0, turn.rules.dice),
  declined: turn.inChain(total, 0, 0),
});

/** @param {BonusOdds} odds */
export const shouldDecline = ({ taken, declined }) => declined - taken > TIE;

/** The race is too rough to judge a bonus call. @param {TurnToWin} turn @param {Moment} before */
const isGuess = ({ model }, { due }) => model === "race" && due === "bonus";

/** The verdict on an event, if it was a choice that can be judged. @type {typeof weigh} */
export const judge = (turn, event, before) =>
  isGuess(turn, before) ? null : weigh(turn, event, before);

/** @param {TurnToWin} turn @param {Event} event @param {Moment} before @returns {Decision | null} */
function weigh(turn, { kind, values }, { due, thrown, total }) {
  if (due === "keep" && thrown) {
    const options = turn.options(thrown);
    const [best, own] = [options[0], optionFor(options, values) ?? options[0]];
    const keeps = [best, own];
    return { played: own.keep, advised: best.keep, cost: own.cost, keeps, valuation: turn };
  }
  if (due !== "bonus" || kind === "keep" || !mayDecline(turn.rules)) return null;
  const bonus = bonusOdds(turn, total);
  const gap = Math.abs(bonus.taken - bonus.declined);
  const played = kind === "pass" ? "pass" : "bonus";
  const advised = shouldDecline(bonus) ? "pass" : "bonus";
  const cost = played !== advised && gap > TIE ? gap : 0;
  return { played, advised, cost, bonus, valuation: turn };
}

/** Each turn's player, and whether its dice were entered. No keep is judged without them. @param {History} game */
export const turnsPlayed = (game) =>
  game.turns.map(({ before, events }) => ({
    name: moverOf(before),
    hasDice: events[0].kind !== "total",
  }));

/** @typedef {Sums & {name: string, games: number, finished: number, wins: number, rough: boolean, accounts: Account[]}} Career */

/** Several games, by name. @param {Review[]} reviews */
export function sumUp(reviews) {
  /** @type {Map<string, Career>} */
  const careers = new Map();
  for (const { players, rough } of reviews) {
    for (const account of players) {
      const key = identity(account.name);
      const fresh = { ...NOTHING, games: 0, finished: 0, wins: 0, rough: false, accounts: [] };
      /** @type {Career} */
      const career = careers.get(key) ?? { ...fresh, name: account.name };
      careers.set(key, career);
      career.games += 1;
      career.rough ||= rough;
      career.finished += Number(players.some(({ place }) => place === 1));
      career.wins += Number(account.place === 1);
      career.accounts.push(account);
      for (const name of /** @type {(keyof Sums)[]} */ (Object.keys(NOTHING)))
        career[name] += account[name];
    }
  }
  return [...careers.values()].map((career) => {
    return { ...career, habits: habitsOf(career.accounts.flatMap(({ habits }) => habits)) };
  });
}
