// A game turn by turn, as in solver/play/history.py.

import { betweenTurns, moverOf } from "./engine.js";

/** @import {Event, Game, Moment} from "./engine.js" */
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

/** The indices of the events that are doubted. @param {{events: Event[]}} game */
export const doubtsOf = ({ events }) =>
  events.flatMap(({ doubted }, index) => (doubted ? index : []));

/** A copy in which just these events are doubted. @param {Game} game @param {number[]} doubts */
export function withDoubts(game, doubts) {
  const copy = game.upTo();
  copy.events = game.events.map((event, index) => ({ ...event, doubted: doubts.includes(index) }));
  return copy;
}
