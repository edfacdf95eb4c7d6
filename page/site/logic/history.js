// A game is the list of what was entered, and its score is the replay. This is the twin of
// solver/play/history.py, which explains it, and has the same names.

import {
  betweenTurns,
  hitsOf,
  isFormality,
  moverOf,
  opening,
  step,
  stepIfLegal,
} from "./engine.js";

/** @import {Event, Moment} from "./engine.js" */

const NO_HITS = { kind: "hits", values: [0] };

/** One turn or one change of seats, replayed from the moment `before` it. */
export class Entry {
  /**
   * @param {Event[]} entered @param {Moment} before @param {Moment} after
   * @param {number} counted How many of its events fit, from the first on.
   * @param {boolean} isCutShort Whether its chain ends on a `hits 0` that nobody entered.
   */
  constructor(entered, before, after, counted, isCutShort = false) {
    this.entered = entered;
    this.before = before;
    this.after = after;
    this.counted = counted;
    this.isCutShort = isCutShort;
  }

  get isTurn() {
    return !this.entered[0].name;
  }

  /** The events that make the score. @returns {Event[]} */
  get events() {
    return this.entered.slice(0, this.counted).concat(this.isCutShort ? NO_HITS : []);
  }

  get uncounted() {
    return this.entered.slice(this.counted);
  }

  /** Whether any of what is not counted matters. The miss that closed a chain does not. */
  get losesEvents() {
    const { rules } = this.before;
    return this.uncounted.some(
      (event) => !this.counted || hitsOf({ rules, total: this.total }, event) > 0,
    );
  }

  get total() {
    return this.steps().find(({ after }) => after.total)?.after.total ?? 0;
  }

  /** Each event that makes the score, with the moments before it and after it. */
  steps() {
    let now = this.before;
    return this.events.map((event) => ({ event, before: now, after: (now = step(now, event)) }));
  }
}

/**
 * Count as much of an entry as fits. Only the last turn of a game may stay open.
 * @param {Event[]} entered @param {Moment} before @param {{isLast: boolean}} place
 */
export function replay(entered, before, { isLast }) {
  let [now, counted] = [before, 0];
  for (const event of entered) {
    const next = stepIfLegal(now, event);
    if (!next) break;
    [now, counted] = [next, counted + 1];
  }
  if (!(isLast || betweenTurns(now))) {
    if (now.chainDice) return new Entry(entered, before, step(now, NO_HITS), counted, true);
    [now, counted] = [before, 0]; // It never reached a total.
  }
  // A later keep must not attach to an earlier throw.
  if (counted < entered.length) now = { ...now, thrown: null };
  return new Entry(entered, before, now, counted);
}

/** The opening of a game, and its entries. */
export class History {
  /** @type {Entry[]} */
  entries = [];

  /** @param {Moment} start @param {Event[][]} listed */
  constructor(start, listed = []) {
    this.start = start;
    this.rules = start.rules;
    for (const [index, entered] of listed.entries())
      this.entries.push(replay(entered, this.now, { isLast: index === listed.length - 1 }));
  }

  /** @returns {Moment} */
  get now() {
    return this.entries.at(-1)?.after ?? this.start;
  }

  /** Each entry as it was entered. */
  get listed() {
    return this.entries.map(({ entered }) => entered);
  }

  /** The events that make the score. */
  get events() {
    return this.entries.flatMap(({ events }) => events);
  }

  /** The turns that count. */
  get turns() {
    return this.entries.filter(({ isTurn, counted }) => isTurn && counted);
  }

  /** Turns are numbered from 1, counted or not. A change of seats adds no number. */
  numbered() {
    let number = 0;
    return this.entries.map((entry) => ({ number: (number += Number(entry.isTurn)), entry }));
  }

  copy() {
    return Object.assign(new History(this.start), { entries: [...this.entries] });
  }

  /** The same game with its events reworded. A turn that was ended stays so. @param {Event[][]} listed */
  relisted(listed, start = this.start) {
    const game = new History(start, listed);
    if (betweenTurns(this.now)) game.endTurn();
    return game;
  }

  /** Add new events. An illegal one is refused. @param {Event[]} events */
  play(...events) {
    for (const event of events) {
      const [now, after] = [this.now, step(this.now, event)];
      const opens = betweenTurns(now) && !isFormality(now, event);
      const { entered = [], before = now } = (opens ? null : this.entries.pop()) ?? {};
      this.entries.push(new Entry([...entered, event], before, after, entered.length + 1));
    }
    return this;
  }

  /** Add a whole entry, whether or not it fits. @param {Event[]} entered */
  append(entered) {
    this.endTurn();
    this.entries.push(replay(entered, this.now, { isLast: false }));
  }

  /** End the last turn where its events end, since something follows it. */
  endTurn() {
    const last = !betweenTurns(this.now) && this.entries.pop();
    if (last) this.entries.push(replay(last.entered, last.before, { isLast: false }));
  }

  /** A copy without the last event that was entered. */
  undone() {
    const copy = this.copy();
    const last = copy.entries.pop();
    if (last?.entered[1])
      copy.entries.push(replay(last.entered.slice(0, -1), last.before, { isLast: true }));
    return copy;
  }

  /** By name: 1 for the winner, and the others by how long they lasted. Those still in have none. */
  places() {
    const gone = this.entries.flatMap(({ before, after }) =>
      before.names.filter((name, seat) => before.points[seat] && !pointsOf(after, name)),
    );
    const { now } = this;
    const out = [...new Set(gone.reverse())].filter((name) => !pointsOf(now, name));
    const places = new Map(out.map((name, index) => [name, now.living.length + index + 1]));
    return now.due === "over" ? places.set(moverOf(now), 1) : places;
  }
}

/** @param {Moment} now @param {string} name */
export const pointsOf = ({ names, points }, name) => points[names.indexOf(name)];

/** @type {(...given: Parameters<typeof opening>) => History} */
export const newGame = (...given) => new History(opening(...given));

/**
 * The same turn with everyone on full points, to check its events against the rules and not the score.
 * @param {Moment} before
 */
export const onFullPoints = ({ rules, names, living: [mover] }) =>
  newGame(rules, [...names.slice(mover), ...names.slice(0, mover)]);

/** Whether all these events can be played from this moment on. @param {Moment} before @param {Event[]} events */
export const fits = (before, events) =>
  replay(events, before, { isLast: true }).counted === events.length;
