// Advice in words: the keep, its odds, the reason, and the player's own keep beside it.

import { ordered, without } from "../logic/rules.js";
import { number, percent, t } from "../text.js";
import { SPOKEN, h, table, unhurried } from "./dom.js";
import { about, costPhrase, ending, netPhrase, safePhrase } from "./phrases.js";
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
      h("p", { class: "advised" }, t("advice.keep", { keep: best.keep })),
      own === best
        ? prospects(turn, position, best)
        : h("p", { class: "priced" }, price(turn, own)),
    ),
    own && own !== best && sideBySide(turn, best, own),
    unhurried(() => h("p", { class: "why" }, reason(turn.objective, best, other, turn.rough))),
  ];
}

/** @param {Valuation} turn @param {Option} [own] */
function price({ objective }, own) {
  if (!own) return t("page.keep_one");
  if (!own.cost) return t("advice.tried_best", { keep: own.keep });
  return t("advice.tried", { keep: own.keep, cost: costPhrase(objective, own.cost) });
}

/** @param {Valuation} turn @param {Position} position @param {Option} option */
function prospects({ rules, objective, rough, declined }, { dice }, option) {
  const rest = ordered(without(dice, option.keep) ?? []);
  const chance = percent(option.value);
  return [
    rest.length
      ? t("advice.throw_again", { dice: rest })
      : ending(rules, option.total, declined.includes(option.total)),
    objective === "goal" && t("page.goal_chance", { chance }),
    objective === "win" && t(rough ? "advice.win_approximate" : "advice.win_solved", { chance }),
    rest.length > 0 && safePhrase(rules, option.safe),
    objective !== "win" && netPhrase(option.net),
  ].map((line) => line && h("p", {}, line));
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
    [t("advice.column_keep"), ...both.map(({ keep }) => keep.join("\xa0"))],
    rows
      .slice(objective === "win" || objective === "goal" ? 0 : 1)
      .map(([name, write]) => [t(`advice.column_${name}`), ...both.map(write)]),
  );
}
