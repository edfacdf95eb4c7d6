// An exported file: game records, each with a label that says what a record cannot.
// The label is a comment, so whatever reads a record reads an export.

import { FIRST_LINE, readRecords, withoutComment } from "./record.js";
import { Refusal } from "./rules.js";

/** @import {History} from "./history.js" */
/** @import {TitleNotice} from "./record.js" */
/**
 * @typedef {object} Label
 * @property {string} id The same on every device. Empty if the game has none.
 * @property {number} started In ms, or 0 if it is not known.
 * @property {string[]} solver
 * @property {boolean} thrown
 * @property {boolean} tutor
 */

const MARK = "# 6x6 page:";
const VERSION = 1;

/** @param {string} record @param {Label} label */
export function labelled(record, { id, started, solver, thrown, tutor }) {
  const date = started ? new Date(started).toISOString() : null;
  const label = JSON.stringify({ version: VERSION, id, started: date, solver, thrown, tutor });
  const [first, ...others] = record.split("\n");
  return [first, `${MARK} ${label}`, ...others].join("\n");
}

/**
 * A plain record has no label.
 * @param {string} text @param {TitleNotice[]} notices Gets the lines of titles that may be mistyped events.
 * @returns {{game: History, label?: Label}[]}
 */
export function readExport(text, notices) {
  const games = readRecords(text, notices);
  /** @type {(Label | undefined)[]} */
  const labels = [];
  text.split(/\r\n|\r|\n/).forEach((line, index) => {
    if (FIRST_LINE.test(withoutComment(line))) labels.push(undefined);
    else if (labels.length > 0 && line.trim().startsWith(MARK)) {
      labels[labels.length - 1] ??= readLabel(line.trim().slice(MARK.length), String(index + 1));
    }
  });
  return games.map((game, index) => ({ game, label: labels[index] }));
}

/** @param {string} json @param {string} line Its number. @returns {Label} */
function readLabel(json, line) {
  let found;
  try {
    found = JSON.parse(json);
  } catch {
    throw new Refusal("games.label_damaged", { line });
  }
  const { version, id, started: date, solver, thrown, tutor } = found ?? {};
  if (version > VERSION) throw new Refusal("games.label_newer", { line });
  const started = date === null ? 0 : /^\d{4}-\d\d-\d\dT/.test(date) ? Date.parse(date) : NaN;
  const isSound =
    version === VERSION &&
    typeof id === "string" &&
    /^[\w-]{0,40}$/.test(id) &&
    started >= 0 &&
    Array.isArray(solver) &&
    solver.every((name) => typeof name === "string") &&
    [thrown, tutor].every((option) => typeof option === "boolean");
  if (!isSound) throw new Refusal("games.label_damaged", { line });
  return { id, started, solver, thrown, tutor };
}
