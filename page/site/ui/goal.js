// Choosing a goal.

import { span, targets, totals } from "../logic/rules.js";
import { GOALS } from "../logic/valuation.js";
import { t } from "../text.js";
import { row } from "./dom.js";
import { select } from "./forms.js";

/** @import {Rules} from "../logic/rules.js" */
/** @import {Aim} from "../logic/valuation.js" */

/**
 * The kind "" is no goal. A score gives the points that two of the goals need.
 * @param {Rules} rules @param {Aim} aim @param {(aim: Aim) => unknown} choose
 */
export function goalFields(rules, aim, choose, { kinds = ["", ...GOALS], hasScore = false }) {
  const byTotal = aim.kind === "total" || aim.kind === "at_least";
  /** @type {Record<string, number>} */
  const usual = {
    total: Math.max(...targets(rules)),
    at_least: 6 * rules.dice - 3,
    survive: 3,
    knockout: 7,
  };
  const numbers = byTotal ? totals(rules).reverse() : span(1, Math.max(rules.start, aim.at));
  return row(
    select(
      "goal",
      t("page.goal"),
      kinds,
      aim.kind,
      (kind) => choose({ kind, at: usual[kind] ?? 0 }),
      (kind) => t(`page.goal_${kind || "none"}`),
    ),
    aim.kind &&
      (byTotal || !hasScore) &&
      select("goal-at", t(`page.at_${byTotal ? "total" : aim.kind}`), numbers, aim.at, (at) =>
        choose({ ...aim, at }),
      ),
  );
}
