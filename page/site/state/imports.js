// Games from a file join those on this device. None is counted twice, and none is lost unasked.

import { writeRecord } from "../logic/record.js";
import { REAL_DICE, add, allGames, findById, idOf, update } from "./games.js";

/** @import {History} from "../logic/history.js" */
/** @import {Label} from "../logic/exports.js" */
/** @import {TitleNotice} from "../logic/record.js" */
/** @import {Saved} from "./games.js" */
/** @typedef {{game: History, label?: Label}} Arrival */
/** @typedef {Arrival & {key: string}} Conflict It differs from the stored game with that key. */
/**
 * @typedef {object} Intake What came of an import.
 * @property {number} added
 * @property {number} updated
 * @property {number} known
 * @property {Conflict[]} conflicts
 * @property {TitleNotice[]} notices
 * @property {string[]} unseated Names that the solver played, and that no player has any more.
 */

/** @returns {Intake} */
export const freshIntake = () => ({
  added: 0,
  updated: 0,
  known: 0,
  conflicts: [],
  notices: [],
  unseated: [],
});

/**
 * The stored game that this one is a copy of. If either has no id, their turns are compared.
 * @param {Arrival} arrival @param {string} record Its text. @param {Saved[]} older From before this file.
 */
function storedCopy({ game, label }, record, older) {
  const namesake = label?.id && findById(label.id);
  if (namesake) return namesake;
  const candidates = older.filter((saved) => !(label?.id && idOf(saved)));
  const startsAlike = (/** @type {Saved} */ other) =>
    (other.game.events.length > 0 && record.startsWith(other.record)) ||
    (game.events.length > 0 && other.record.startsWith(record));
  return candidates.find((each) => each.record === record) ?? candidates.find(startsAlike);
}

/** Whether it is the version that the player kept beside another. @param {Saved} saved @param {Arrival} arrival @param {string} record */
const isKeptCopy = (saved, { label }, record) =>
  saved.record === record && (!label?.started || saved.started === label.started);

/** @param {Arrival} arrival */
export const addArrival = ({ game, label }) => add(game, label ?? REAL_DICE, label);

/** @param {Saved} saved @param {Arrival} arrival */
export function replace(saved, { game, label }) {
  const { solver, thrown, tutor } = label ?? saved;
  update(saved, game, { solver, thrown, tutor });
}

/** @param {Arrival[]} arrivals The games of one file. @param {Intake} intake Changed in place. */
export function takeIn(arrivals, intake) {
  const older = allGames();
  for (const arrival of arrivals) {
    const { game, label } = arrival;
    const record = writeRecord(game);
    const saved = storedCopy(arrival, record, older);
    intake.unseated.push(...(label?.solver ?? []).filter((name) => !game.now.names.includes(name)));
    if (!saved) {
      addArrival(arrival);
      intake.added += 1;
    } else if (record === saved.record || older.some((each) => isKeptCopy(each, arrival, record))) {
      intake.known += 1;
    } else if (label?.id && label.id === idOf(saved) && record.startsWith(saved.record)) {
      replace(saved, arrival);
      intake.updated += 1;
    } else intake.conflicts.push({ ...arrival, key: saved.key });
  }
}
