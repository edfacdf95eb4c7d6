// Why the advised keep beats its rival, as in solver/advice/reasons.py, which explains it.

import { countOf, doubtBetween } from "../logic/doubt.js";
import { TIE, sum, targets } from "../logic/rules.js";
import { optionFor } from "../logic/valuation.js";
import { Decimal, percent, t } from "../text.js";

/** @import {Dice, Position, Rules} from "../logic/rules.js" */
/** @import {Option, Valuation} from "../logic/valuation.js" */
/** @typedef {"value" | "safe" | "survive" | "knockout"} Chance */

/** A figure gets the fewest of these that show the gap. A smaller gap is "a hair". */
const PERCENT_DECIMALS = [1, 2, 3];
const POINT_DECIMALS = [2, 3, 4];
const PIP_DECIMALS = [1, 2];
/** Where low totals count, a keep goes for one if its mean total is under `LOW` for each die. */
const [LOW, HIGH] = [3, 4];

/** @param {Valuation} turn @param {Position} position @param {Dice} [tried] The player's keep. */
export function reason(turn, position, tried) {
  const [best, other] = turn.rivals(position, tried);
  return other ? String(new Reason(turn, position, best, other)) : t("why.forced");
}

/** @param {Rules} rules */
export function cannotBeSafe(rules) {
  const all = targets(rules);
  return t("why.cannot_be_safe", { low: all[0], target: all.at(-1), n: all.length });
}

/** Each method that words a cause gives nothing unless its figure favours the advised keep. */
class Reason {
  /** @param {Valuation} turn @param {Position} position @param {Option} best @param {Option} other */
  constructor(turn, position, best, other) {
    const thrown = position.dice;
    this.turn = turn;
    this.position = position;
    this.best = best;
    this.other = other;
    this.doubt = doubtBetween(best.keep, other.keep);
    this.order = order(thrown, best.keep, other.keep);
    this.keeps = { keep: name(thrown, best.keep), other: name(thrown, other.keep) };
    this.risk = best.loss - other.loss;
    this.gain = best.damage - other.damage;
  }

  toString() {
    const { turn, best, other } = this;
    if (turn.objective === "win") return this.toWin();
    if (!other.cost && other.net - best.net <= TIE) return this.say("same");
    if (turn.objective === "net") return this.forPoints(true);
    if (!other.cost) return `${this.forPoints(false)} ${this.level()}`;
    if (turn.objective === "loss") return this.byGap("loss", other.cost) || this.say("hair");
    return this.byChance(turn.objective === "safe" ? "safe" : "value") || this.say("hair");
  }

  /** @param {boolean} atLength */
  forPoints(atLength) {
    const cause = this.byTotal(PIP_DECIMALS, atLength) || this.byPoints();
    return cause || this.byGap("by_net", this.other.net - this.best.net) || this.say("hair");
  }

  toWin() {
    if (!this.other.cost) return this.say(this.best.survive ? "same" : "lost");
    const pays = this.gain - this.risk > TIE && this.other.survive;
    const stake = this.gap("knockout") > this.gap("survive") + TIE ? "knockout" : "survive";
    return (
      (pays && this.byTotal(PIP_DECIMALS.slice(0, 1), true)) ||
      (this.accountsFor(stake) && this.byChance(stake)) ||
      (pays && this.byTotal(PIP_DECIMALS, true)) ||
      this.byPoints() ||
      this.byChanceToWin()
    );
  }

  level() {
    const { objective, rules } = this.turn;
    if (objective === "safe" && !this.best.safe) return cannotBeSafe(rules);
    return this.say(
      objective === "goal" && !this.best.value ? "out_of_reach" : `level_${objective}`,
    );
  }

  /** @param {number[]} choices @param {boolean} atLength */
  byTotal(choices, atLength) {
    const { best, other, doubt } = this;
    const way = this.way(best);
    const lead = way * (best.meanTotal - other.meanTotal);
    if (way !== this.way(other) || lead <= 0) return "";
    const cause = doubt.dice.length
      ? this.byWorth(
          sum(doubt.dice) + way * (doubt.toKeep.length ? -lead : lead),
          choices,
          atLength,
        )
      : this.byGap(way > 0 ? "higher" : "lower", lead, choices);
    if (cause && way < 0) return `${t("why.going_low")} ${cause}`;
    const note = cause && atLength && this.note();
    return note ? `${cause} ${note}` : cause;
  }

  /** @param {number} value @param {number[]} choices @param {boolean} atLength */
  byWorth(value, choices, atLength) {
    const { turn, position, best, order } = this;
    const { dice } = this.doubt;
    const shown = apart(value, sum(dice), choices);
    if (!shown) return "";
    const worth = value < sum(dice) ? t("why.only", { worth: shown }) : shown;
    const throws = Math.min(
      turn.rules.throws - position.throw,
      position.dice.length - best.keep.length,
    );
    const left = atLength && throws > 1 ? t("why.left", { count: t(`why.count_${throws}`) }) : "";
    const key = order.key.startsWith("keep") ? "keep" : order.key === "throw" ? "throw" : "of_one";
    return this.say(`worth_${key}`, { worth, sum: sum(dice), left, n: dice.length });
  }

