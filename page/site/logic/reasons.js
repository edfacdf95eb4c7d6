// Why the advised keep beats its rival, as in solver/advice/reasons.py and margin.py.

import { TIE, differenceOf, effect, rounded, span, sum, targets, totals } from "./rules.js";
import { NET, optionFor, turnFor } from "./valuation.js";

/** @import {Position, Rules} from "./rules.js" */
/** @import {Option, Valuation} from "./valuation.js" */
/** @typedef {"value" | "safe" | "survive" | "loss" | "damage"} Figure */
/** @typedef {{total: number, advised: number, rival: number, win: number, winBelow: number, gap: number, step: number, size: number}} Term */
/** @typedef {{kind: "worth", difference: ReturnType<typeof differenceOf>, mean: number, digits: number, together: boolean}} Worth */
/** @typedef {{kind: "lead", figure: string, ahead: number, behind: number}} Lead */
/** @typedef {{kind: "trade", gain: Term, price: Term | null, gained: number, givenUp: number, others: number[]}} Trade */
/** @typedef {{kind: "level", ends: number[]}} Level */
/** @typedef {{kind: "tie" | "lost" | "hair" | "margin" | "for_points"}} Word */
/** @typedef {(Worth | Lead | Trade | Level | Word) & {notes?: string[]}} Reason */

const [LOW_MEAN, HIGH_MEAN] = [3, 4];
export const CLOSE = 0.001;
const SLIGHT = 0.2;

/** @param {Reason} reason @param {Record<string, unknown>} notes @returns {Reason} */
const noting = (reason, notes) => ({
  ...reason,
  notes: [...(reason.notes ?? []), ...Object.keys(notes).filter((key) => notes[key])],
});

/** @param {Valuation} turn @param {Position} position @param {Option} best @param {Option} rival @returns {Reason} */
export function reasonForAim(turn, position, best, rival) {
  const { objective } = turn;
  if (rival.cost) {
    const found =
      objective === "net" ? forPoints(turn, position, best, rival) : lead(objective, best, rival);
    const inPoints = ["net", "loss"].includes(objective) && rounded(rival.cost, 2);
    return found ?? { kind: inPoints ? "margin" : "hair" };
  }
  /** @type {Reason} */
  let found;
  if (objective === "goal" && best.survive && !rival.survive) {
    const stop_is_fatal = rival.keep.length === position.dice.length;
    found = noting(
      { kind: "lead", figure: "survive", ahead: best.survive, behind: 0 },
      { stop_is_fatal },
    );
  } else if (rival.net - best.net <= TIE) return { kind: "tie" };
  else found = forPoints(turn, position, best, rival) ?? { kind: "for_points" };
  const inReach = objective === "loss" || best.value > 0;
  return noting(found, { [`level_${objective}`]: inReach, [`no_${objective}`]: !inReach });
}

/** @param {Valuation} turn @param {Position} position @param {Option} best @param {Option} rival @returns {Reason} */
export function reasonToWin(turn, position, best, rival) {
  if (!rival.cost) return best.survive ? tie(terms(turn, best, rival)) : { kind: "lost" };
  const usual = asForPoints(turn, position, best, rival);
  const found = usual ?? trade(terms(turn, best, rival));
  const isFatalStop = rival.keep.length === position.dice.length && !rival.survive;
  const close = rival.cost < CLOSE && !isFatalStop && found.kind !== "hair";
  return noting(found, {
    stop_is_fatal: isFatalStop,
    close: close && !usual,
    close_as_usual: close && usual,
  });
}

/** @param {Valuation} turn @param {Position} position @param {Option} best @param {Option} rival */
function asForPoints({ rules }, position, best, rival) {
  const usual = turnFor(rules, NET);
  const options = usual.options(position);
  const [usualBest, usualRival] = [best, rival].flatMap(
    ({ keep }) => optionFor(options, keep) ?? [],
  );
  const [ours, theirs] = [best, rival].map(
    ({ loss, damage }) => rounded(loss, 2) - rounded(damage, 2),
  );
  const sameWay = direction(rules, best) === direction(rules, usualBest);
  if (usualBest.net >= usualRival.net - TIE || ours >= theirs || !sameWay) return null;
  return forPoints(usual, position, usualBest, usualRival, [best, rival]);
}

/** The margin is the sum of their sizes. @param {Valuation} turn @param {Option} best @param {Option} rival @returns {Term[]} */
function terms(turn, best, rival) {
  const { rules } = turn;
  const counted = totals(rules).map((t) => (targets(rules)[1] ? Math.max(t, mirror(rules, t)) : t));
  /** @param {Option} option @param {number} total */
  const reaches = (option, total) =>
    sum(option.totals.filter((_, at) => counted[at] >= total)) / sum(option.totals);
  const steps = totals(rules).filter((total) => total > Math.min(...counted));
  return steps.map((total) => {
    const [ours, theirs] = [reaches(best, total), reaches(rival, total)];
    const [win, winBelow] = [turn.onTotal(total), turn.onTotal(total - 1)];
    const [gap, step] = [Math.abs(ours - theirs), Math.abs(win - winBelow)];
    const size = Number(((ours - theirs) * (win - winBelow)).toFixed(12));
    return {
      total,
      advised: ours,
      rival: theirs,
      win,
      winBelow,
      gap,
      step,
      size,
    };
  });
}

