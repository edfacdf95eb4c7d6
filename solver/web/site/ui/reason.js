// Why one keep beats another, in one sentence, as in solver/advice/reasons.py.

import { decidingFigure, endsTurn } from "../logic/reasons.js";
import { Decimal, percent, t } from "../text.js";

/** @import {Option} from "../logic/valuation.js" */

const CHANCE_OBJECTIVES = ["win", "goal", "safe"];
/** A figure gets the fewest of these that show the gap. A smaller gap is "a hair". */
const PERCENT_DECIMALS = [1, 2, 3];
const POINT_DECIMALS = [2, 3, 4];

/** @param {string} objective @param {Option} best @param {Option} other */
export function reason(objective, best, other, approximate = false) {
  const { figure, ahead, behind, levelOn } = decidingFigure(objective, best, other);
  const keeps = { keep: name(best), other: name(other) };
  if (ahead === behind) return t("why.same", keeps);
  const margin = CHANCE_OBJECTIVES.includes(figure)
    ? inChances(figure, ahead, behind, approximate)
    : inPoints(figure, ahead - behind);
  if (!margin) return t(approximate ? "why.hair_approximate" : "why.hair", keeps);
  const whole = levelOn ? t(`why.level_${levelOn}`, { margin }) : margin;
  return t("why.beats", { ...keeps, margin: whole });
}

/** Dice of one face are counted, since "5" and "5 5" are easily confused. @param {Option} option */
function name(option) {
  const { keep } = option;
  const [face] = keep;
  if (endsTurn(option)) return t("why.everything");
  if (keep.length === 1) return t("why.single", { face });
  if (keep.some((die) => die !== face)) return keep;
  return t("why.alike", { count: t(`why.count_${keep.length}`), face });
}

/** @param {string} figure @param {number} higher @param {number} lower @param {boolean} approximate */
function inChances(figure, higher, lower, approximate) {
  const shown = PERCENT_DECIMALS.slice(0, approximate ? 1 : undefined)
    .map((decimals) => ({ ahead: percent(higher, decimals), behind: percent(lower, decimals) }))
    // "<0.1%" against "0.0%" would show a gap, but not its size.
    .find(({ ahead, behind }) => ahead !== behind && ahead[0] !== "<" && behind[0] !== ">");
  return shown && t(approximate ? "why.by_win_approximate" : `why.by_${figure}`, shown);
}

/** @param {string} figure @param {number} gap */
function inPoints(figure, gap) {
  const shown = POINT_DECIMALS.map((each) => new Decimal(gap, each)).find(({ value }) => value);
  return shown && t(`why.by_${figure}`, { gap: shown, n: shown });
}
