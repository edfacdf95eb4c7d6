// A game turn by turn, and its corrections, as in solver/play/history.py.

import { Game, betweenTurns, moverOf } from "./engine.js";
import { Refusal } from "./rules.js";

/** @import {Event, Moment} from "./engine.js" */
/**
 * One turn, or one change of seats, which has the `number` of the turn before it.
 * @typedef {object} Entry
 * @property {number} number
 * @property {number} first The index of its first event.
 * @property {Event[]} events
 * @property {Moment} before
 * @property {Moment} after
 * @property {number} total
 */

/** @param {Entry} entry */
export const isTurn = ({ events }) => !events[0].name;

/** @param {Game} game */
export function entries({ events, moments }) {
  /** @type {Entry[]} */
  const all = [];
  let number = 0;
  events.forEach((event, first) => {
    const [before, after] = [moments[first], moments[first + 1]];
    if (betweenTurns(before) && event.kind !== "keep") {
      number += Number(!event.name);
      all.push({ number, first, events: [], before, after, total: 0 });
    }
    const entry = all[all.length - 1];
    entry.events.push(event);
    [entry.after, entry.total] = [after, entry.total || after.total];
  });
  return all;
}

/**
 * The game with other events in place of a turn, and all later ones replayed.
 * @param {Game} game @param {Entry} turn @param {Event[]} events
 */
export function corrected(game, turn, events) {
  const fixed = game.upTo(turn.first).play(...events);
  for (const entry of entries(game).filter(({ first }) => first > turn.first)) {
    if (!betweenTurns(fixed.now)) {
      const previous = entry.number - Number(isTurn(entry));
      throw new Refusal("counter.fix_unfinished", { turn: previous });
    }
    try {
      if (isTurn(entry) && fixed.now.due === "turn") requireSamePlayers(entry, fixed.now);
      fixed.play(...entry.events);
    } catch (cause) {
      if (!(cause instanceof Refusal)) throw cause;
      const key = isTurn(entry) ? "error.fix_turn" : "error.fix_change";
      throw new Refusal(key, { turn: entry.number, cause });
    }
  }
  return fixed;
}

/** @param {Entry} turn @param {Moment} now */
function requireSamePlayers({ before, events }, now) {
  const chained = events.some(({ kind }) => kind === "hits" || kind === "bonus");
  ["error.other_mover", "error.other_victim"].slice(0, chained ? 2 : 1).forEach((key, place) => {
    const [name, former] = [now, before].map(({ names, living }) => names[living[place]]);
    if (name !== former) throw new Refusal(key, { name, former });
  });
}

/** @param {Game} game @param {string} from @param {string} to */
export function renamed({ rules, moments: [start], events }, from, to) {
  const names = start.names.map((name) => (name === from ? to : name));
  const game = new Game(rules, names, start.points);
  for (const event of events) game.play(event.name === from ? { ...event, name: to } : event);
  return game;
}

/**
 * By name: 1 for the winner, then in the reverse order of going out. Those still in have none.
 * @param {Game} game
 */
export function places({ moments, now }) {
  const gone = moments.slice(1).flatMap((after, index) => {
    const { names, living } = moments[index];
    const fewer = after.living.length < living.length;
    return fewer ? living.filter((seat) => !after.points[seat]).map((seat) => names[seat]) : [];
  });
  const out = [...new Set(gone.reverse())].filter((name) => !now.points[now.names.indexOf(name)]);
  const ranked = new Map(out.map((name, index) => [name, now.living.length + index + 1]));
  return now.due === "over" ? ranked.set(moverOf(now), 1) : ranked;
}
