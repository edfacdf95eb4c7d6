// Why one keep beats another, in words.

import { compareKeeps } from "../logic/reasons.js";
import { span } from "../logic/rules.js";
import { number, percent, t } from "../text.js";

/** @import {Change} from "../logic/reasons.js" */
/** @import {Option} from "../logic/valuation.js" */

const CHANCES = ["win", "goal", "safe"];

/** @param {string} objective @param {Option} best @param {Option} other */
export function reason(objective, best, other) {
  const { tied, way, dice, gains, risk, lower, higher } = compareKeeps(objective, best, other);
  const values = { keep: best.keep, other: other.keep, dice, n: dice.length };
  if (!gains.length) return t(tied ? "why.same" : "why.beyond", values);
  const [one, second] = gains.map(changeWords);
  const main = t(`why.${way}`, {
    ...values,
    gains: second ? t("why.both", { one, other: second }) : one,
  });
  if (tied) return `${t("why.tied", values)} ${main}`;
  if (risk) return `${main} ${t("why.price", { risk: changeWords(risk) })}`;
  if (!dice.length) return main;
  const odds = { n: dice.length, lower: percent(lower), higher: percent(higher) };
  return `${main} ${t(lower || way === "hold" ? `why.${way}_odds` : "why.no_risk", odds)}`;
}

/** With as many digits as it takes to tell the two apart. @param {Change} change */
function changeWords({ figure, old, now }) {
  const [write, fewest] = CHANCES.includes(figure) ? [percent, 1] : [number, 2];
  const digits = span(fewest, 7).find((n) => write(old, n) !== write(now, n));
  const verb = now > old ? "why.raises" : "why.lowers";
  const values = { figure: t(`why.${figure}`), old: write(old, digits), new: write(now, digits) };
  return t(digits ? verb : `${verb}_barely`, values);
}
