// Advice in words: the keep and one line. The reason and the figures are one tap away.

import { number, percent, t } from "../text.js";
import { SPOKEN, disclosure, h, table } from "./dom.js";
import { about, ending, safePhrase } from "./phrases.js";
import { reason } from "./reason.js";

/** @import {Position} from "../logic/rules.js" */
/** @import {Option, Valuation} from "../logic/valuation.js" */

/** @param {Valuation} turn @param {Position} position @param {Option[]} options @param {Option} [own] */
export function verdict(turn, position, [best, runnerUp], own) {
  const other = own && own !== best ? own : runnerUp;
  return [
    h(
      "div",
      { class: "verdict", ...SPOKEN },
      h("p", { class: "advised" }, t("page.keep", { keep: best.keep })),
      h("p", {}, prospect(turn, position, best)),
    ),
    disclosure(
      "why",
      t("page.why"),
      h("p", { class: "why" }, reason(turn.objective, best, other, turn.rough)),
      sideBySide(turn, best, other),
    ),
  ];
}

/** @param {Valuation} turn @param {Position} position @param {Option} option */
function prospect({ rules, objective, rough, declined, model }, { dice }, option) {
  const { keep, total, value, safe } = option;
  if (keep.length === dice.length) return ending(rules, total, declined.includes(total), model);
  if (objective === "goal") return t("page.goal_chance", { chance: percent(value) });
  if (objective === "win") return t("page.win_chance", { chance: about(rough, percent(value)) });
  return safePhrase(rules, safe);
}

/** @param {Valuation} turn @param {Option[]} both */
function sideBySide({ objective, rough }, ...both) {
  /** @type {[string, (option: Option) => string][]} */
  const rows = [
    [objective, ({ value }) => about(rough, percent(value))],
    ["safe", ({ safe }) => percent(safe)],
    ["loss", ({ loss }) => number(loss)],
    ["damage", ({ damage }) => number(damage)],
  ];
  return table(
    "keeps-compared",
    [t("page.row_keep"), ...both.map(({ keep }) => keep.join("\xa0"))],
    rows
      .slice(objective === "win" || objective === "goal" ? 0 : 1)
      .map(([name, write]) => [t(`page.row_${name}`), ...both.map(write)]),
  );
}
