// Putting a game right, as in solver/play/corrections.py.
//
// Events do not name their player. So a correction changes one turn, and replays the later ones.
// Each function leaves its game untouched, and returns a `Correction` or throws a `Refusal`.
// Turns are numbered from 1, as `entries` numbers them.

import { Game, betweenTurns, isLegal } from "./engine.js";
import { entries, isTurn } from "./history.js";
import { readNames } from "./names.js";
import { Refusal } from "./rules.js";

/** @import {Event, Moment} from "./engine.js" */
/** @import {Entry} from "./history.js" */
/**
 * Something else that had to change for the game to stay legal. `t(key, values)` words it.
 * - `play.chain_ended`: the chain of `turn` no longer knocks anyone out, and ends with no hit.
 * - `play.throws_dropped`: `turn` now knocks `name` out, and loses its last `n` throws.
 * - `play.leaving_dropped`: `name` no longer leaves, being out or the game over by then.
 * - `play.turns_dropped`: the game ends sooner, and loses its last `n` turns.
 * @typedef {{key: string, values: {turn?: number, name?: string, n?: number}}} Note
 */
/**
 * @typedef {object} Correction
 * @property {Game} game The corrected game.
 * @property {{name: string, before: number, after: number}[]} scores Every player, in seat order.
 * @property {Note[]} notes
 */

/**
 * Other events in place of a turn. It is refused if a later turn would change hands or lose an
 * event, and `forceTurn` can then be offered.
 * @param {Game} game @param {number} number @param {Event[]} events Those of one turn.
 * @returns {Correction}
 */
export function fixTurn(game, number, events) {
  const [turn, ...later] = fromTurn(game, number);
  const fixed = game.upTo(turn.first).play(...events);
  for (const entry of later) {
    requireFinished(fixed, entry.number - Number(isTurn(entry)));
    try {
      if (isTurn(entry) && fixed.now.due === "turn") requireSamePlayers(entry, fixed.now);
      fixed.play(...entry.events);
    } catch (cause) {
      if (!(cause instanceof Refusal)) throw cause;
      const key = isTurn(entry) ? "error.fix_turn" : "error.fix_change";
      throw new Refusal(key, { turn: entry.number, cause });
    }
  }
  return compared(game, fixed);
}

/**
 * As `fixTurn`, but the later turns go to whoever then plays.
 * @param {Game} game @param {number} number @param {Event[]} events Those of one turn.
 * @returns {Correction}
 */
export function forceTurn(game, number, events) {
  const [turn, ...later] = fromTurn(game, number);
  return refit(game, game.upTo(turn.first).play(...events), number, later);
}

/**
 * A whole turn before this one. The later turns go to whoever then plays.
 * @param {Game} game @param {number} number @param {Event[]} events Those of one turn.
 * @returns {Correction}
 */
export function insertTurn(game, number, events) {
  const later = fromTurn(game, number);
  return refit(game, game.upTo(later[0].first).play(...events), number, later);
}

/**
 * Without this turn. The later turns go to whoever then plays.
 * @param {Game} game @param {number} number
 * @returns {Correction}
 */
export function deleteTurn(game, number) {
  const [turn, ...later] = fromTurn(game, number);
  return refit(game, game.upTo(turn.first), number - 1, later);
}

/**
 * Another name throughout the game. It is refused if it is taken, or is no name.
 * @param {Game} game @param {string} from @param {string} typed
 * @returns {Correction & {name: string}} With the new name in its plain form.
 */
export function renamePlayer(game, from, typed) {
  const [start, seat] = [game.moments[0], game.now.names.indexOf(from)];
  const name = readNames(game.now.names.with(seat, typed))[seat];
  const names = start.names.map((each) => (each === from ? name : each));
  const renamed = new Game(game.rules, names, start.points);
  for (const event of game.events) renamed.play(event.name === from ? { ...event, name } : event);
  return { ...compared(renamed, renamed), name };
}

/** This turn and all that follows it. @param {Game} game @param {number} number */
function fromTurn(game, number) {
  const all = entries(game);
  const index = all.findIndex((entry) => isTurn(entry) && entry.number === number);
  if (index < 0) throw new Refusal("error.no_such_turn", { count: all.filter(isTurn).length });
  return all.slice(index);
}

/** For a turn that something follows. @param {Game} game @param {number} turn */
function requireFinished(game, turn) {
  if (!betweenTurns(game.now)) throw new Refusal("counter.fix_unfinished", { turn });
}

/** @param {Entry} turn @param {Moment} now */
function requireSamePlayers({ before, events }, now) {
  const chained = events.some(({ kind }) => kind === "hits" || kind === "bonus");
  ["error.other_mover", "error.other_victim"].slice(0, chained ? 2 : 1).forEach((key, place) => {
    const [name, former] = [now, before].map(({ names, living }) => names[living[place]]);
    if (name !== former) throw new Refusal(key, { name, former });
  });
}

/**
 * Play on a draft, which holds `turns` turns, as much of each later entry as is legal.
 * @param {Game} original @param {Game} draft @param {number} turns @param {Entry[]} later
 */
function refit(original, draft, turns, later) {
  if (later.length) requireFinished(draft, turns);
  /** @type {Note[]} */
  const notes = [];
  let lateTurns = 0;
  for (const entry of later) {
    const victim = draft.now.names[draft.now.living[1]];
    const dropped = playWhileLegal(draft, entry.events);
    if (!isTurn(entry)) {
      const { name } = entry.events[0];
      if (dropped) notes.push({ key: "play.leaving_dropped", values: { name } });
    } else if (dropped === entry.events.length) {
      lateTurns += 1;
    } else {
      turns += 1;
      const values = { turn: turns, name: victim, n: dropped };
      if (dropped) notes.push({ key: "play.throws_dropped", values });
      if (betweenTurns(entry.after) && !betweenTurns(draft.now)) {
        draft.play({ kind: "hits", values: [0] });
        notes.push({ key: "play.chain_ended", values: { turn: turns } });
      }
    }
  }
  if (lateTurns) notes.push({ key: "play.turns_dropped", values: { n: lateTurns } });
  return compared(original, draft, notes);
}

/** @param {Game} game @param {Event[]} events @returns {number} How many were left over. */
function playWhileLegal(game, events) {
  for (const [index, event] of events.entries()) {
    if (!isLegal(game, event)) return events.length - index;
    game.play(event);
  }
  return 0;
}

/** @param {Game} original @param {Game} game @param {Note[]} notes @returns {Correction} */
function compared({ now: former }, game, notes = []) {
  const scores = game.now.names.map((name, seat) => ({
    name,
    before: former.points[former.names.indexOf(name)],
    after: game.now.points[seat],
  }));
  return { game, scores, notes };
}
