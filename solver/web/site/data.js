// The tables that Python writes beside the page, fetched when they are first needed.

import { race } from "./logic/race.js";
import { USUAL, span } from "./logic/rules.js";
import { lookUp } from "./logic/win.js";

/** @import {Value, Values} from "./logic/advice.js" */
/** @import {Rules} from "./logic/rules.js" */
/** @import {Evaluate} from "./logic/win.js" */
/**
 * @typedef {object} TurnTable
 * @property {Record<string, Value>} states
 * @property {Record<string, number>} totals
 * @property {Record<string, number>} damages
 * @property {Value} fresh
 */
/** @typedef {{lines: Record<string, string[]>, cost: number, grades: [string, number][]}} Card */

/** @type {Map<string, any>} */
const loaded = new Map();
/** @type {Set<string>} */
const failed = new Set();

/** Fires "change" when a file has arrived or failed to. */
export const arrivals = new EventTarget();

/**
 * A file's content, or null while it is on its way.
 * @param {string} name
 */
export function file(name) {
  if (!loaded.has(name)) {
    loaded.set(name, null);
    fetch(new URL(`data/${name}`, import.meta.url))
      .then(async (response) => {
        if (!response.ok) throw new Error(name);
        const binary = name.endsWith(".bin");
        loaded.set(
          name,
          binary ? new Float64Array(await response.arrayBuffer()) : await response.json(),
        );
      })
      .catch(() => failed.add(name))
      .finally(() => arrivals.dispatchEvent(new Event("change")));
  }
  return loaded.get(name);
}

export const anyFailed = () => failed.size > 0;

/** Forget the failures, so that those files are asked for again. */
export function retry() {
  failed.forEach((name) => loaded.delete(name));
  failed.clear();
  arrivals.dispatchEvent(new Event("change"));
}

/** @param {Rules} rules @param {string} objective @returns {TurnTable | null} */
export const turnTable = (rules, objective) =>
  file(`turn-t${rules.throws}-${rules.chain}-${objective}.json`);

/** @param {Rules} rules @returns {Card | null} */
export const card = (rules) => file(`card-t${rules.throws}-${rules.chain}.json`);

/** @param {TurnTable} table @returns {Values} */
export const valuesOf = (table) => (left, free, keptSum) =>
  table.states[`${left} ${free} ${keptSum}`];

/**
 * Chances from the solved tables where they exist and have arrived, else from the approximation.
 * @param {Rules} rules @param {number} players
 * @returns {{evaluate: Evaluate, solved: boolean}}
 */
export function oracle(rules, players) {
  const { dice, throws, bonus, start, chain } = USUAL;
  const usual = rules.dice === dice && rules.throws === throws && rules.bonus === bonus;
  if (usual && rules.start <= start && players <= (rules.chain === chain ? 3 : 2)) {
    const tables = span(2, players).map((count) => file(`game-${count}p-${rules.chain}.bin`));
    if (tables.every(Boolean)) return { evaluate: lookUp(tables, start), solved: true };
  }
  return { evaluate: race(rules), solved: false };
}
