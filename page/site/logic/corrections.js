// Putting a game right, as in solver/play/scorer.py. A correction changes the list of entries
// at one place and replays it. It leaves its game untouched.

import { withoutLoneDoubts } from "./doubts.js";
import { moverOf, opening } from "./engine.js";
import { History, pointsOf } from "./history.js";
import { readNames } from "./names.js";

/** @import {Event} from "./engine.js" */
/** @import {Entry} from "./history.js" */
/** @typedef {{number: number, entry: Entry}} Numbered */
/** @typedef {{key: string, values: Record<string, unknown>}} Notice `t(key, values)` words it. */
/**
 * @typedef {object} Correction
 * @property {History} game The corrected game.
 * @property {{name: string, before: number, after: number}[]} scores Every player, in seat order.
 * @property {(Numbered & {old: Entry})[]} moved The later turns that go to another player.
 * @property {Notice[]} notices What else it does to the game.
 */

/**
 * Take out `count` entries from this one on, and put these turns in their place.
 * @param {History} game @param {Entry} entry @param {0 | 1} count @param {Event[][]} turns
 * @param {boolean} goesOn Whether a further turn has begun, which is not yet in the game.
 * @returns {Correction}
 */
export function correct(game, entry, count, turns, goesOn = false) {
  const index = game.entries.indexOf(entry);
  const listed = game.listed.toSpliced(index, count, ...turns);
  const corrected = new History(
    game.start,
    withoutLoneDoubts(listed, [game.listed.flat(), ...turns]),
  );
  if (goesOn) corrected.endTurn();
  const now = corrected.numbered();
  const later = game.entries
    .slice(index + count)
    .map((old, offset) => ({ old, ...now[index + turns.length + offset] }))
    .filter(({ old }) => old.isTurn);
  const back = later.filter(({ old, entry }) => entry.counted > old.counted && old.losesEvents);
  const moved = later.filter(
    ({ old, entry }) =>
      old.counted && entry.counted && moverOf(entry.before) !== moverOf(old.before),
  );
  const scores = corrected.now.names.map((name) => ({
    name,
    before: pointsOf(game.now, name),
    after: pointsOf(corrected.now, name),
  }));
  const cutShort = now.filter(({ entry }) => entry.isCutShort);
  const notices = [
    ...aboutTurns("play.counted_again", back),
    ...notCounted(corrected),
    ...aboutTurns("play.cut_short", cutShort),
  ];
  return { game: corrected, scores, moved, notices };
}

/** Say which entries do not fit. @param {History} game @returns {Notice[]} */
export function notCounted(game) {
  const leftOut = game.numbered().filter(({ entry }) => entry.losesEvents);
  const late = leftOut.filter(({ entry }) => entry.isTurn && entry.before.due === "over");
  const others = leftOut.filter((each) => !late.includes(each));
  return [...aboutTurns("play.after_the_end", late), ...others.map(whyNotCounted)];
}

/** @param {Numbered} numbered @returns {Notice} */
function whyNotCounted({ number: turn, entry: { isTurn, counted, entered, uncounted, before } }) {
  if (!isTurn) return { key: "play.change_not_counted", values: { name: entered[0].name } };
  if (!counted) return { key: "play.no_total", values: { turn } };
  const name = before.names[before.living[1]];
  return { key: "play.throws_not_counted", values: { turn, name, n: uncounted.length } };
}

/** A run of turns is named by its ends, as in 3-7. @param {string} key @param {Numbered[]} turns @returns {Notice[]} */
function aboutTurns(key, turns) {
  const numbers = turns.map(({ number }) => number);
  const starts = numbers.filter((number, i) => numbers[i - 1] !== number - 1);
  const ends = numbers.filter((number, i) => numbers[i + 1] !== number + 1);
  const runs = starts.map((start, i) => (start === ends[i] ? start : `${start}-${ends[i]}`));
  return turns.length ? [{ key, values: { turns: runs.join(", "), n: turns.length } }] : [];
}

/**
 * Another name throughout the game. It is refused if it is taken, or is no name.
 * @param {History} game @param {string} from @param {string} typed
 * @returns {{game: History, name: string}} With the new name in its plain form.
 */
export function renamePlayer(game, from, typed) {
  const [{ rules, start }, seat] = [game, game.now.names.indexOf(from)];
  const name = readNames(game.now.names.with(seat, typed))[seat];
  const names = start.names.map((each) => (each === from ? name : each));
  const listed = game.listed.map((entered) =>
    entered.map((event) => (event.name === from ? { ...event, name } : event)),
  );
  return { game: game.relisted(listed, opening(rules, names, start.points)), name };
}
