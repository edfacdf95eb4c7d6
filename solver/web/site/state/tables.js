// Which chances serve a score: a solved table that Python lists for those rules, else the race.

import { file, hasFailed } from "../data.js";
import facts from "../data/games.js";
import { race } from "../logic/race.js";
import { sameRules, span } from "../logic/rules.js";
import { cached } from "../logic/turn.js";
import { reader, turnToWin } from "../logic/win.js";

/** @import {Rules} from "../logic/rules.js" */
/** @import {Forecast} from "../logic/win.js" */

/** The tables for 2 players and up, if all are listed. @param {Rules} rules @param {number[]} points */
function serving(rules, points) {
  const wide = facts.tables.filter(
    (table) => sameRules(table.rules, rules, "start") && table.rules.start >= Math.max(...points),
  );
  const found = span(2, points.length).flatMap(
    (n) => wide.find(({ players }) => players === n) ?? [],
  );
  return found.length === points.length - 1 ? found : null;
}

/** Whether a table for this score is on its way. @param {Rules} rules @param {number[]} points */
export const isAwaited = (rules, points) =>
  (serving(rules, points) ?? []).filter((each) => !file(each.file) && !hasFailed(each.file))
    .length > 0;

/** @param {Rules} rules @param {number[]} points @returns {Forecast} */
export function forecast(rules, points) {
  const tables = serving(rules, points)?.map((each) => ({
    chances: file(each.file),
    side: each.rules.start,
  }));
  if (tables?.every(({ chances }) => chances)) return { lookUp: reader(tables), rough: false };
  return { lookUp: race(rules), rough: true };
}

/** @type {(rules: Rules, points: number[], rough: boolean) => import("../logic/win.js").TurnToWin} */
const solved = cached((rules, points) => turnToWin(rules, forecast(rules, points), points), 4);

/** @param {Rules} rules @param {number[]} points */
export const toWin = (rules, points) => solved(rules, points, forecast(rules, points).rough);

/** How wrong the race is under these rules, if that was measured. @param {Rules} rules */
export const raceError = (rules) =>
  facts.raceErrors.find((each) => sameRules(each.rules, rules, "start"));