/** @param {Rules} rules @param {number} total */
export const mirror = ({ dice }, total) => 7 * dice - total;

/** @param {Term[]} all @returns {Reason} */
function tie(all) {
  const differing = all.filter(({ gap }) => gap > TIE).map(({ total }) => total);
  const [low, high] = [Math.min(...differing), Math.max(...differing)];
  const between = all.filter(({ total }) => low <= total && total <= high);
  const isLevel = between.length && between.every(({ step }) => step <= TIE);
  return isLevel ? { kind: "level", ends: [low - 1, high] } : { kind: "tie" };
}

/** @param {Term[]} all @returns {Reason} */
function trade(all) {
  const sizes = all.map(({ size }) => size);
  const [gain, price] = [Math.max, Math.min].map((most) => all[sizes.indexOf(most(...sizes))]);
  if (gain.size <= 0 || decimalsApart(gain.advised, gain.rival) === undefined)
    return { kind: "hair" };
  const gained = sum(sizes.filter((size) => size > 0));
  const givenUp = -sum(sizes.filter((size) => size < 0));
  const reached = all.filter((term) => term.advised > term.rival && term !== gain);
  const others = reached.filter(({ size }) => size >= SLIGHT * gain.size).map(({ total }) => total);
  const isSlight = givenUp < SLIGHT * gained;
  return { kind: "trade", gain, price: isSlight ? null : price, gained, givenUp, others };
}

/** How many decimals make two chances read differently, if two more at most will do. @param {number} one @param {number} other */
export const decimalsApart = (one, other, fewest = 0) =>
  span(fewest, fewest + 2).find(
    (digits) => percentUnits(one, digits) !== percentUnits(other, digits),
  );

/** @param {Valuation} turn @param {Position} position @param {Option} best @param {Option} rival */
function forPoints(turn, position, best, rival, inTable = [best, rival]) {
  // Loss and damage are counted in full here, even beyond the points that the players have.
  const losses = totals(turn.rules).map((total) => effect(turn.rules, total).loss);
  const saved = sum(losses.map((each, at) => each * (rival.totals[at] - best.totals[at])));
  const byDamage = rival.net - best.net - saved > saved + TIE;
  const found = lead(byDamage ? "damage" : "loss", inTable[0], inTable[1]);
  const going_low = direction(turn.rules, best) < 0;
  return worth(turn.rules, position, best, rival) ?? (found && noting(found, { going_low }));
}

/** @param {string} figure @param {Option} best @param {Option} rival @returns {Lead | null} */
function lead(figure, best, rival) {
  const member = /** @type {Figure} */ (figure === "goal" ? "value" : figure);
  const [ahead, behind] = [best[member], rival[member]];
  const isAhead = figure === "loss" ? ahead < behind : ahead > behind;
  const [ours, theirs] = [ahead, behind].map((each) =>
    ["loss", "damage"].includes(figure) ? rounded(each, 2) : percentUnits(each, 1),
  );
  return isAhead && ours !== theirs ? { kind: "lead", figure, ahead, behind } : null;
}

/** @param {Rules} rules @param {Position} position @param {Option} best @param {Option} rival */
function worth(rules, position, best, rival) {
  const [difference, way] = [differenceOf(best.keep, rival.keep), direction(rules, best)];
  const [{ dice }, ahead] = [difference, best.meanTotal - rival.meanTotal];
  const mean = sum(dice) + (difference.toKeep.length ? -ahead : ahead);
  const digits = rounded(mean, 1) === 10 * sum(dice) ? 2 : 1;
  const shown = rounded(mean, digits) / 10 ** digits;
  const isPossible = mean > 0 && dice.length < shown && shown < 6 * dice.length;
  if (way !== direction(rules, rival) || way * ahead <= 0 || !isPossible || shown === sum(dice))
    return null;
  const isTwin = best.keep.length > 1 && best.keep.includes(dice[0]);
  const together = isTwin && way * lift(position, best, rival) > TIE;
  const throwsOne = difference.toThrow.length === 1 && rival.cost > 0;
  const isSure = best.safe > 1 - TIE && way > 0;
  const keepsAPoorDie = best.keep.length === 1 && way * (mean - best.keep[0]) > TIE;
  return noting(
    { kind: "worth", difference, mean, digits, together },
    {
      going_low: way < 0,
      sure: throwsOne && isSure,
      must_keep: throwsOne && keepsAPoorDie && !isSure,
    },
  );
}

/** @param {Position} position @param {Option} best @param {Option} rival */
function lift({ dice }, best, rival) {
  const [more, fewer] = [best, rival].map(({ keep }) => dice.length - keep.length);
  if (fewer < 2 || fewer !== more - 1) return 0;
  return (best.meanTotal - best.total) / more - (rival.meanTotal - rival.total) / fewer;
}

/** @param {Rules} rules @param {Option} option */
function direction(rules, { meanTotal }) {
  const perDie = Number((meanTotal / rules.dice).toFixed(9));
  return targets(rules)[1] ? Number(perDie > HIGH_MEAN) - Number(perDie < LOW_MEAN) : 1;
}

/** A number that is the same for two chances just when they print alike. @param {number} chance @param {number} digits */
function percentUnits(chance, digits) {
  const [units, whole] = [rounded(chance, digits + 2), 10 ** (digits + 2)];
  if (units === 0 && chance > 0) return 0.5;
  return units === whole && 1 - chance > TIE ? whole - 0.5 : units;
}
