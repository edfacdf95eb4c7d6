// Putting a game right, as in solver/play/scorer.py. A correction changes the list of entries
// at one place and replays it. It leaves its game untouched.

import { Game, moverOf } from "./engine.js";
import { entered, entries, isCounted, isTurn, replay, uncounted } from "./history.js";
import { readNames } from "./names.js";

/** @import {Event} from "./engine.js" */
/** @import {Entry} from "./history.js" */

/** @typedef {{key: string, values: Record<string, unknown>}} Notice `t(key, values)` words it. */

/**
 * @typedef {object} Correction
 * @property {Game} game The corrected game.
 * @property {{name: string, before: number, after: number}[]} scores Every player, in seat order.
 * @property {{turn: Entry, former: string}[]} moved The later turns that go to another player.
 * @property {Notice[]} notices What else it does to the game.
 */

/**
 * Take out `count` entries from this one on, and put these turns in their place.
 * @param {Game} game @param {Entry} entry @param {0 | 1} count @param {Event[][]} turns
 * @param {boolean} goesOn Whether a further turn has begun, which is not yet in the game.
 * @returns {Correction}
 */
export function correct(game, { first }, count, turns, goesOn = false) {
  const all = entries(game);
  const index = all.findIndex((each) => each.first === first);
  const listed = all.map(entered).toSpliced(index, count, ...turns);
  const corrected = replay(game.upTo(0), listed, goesOn);
  const now = entries(corrected);
  const later = all.slice(index + count).flatMap((old, offset) => {
    return isTurn(old) ? { old, turn: now[index + turns.length + offset] } : [];
  });
  const back = later
    .filter(({ old, turn }) => uncounted(turn).length < uncounted(old).length)
    .map(({ turn }) => turn);
  const moved = later
    .filter(({ old, turn }) => isCounted(old) && isCounted(turn))
    .map(({ old, turn }) => ({ turn, former: moverOf(old.before) }))
    .filter(({ turn, former }) => moverOf(turn.before) !== former);
  const scores = corrected.now.names.map((name, seat) => ({
    name,
    before: game.now.points[game.now.names.indexOf(name)],
    after: corrected.now.points[seat],
  }));
  const cutShort = now.filter(({ events }) => events.at(-1)?.implied);
  const notices = [
    ...aboutTurns("play.counted_again", back),
    ...notCounted(corrected),
    ...aboutTurns("play.cut_short", cutShort),
  ];
  return { game: corrected, scores, moved, notices };
}

/** Say which entries do not fit. @param {Game} game @returns {Notice[]} */
export function notCounted(game) {
  const leftOut = entries(game).filter((entry) => uncounted(entry).length > 0);
  const late = leftOut.filter((entry) => isTurn(entry) && entry.before.due === "over");
  const others = leftOut.filter((entry) => !late.includes(entry));
  return [...aboutTurns("play.after_the_end", late), ...others.map(whyNotCounted)];
}

/** @param {Entry} entry @returns {Notice} */
function whyNotCounted(entry) {
  const { number: turn, before, events } = entry;
  if (!isTurn(entry)) return { key: "play.change_not_counted", values: { name: events[0].name } };
  if (!isCounted(entry)) return { key: "play.no_total", values: { turn } };
  const [name, n] = [before.names[before.living[1]], uncounted(entry).length];
  return { key: "play.throws_not_counted", values: { turn, name, n } };
}

/** A run of turns is named by its ends, as in 3-7. @param {string} key @param {Entry[]} turns @returns {Notice[]} */
function aboutTurns(key, turns) {
  const numbers = turns.map(({ number }) => number);
  const starts = numbers.filter((number, i) => numbers[i - 1] !== number - 1);
  const ends = numbers.filter((number, i) => numbers[i + 1] !== number + 1);
  const runs = starts.map((start, i) => (start === ends[i] ? start : `${start}-${ends[i]}`));
  return turns.length ? [{ key, values: { turns: runs.join(", "), n: turns.length } }] : [];
}

/**
 * Another name throughout the game. It is refused if it is taken, or is no name.
 * @param {Game} game @param {string} from @param {string} typed
 * @returns {{game: Game, name: string}} With the new name in its plain form.
 */
export function renamePlayer(game, from, typed) {
  const [start, seat] = [game.moments[0], game.now.names.indexOf(from)];
  const name = readNames(game.now.names.with(seat, typed))[seat];
  const names = start.names.map((each) => (each === from ? name : each));
  const listed = entries(game).map((entry) =>
    entered(entry).map((event) => (event.name === from ? { ...event, name } : event)),
  );
  const goesOn = Boolean(game.events.at(-1)?.implied);
  return { game: replay(new Game(game.rules, names, start.points), listed, goesOn), name };
}
