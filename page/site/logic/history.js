// A game is the list of what was entered, and its score is the replay, as in solver/play/history.py.

import { Game, betweenTurns, moverOf, playWhileLegal } from "./engine.js";

/** @import {Event, Moment} from "./engine.js" */
/** @import {Rules} from "./rules.js" */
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
/** Whether any of it fits the game. @param {Entry} entry */
export const isCounted = ({ events }) => !events[0].uncounted;

/** @param {Entry} entry */
export const entered = ({ events }) => events.filter((event) => !event.implied);

/** @param {Entry} entry */
export const uncounted = ({ events }) => events.filter((event) => event.uncounted);

/** Whether it is a throw of a chain. @param {Event} event */
const isInChain = ({ kind }) => kind === "hits" || kind === "bonus";

/**
 * Play the entries in order. Only the last may be unfinished, and only if no turn has begun after it.
 * @param {Game} game Changed in place. @param {Event[][]} listed The entries.
 * @param {boolean} goesOn Whether a further turn has begun, which is not yet in the game.
 */
export function replay(game, listed, goesOn) {
  listed.forEach((events, index) => append(game, events, !goesOn && index === listed.length - 1));
  return game;
}

/** Add an entry, or the rest of a chain. What does not fit is marked as uncounted. @param {Game} game @param {Event[]} events */
export function append(game, events, mayStayOpen = false) {
  const first = game.events.length;
  const unmarked = events.map((event) => ({ ...event, uncounted: undefined }));
  playWhileLegal(game, unmarked);
  if (!mayStayOpen && !betweenTurns(game.now) && !game.now.chainDice) {
    [game.events.length, game.moments.length] = [first, first + 1]; // It never reached a total.
  }
  for (const event of events.slice(game.events.length - first)) {
    const opens = game.events.length === first && !isInChain(event);
    game.moments.push({ ...game.now, thrown: null, total: 0 });
    game.events.push({ ...event, uncounted: opens ? "first" : "later" });
  }
  if (!mayStayOpen) endChain(game);
}

/** Close an unfinished chain with a throw of no hits, so that the next entry can be played. @param {Game} game */
export function endChain(game) {
  if (game.now.chainDice) game.play({ kind: "hits", values: [0], implied: true });
}

/**
 * The same turn with everyone on full points, to check its events against the rules and not the score.
 * @param {Rules} rules @param {Moment} before
 */
export const onFullPoints = (rules, { names, living: [mover] }) =>
  new Game(rules, [...names.slice(mover), ...names.slice(0, mover)]);

/** @param {Game} game */
export function entries({ events, moments }) {
  /** @type {Entry[]} */
  const all = [];
  let number = 0;
  events.forEach((event, first) => {
    const [before, after] = [moments[first], moments[first + 1]];
    const isNew = betweenTurns(before) && event.kind !== "keep";
    if (event.uncounted ? event.uncounted === "first" : isNew) {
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

/** The indices of the events that may have been tapped twice. @param {{events: Event[]}} game */
export const doubtsOf = ({ events }) =>
  events.flatMap(({ doubted }, index) => (doubted ? index : []));

/** A copy in which just these events are doubted. @param {Game} game @param {number[]} doubts */
export function withDoubts(game, doubts) {
  const copy = game.upTo();
  copy.events = game.events.map((event, index) => ({ ...event, doubted: doubts.includes(index) }));
  return copy;
}
