// Advice in words: the keep and one line. The reason and the figures are one tap away.

import { awaited } from "../data.js";
import { number, percent, t } from "../text.js";
import { SPOKEN, disclosure, h, table } from "./dom.js";
import { about, consequence, onceUnfolded, safePhrase } from "./phrases.js";

/** @import {Position} from "../logic/rules.js" */
/** @import {Option, Valuation} from "../logic/valuation.js" */

const reasons = () => awaited("reason.js", () => import("./reason.js"));
const charts = () => awaited("charts.js", () => import("./charts.js"));

/** @param {string} headline @param {import("./dom.js").Child} line */
export const verdict = (headline, line) =>
  h(
    "div",
    { class: "verdict", ...SPOKEN },
    h("p", { class: "advised" }, headline),
    h("p", {}, line),
  );

/** @param {Valuation} turn @param {Position} position @param {Option} best */
export const keepVerdict = (turn, position, best) =>
  verdict(t("page.keep", { keep: best.keep }), prospect(turn, position, best));

/** @param {Valuation} turn @param {Position} position @param {Option[]} options @param {Option} [own] */
export function why(turn, position, options, own) {
  const [best, other = options[1]] = turn.rivals(position, own?.keep);
  const reason = onceUnfolded("why", () => reasons()?.reason(turn, position, other.keep));
  return disclosure(
    "why",
    t("page.why"),
    h("div", { class: "why" }, reason),
    turn.objective === "win" && onceUnfolded("why", () => charts()?.worthChart(turn)),
    sideBySide(turn, best, other),
  );
}

/** @param {Valuation} turn @param {Position} position @param {Option} option */
function prospect(turn, { dice }, { keep, total, value, safe }) {
  const { rules, objective, rough } = turn;
  if (keep.length === dice.length)
    return `${t("page.did_total", { n: total })} ${consequence(turn, total)}`;
  if (objective === "goal") return t("page.goal_chance", { chance: percent(value) });
  if (objective === "win") return t("page.win_chance", { chance: about(rough, percent(value)) });
  return objective === "safe" && !safe ? reasons()?.cannotBeSafe(rules) : safePhrase(rules, safe);
}

/**
 * The aim's own figure comes first. Survival and knock-out show only if the two keeps differ in them.
 * @param {Valuation} turn @param {Option[]} both
 */
function sideBySide({ objective, rough }, ...both) {
  /** @param {string} key @param {(option: Option) => string} write */
  const row = (key, write) => [t(key), ...both.map(write)];
  const atStake = [
    row("why.row_survive", ({ survive }) => percent(survive)),
    row("why.row_knockout", ({ knockout }) => percent(knockout)),
  ].filter(([, one, other]) => objective === "win" && one !== other);
  const isChance = objective === "win" || objective === "goal";
  return table(
    "keeps-compared",
    [t("page.row_keep"), ...both.map(({ keep }) => keep.join("\xa0"))],
    [
      ...(isChance
        ? [row(`page.row_${objective}`, ({ value }) => about(rough, percent(value)))]
        : []),
      ...atStake,
      row("page.row_safe", ({ safe }) => percent(safe)),
      row("page.row_loss", ({ loss }) => number(loss)),
      row("why.row_bonus", ({ damage }) => number(damage)),
      ...(objective === "net" ? [row("why.row_net", ({ value }) => number(value))] : []),
    ],
  );
}
