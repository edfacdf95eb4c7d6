// Where a score's chances to win come from: the tables for its rules, or else the race.

import { file, hasFailed } from "../data.js";
import facts from "../data/games.js";
import { livingPoints } from "../logic/engine.js";
import { race } from "../logic/race.js";
import { sameRules, span } from "../logic/rules.js";
import { coarseTable, exactTable, reader } from "../logic/tables.js";
import { cached } from "../logic/turn.js";
import { turnToWin } from "../logic/win.js";

/** @import {History} from "../logic/history.js" */
/** @import {Rules} from "../logic/rules.js" */
/** @import {ChanceSource} from "../logic/win.js" */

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

/** @param {Rules} rules @param {number[]} points @returns {ChanceSource} */
export function sourceFor(rules, points) {
  const tables = serving(rules, points)?.map((each) => ({ ...each, bytes: file(each.file) }));
  if (!tables?.every(({ bytes }) => bytes)) {
    return { lookUp: race(rules), rough: true, model: "race" };
  }
  const each = tables.map(({ bytes, grid, rules }) =>
    grid ? coarseTable(bytes, grid) : exactTable(bytes, rules.start),
  );
  const rough = tables.some(({ grid }) => grid);
  return { lookUp: reader(each), rough, model: rough ? "coarse" : undefined };
}

/** @type {(rules: Rules, points: number[], model?: string) => import("../logic/win.js").TurnToWin} */
const solved = cached((rules, points) => turnToWin(rules, sourceFor(rules, points), points), 4);

/** @param {Rules} rules @param {number[]} points */
export const toWin = (rules, points) => solved(rules, points, sourceFor(rules, points).model);

/** The valuation of the turn that is due, at the game's score. @param {History} game */
export const turnOf = ({ rules, now }) => toWin(rules, livingPoints(now));