  note() {
    const { turn, position, best, doubt } = this;
    if (doubt.toThrow.length)
      return best.safe > 1 - TIE && t("why.sure", { target: targets(turn.rules).at(-1) });
    const more =
      doubt.dice.length === 1 && optionFor(turn.options(position), [...best.keep, ...doubt.dice]);
    if (!more || !more.cost || more.meanTotal >= best.meanTotal) return "";
    const [face] = doubt.dice;
    const worth = apart(face + best.meanTotal - more.meanTotal, face);
    return worth && t("why.no_more", { face, worth });
  }

  byPoints() {
    const { gain, risk } = this;
    const way = this.way(this.best);
    if (gain - risk <= TIE) return "";
    if (way && way !== this.way(this.other))
      return this.byGap(way > 0 ? "go_high" : "go_low", gain - risk);
    if (gain + risk > TIE) return risk > TIE ? this.byGamble() : this.byGap("bonus", gain);
    return (this.accountsFor("safe") && this.byChance("safe")) || this.byGap("loss", -risk);
  }

  byGamble() {
    for (const decimals of [1, ...POINT_DECIMALS]) {
      const [risk, gain] = [this.risk, this.gain].map((each) => new Decimal(each, decimals));
      if (risk.value && risk.value < gain.value) return this.say("gamble", { risk, gain, n: risk });
    }
    return "";
  }

  /** @param {string} key @param {number} size */
  byGap(key, size, choices = POINT_DECIMALS) {
    const gap = apart(size, 0, choices);
    return gap ? this.say(key, { gap, n: gap }) : "";
  }

  /** @param {Chance} event */
  byChance(event) {
    const chances = this.gap(event) > 0 && this.chances(event, PERCENT_DECIMALS);
    return chances ? this.say(`chance_${event}`, chances) : "";
  }

  byChanceToWin() {
    const mark = this.turn.rough ? "_approximate" : "";
    const chances = this.chances("value", PERCENT_DECIMALS.slice(0, mark ? 1 : undefined));
    return this.say((chances ? "by_win" : "hair") + mark, chances);
  }

  /** @param {Chance} event @param {number[]} choices */
  chances(event, choices) {
    const [higher, lower] = [this.best[event], this.other[event]];
    // "<0.1%" against "0.0%" would show a gap, but not its size.
    return choices
      .map((decimals) => ({ ahead: percent(higher, decimals), behind: percent(lower, decimals) }))
      .find(({ ahead, behind }) => ahead !== behind && ahead[0] !== "<" && behind[0] !== ">");
  }

  /** @param {Chance} event */
  gap(event) {
    return this.best[event] - this.other[event];
  }

  /** @param {Chance} event */
  accountsFor(event) {
    return this.gap(event) > (this.turn.objective === "win" ? this.other.cost : 0) - TIE;
  }

  /** @param {Option} option */
  way({ meanTotal }) {
    const { rules } = this.turn;
    const perDie = Number((meanTotal / rules.dice).toFixed(9));
    return targets(rules).length === 1 ? 1 : Number(perDie > HIGH) - Number(perDie < LOW);
  }

  /** @param {string} key */
  say(key, values = {}) {
    const { order, keeps } = this;
    return t(`why.${key}`, {
      ...keeps,
      ...values,
      order: t(`why.${order.key}`, { ...keeps, ...order }),
    });
  }
}

/** The figure, unless it prints as the other. @param {number} size @param {number} other */
function apart(size, other, choices = PIP_DECIMALS) {
  return choices.map((each) => new Decimal(size, each)).find(({ value }) => value !== other);
}

/** What to do differently from the other keep. @param {Dice} thrown @param {Dice} advised @param {Dice} other */
function order(thrown, advised, other) {
  const { dice, toKeep } = doubtBetween(advised, other);
  const [[face], n, key] = [dice, dice.length, toKeep.length ? "keep" : "throw"];
  const agreed = Math.min(countOf(advised, face), countOf(other, face));
  if (!n) return { key: "swap" };
  if (countOf(dice, face) === n && countOf(thrown, face) === n)
    return { key, n, dice: t("why.the", { face, n }) };
  if (n > 1) return { key, n, dice };
  if (!agreed) return { key: `${key}_first`, face };
  if (key === "throw" && countOf(thrown, face) > agreed + 1)
    return { key: "throw_rest", count: agreed > 1 && t(`why.count_${agreed}`), face, n: agreed };
  return { key, n, dice: t("why.nth", { nth: t(`why.nth_${agreed + 1}`), face }) };
}

/** Dice of one face are counted, since "5" and "5 5" are easily confused. @param {Dice} thrown @param {Dice} keep */
function name(thrown, keep) {
  const [face] = keep;
  if (keep.length === thrown.length) return t("why.everything");
  if (keep.length === 1) return t("why.single", { face });
  if (keep.some((die) => die !== face)) return keep;
  return t("why.alike", { count: t(`why.count_${keep.length}`), face });
}
