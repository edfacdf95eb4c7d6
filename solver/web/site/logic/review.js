// A game taken apart into decisions and luck, as in solver/reviews/review.py.

import facts from "../data/games.js";
import { betweenTurns, hitsOf, livingPoints, moverOf } from "./engine.js";
import { entries, isTurn, places } from "./history.js";
import { identity } from "./names.js";
import { TIE, chainDiceAfter, mayDecline } from "./rules.js";
import { optionFor } from "./valuation.js";
import { turnToWin } from "./win.js";

/** @import {Event, Game, Moment} from "./engine.js" */
/** @import {Dice} from "./rules.js" */
/** @import {Forecast, TurnToWin} from "./win.js" */
/** @typedef {{decisions: number, cost: number, luck: number, unanalysed: number}} Sums */
/** @typedef {Sums & {name: string, points: number, place: number | null}} Account */
/** @typedef {{played: Dice | string, advised: Dice | string, cost: number}} Decision */
/** @typedef {Decision & {turn: number, before: Moment, rough: boolean}} Mistake */
/**
 * @typedef {object} Review
 * @property {Account[]} players
 * @property {Mistake[]} mistakes Worst first.
 * @property {Map<string, number>[]} course Everyone's chance before each turn, and at the end.
 * @property {boolean} rough Whether any of it is approximate.
 */

const NOTHING = { decisions: 0, cost: 0, luck: 0, unanalysed: 0 };

/** @param {string} unit "win" or "points" @param {number} cost */
export const grade = (unit, cost) => facts.grades[unit].find(([, lowest]) => cost >= lowest)?.[0];

/** Each living player's chance as a turn starts. @param {Moment} now @param {Forecast} forecast */
export function chancesByName(now, { lookUp }) {
  const chances = lookUp(livingPoints(now));
  return new Map(now.living.map((seat, index) => [now.names[seat], chances[index]]));
}

/**
 * It yields after each turn, so that the screen need never wait for long.
 * @param {Game} game @param {(points: number[]) => Forecast} forecast
 * @returns {Generator<void, Review>}
 */
export function* review(game, forecast) {
  const { now, moments } = game;
  const ranked = places(game);
  const players = now.names.map((name, seat) => {
    return { ...NOTHING, name, points: now.points[seat], place: ranked.get(name) ?? null };
  });
  /** @type {Review} */
  const result = { players, mistakes: [], course: [], rough: false };
  /** @param {Moment} moment */
  const chances = (moment) => {
    result.rough ||= forecast(livingPoints(moment)).rough;
    return chancesByName(moment, forecast(livingPoints(moment)));
  };
  for (const entry of entries(game)) {
    const name = entry.events[0].name ?? moverOf(entry.before);
    const account = players[now.names.indexOf(name)];
    if (!isTurn(entry)) {
      account.unanalysed +=
        (chances(entry.after).get(name) ?? 0) - (chances(entry.before).get(name) ?? 0);
      continue;
    }
    result.course.push(chances(entry.before));
    const points = livingPoints(entry.before);
    const turn = turnToWin(game.rules, forecast(points), points);
    entry.events.forEach((event, index) => {
      const [before, after] = moments.slice(entry.first + index, entry.first + index + 2);
      addDice(account, turn, event, before, after);
      const decision = judge(turn, event, before);
      account.decisions += Number(Boolean(decision));
      account.cost += decision?.cost ?? 0;
      if (decision?.cost)
        result.mistakes.push({ ...decision, turn: entry.number, before, rough: turn.rough });
    });
    yield;
  }
  if (betweenTurns(now)) result.course.push(chances(now));
  result.mistakes.sort((a, b) => b.cost - a.cost);
  return result;
}

/** @param {Sums} account @param {TurnToWin} turn @param {Event} event @param {Moment} before @param {Moment} after */
function addDice(account, turn, event, before, { thrown }) {
  if (event.kind === "throw" && thrown) {
    account.luck += turn.options(thrown)[0].value - turn.before(thrown.throw, thrown.kept).value;
  } else if (event.kind === "total") {
    account.unanalysed += turn.onTotal(event.values[0]) - turn.before(1, []).value;
  } else if (event.kind === "hits" || event.kind === "bonus") {
    const [{ total, hits, chainDice }, made] = [before, hitsOf(turn.rules, before, event)];
    const next = turn.inChain(total, hits + made, chainDiceAfter(turn.rules, chainDice, made));
    account.luck += next - turn.inChain(total, hits, chainDice);
  }
}

/** If the event was a choice. @param {TurnToWin} turn @param {Event} event @param {Moment} before @returns {Decision | null} */
export function judge(turn, { kind, values }, { due, thrown, total, chainDice }) {
  if (due === "keep" && thrown) {
    const options = turn.options(thrown);
    const { keep, cost } = optionFor(options, values) ?? options[0];
    return { played: keep, advised: options[0].keep, cost };
  }
  if (due !== "bonus" || kind === "keep" || !mayDecline(turn.rules)) return null;
  const gain = turn.inChain(total, 0, chainDice) - turn.inChain(total, 0, 0);
  const [played, advised] = [kind === "pass", gain < -TIE].map((pass) => (pass ? "pass" : "bonus"));
  return { played, advised, cost: played !== advised && Math.abs(gain) > TIE ? Math.abs(gain) : 0 };
}

/** Several games, by name. @param {Review[]} reviews */
export function sumUp(reviews) {
  /** @type {Map<string, Sums & {name: string, games: number, wins: number}>} */
  const careers = new Map();
  for (const account of reviews.flatMap(({ players }) => players)) {
    const key = identity(account.name);
    const career = careers.get(key) ?? { ...NOTHING, name: account.name, games: 0, wins: 0 };
    careers.set(key, career);
    career.games += 1;
    career.wins += Number(account.place === 1);
    for (const name of /** @type {(keyof Sums)[]} */ (Object.keys(NOTHING)))
      career[name] += account[name];
  }
  return [...careers.values()];
}
