// Games from a file join those on this device. None is counted twice, and none is lost unasked.

import { writeRecord } from "../logic/record.js";
import { REAL_DICE, add, allGames, idOf, update } from "./games.js";

/** @import {Game} from "../logic/engine.js" */
/** @import {Label} from "../logic/exports.js" */
/** @import {Doubt} from "../logic/record.js" */
/** @import {Saved} from "./games.js" */
/** @typedef {{game: Game, label?: Label}} Arrival */
/** @typedef {Arrival & {key: string}} Conflict It differs from the stored game with that key. */
/**
 * @typedef {object} Intake What came of an import.
 * @property {number} added
 * @property {number} updated
 * @property {number} known
 * @property {Conflict[]} conflicts
 * @property {Doubt[]} doubts
 * @property {string[]} unseated Names that the solver played, and that no player has any more.
 */

/** @returns {Intake} */
export const freshIntake = () => ({
  added: 0,
  updated: 0,
  known: 0,
  conflicts: [],
  doubts: [],
  unseated: [],
});

/** Whether a game is another, or that one played on. @param {Game} game @param {Game} other */
const continues = (game, other) =>
  writeRecord(game.upTo(other.events.length)) === writeRecord(other);

/**
 * The stored game that this one is a version of. Where either has no identity, their turns tell.
 * @param {Arrival} arrival @param {Set<string>} older The keys from before this file.
 */
function storedVersion({ game, label }, older) {
  const games = allGames();
  const namesake = label?.id && games.find((saved) => idOf(saved) === label.id);
  if (namesake) return namesake;
  const candidates = games.filter((saved) => older.has(saved.key) && !(label?.id && idOf(saved)));
  /** @param {Game} longer @param {Game} shorter */
  const follows = (longer, shorter) => shorter.events.length > 0 && continues(longer, shorter);
  return (
    candidates.find((saved) => continues(game, saved.game) && continues(saved.game, game)) ??
    candidates.find((saved) => follows(game, saved.game) || follows(saved.game, game))
  );
}

/** @param {Arrival} arrival */
export const addArrival = ({ game, label }) => add(game, label ?? REAL_DICE, label);

/** @param {Saved} saved @param {Arrival} arrival */
export function replace(saved, { game, label }) {
  const { solver, thrown, tutor } = label ?? saved;
  update(saved, game, { solver, thrown, tutor });
}

/** @param {Arrival[]} arrivals The games of one file. @param {Intake} intake Changed in place. */
export function takeIn(arrivals, intake) {
  const older = new Set(allGames().map(({ key }) => key));
  for (const arrival of arrivals) {
    const { game, label } = arrival;
    const saved = storedVersion(arrival, older);
    intake.unseated.push(...(label?.solver ?? []).filter((name) => !game.now.names.includes(name)));
    if (!saved) {
      addArrival(arrival);
      intake.added += 1;
    } else if (!continues(game, saved.game)) {
      intake.conflicts.push({ ...arrival, key: saved.key });
    } else if (game.events.length > saved.game.events.length) {
      replace(saved, arrival);
      older.delete(saved.key); // Another game with the same first turns must not replace it again.
      intake.updated += 1;
    } else intake.known += 1;
  }
}
