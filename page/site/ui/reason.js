// Why the advised keep beats its rival, as in solver/advice/reasons.py, which explains it.

import { TIE, countOf, differenceOf, effect, sum, taken, targets, totals } from "../logic/rules.js";
import { Decimal, number, percent, t, worded } from "../text.js";

/** @import {Dice, Position, Rules} from "../logic/rules.js" */
/** @import {Option, Valuation} from "../logic/valuation.js" */
/** @typedef {"value" | "safe" | "survive" | "knockout" | "loss" | "damage"} Figure */

const [LOW, HIGH] = [3, 4];
const LIKELY = 0.5 + TIE;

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

/** Each method that gives a sentence gives an empty one if the figures do not bear it out. */
class Reason {
  /** @param {Valuation} turn @param {Position} position @param {Option} best @param {Option} rival */
  constructor(turn, position, best, rival) {
    this.turn = turn;
    this.position = position;
    this.best = best;
    this.rival = rival;
    this.difference = differenceOf(best.keep, rival.keep);
    this.free = position.dice.length - best.keep.length;
    this.mark = turn.rough ? "_approximate" : "";
  }

  toString() {
    const { best, rival } = this;
    const { objective } = this.turn;
    if (!rival.cost && rival.net - best.net <= TIE)
      return this.say(objective === "win" && !best.survive ? "lost" : "same");
    if (objective === "win") return worded([this.warning(), this.toWin() || this.margin()]);
    if (objective === "net") return this.forPoints() || this.margin();
    if (!rival.cost) return worded([this.forPoints() || this.say("for_points"), this.level()]);
    return this.byFigure(objective) || this.margin();
  }

  toWin() {
    const { turn, best, rival } = this;
    const { rules } = turn;
    const scale = rival.survive / best.survive;
    /** @type {Record<string, number>} */
    const parts = {};
    const steady = [0, 1].map((seat) => isSteady(turn, seat));
    totals(rules).forEach((total, at) => {
      const { survive, knockout } = turn.endings[at];
      const { seat } = effect(rules, total);
      const kind = knockout > LIKELY ? "knockout" : seat ? "damage" : "loss";
      const key = steady[seat] ? kind : "win";
      const chance = scale * best.totals[at] - rival.totals[at];
      parts[key] = (parts[key] ?? 0) + chance * survive * gainOf(turn, total);
    });
    const cause = largest({ ...parts, survive: (1 - scale) * best.value });
    const pipsCount = !("win" in parts) && rival.survive > LIKELY;
    const byTotal = pipsCount && ["loss", "damage"].includes(cause);
    return (byTotal ? this.byTotal(cause) : this.byFigure(cause)) || this.byFigure("win");
  }

  forPoints() {
    // Loss and damage are counted in full here, even beyond the points that the players have.
    const { turn, best, rival } = this;
    const losses = totals(turn.rules).map((total) => effect(turn.rules, total).loss);
    const loss = sum(losses.map((each, at) => each * (rival.totals[at] - best.totals[at])));
    return this.byTotal(largest({ loss, damage: rival.net - best.net - loss }));
  }

  /** @param {string} cause */
  byTotal(cause) {
    const said = this.byWorth() || this.byFigure(cause);
    return said && this.way(this.best) < 0 ? worded([this.say("going_low"), said]) : said;
  }

  /** @param {string} figure */
  byFigure(figure) {
    const member = /** @type {Figure} */ (figure in this.best ? figure : "value");
    const [ours, theirs] = [this.best[member], this.rival[member]];
    const write = ["loss", "damage"].includes(figure) ? number : percent;
    const [ahead, behind] = [write(ours), write(theirs)];
    if (ahead === behind || ours < theirs !== (figure === "loss")) return "";
    const key = `by_${figure}${figure === "win" ? this.mark : ""}`;
    return this.say(key, { ahead, behind, n: new Decimal(ours) });
  }

  byWorth() {
    const { best, rival } = this;
    const { dice, toKeep } = this.difference;
    const [way, lead] = [this.way(best), best.meanTotal - rival.meanTotal];
    const worth = sum(dice) + (toKeep.length ? -lead : lead);
    const shown = new Decimal(worth, new Decimal(worth, 1).value === sum(dice) ? 2 : 1);
    const { value } = shown;
    const possible = dice.length < value && value < 6 * dice.length && value !== sum(dice);
    if (way !== this.way(rival) || way * lead <= 0 || !possible) return "";
    return worded([this.worthSentence(shown), this.note(worth)]);
  }

  /** @param {Decimal} shown */
  worthSentence(shown) {
    const { turn, position, free } = this;
    const { dice, toKeep } = this.difference;
    const [[face], n] = [dice, dice.length];
    const worth = shown.value < sum(dice) ? t("why.only", { worth: shown }) : shown;
    const blanks = { worth, dice, face, sum: sum(dice), n };
    if (this.betterTogether()) {
      const [more, fewer] = [free, free - 1].map(countWord);
      return this.say("worth_together", { ...blanks, more, fewer });
    }
    if (!free || countOf(dice, face) < Math.max(n, countOf(position.dice, face)))
      return this.say("worth", blanks);
    const throws = Math.min(turn.rules.throws - position.throw, free);
    const left = throws > 1 ? t("why.left", { count: countWord(throws) }) : "";
    return this.say(toKeep.length ? "worth_keep" : "worth_throw", { ...blanks, left });
  }

  betterTogether() {
    const { best, rival, free } = this;
    const isTwin = best.keep.length > 1 && best.keep.includes(this.difference.dice[0]);
    if (!isTwin || free < 3 || rival.keep.length !== best.keep.length + 1) return false;
    const ours = (best.meanTotal - best.total) / free;
    const theirs = (rival.meanTotal - rival.total) / (free - 1);
    return this.way(best) * (ours - theirs) > TIE;
  }

  /** @param {number} worth */
  note(worth) {
    const { turn, best, difference } = this;
    if (difference.toThrow.length !== 1 || !this.rival.cost) return "";
    if (best.safe > 1 - TIE && this.way(best) > 0)
      return this.say("sure", { target: targets(turn.rules).at(-1) });
    const isPoor = this.way(best) * (worth - best.keep[0]) > TIE;
    return best.keep.length === 1 && isPoor ? this.say("must_keep") : "";
  }

  warning() {
    const { position, rival } = this;
    const isFatalStop = rival.keep.length === position.dice.length && !rival.survive;
    return isFatalStop ? this.say("stop_is_fatal") : "";
  }

  margin() {
    const n = new Decimal(this.rival.cost);
    const inPoints = ["net", "loss"].includes(this.turn.objective);
    return this.say(inPoints && n.value ? "margin" : `hair${this.mark}`, { n });
  }

  level() {
    const { objective, rules } = this.turn;
    if (objective === "safe" && !this.best.safe) return cannotBeSafe(rules);
    const outOfReach = objective === "goal" && !this.best.value;
    return this.say(outOfReach ? "out_of_reach" : `level_${objective}`);
  }

  /** @param {Option} option */
  way({ meanTotal }) {
    const { rules } = this.turn;
    const perDie = Number((meanTotal / rules.dice).toFixed(9));
    return targets(rules).length === 1 ? 1 : Number(perDie > HIGH) - Number(perDie < LOW);
  }

  /** @param {string} key */
  say(key, blanks = {}) {
    const [keep, other] = [this.best, this.rival].map(({ keep }) => name(this.position.dice, keep));
    const order = t(this.free ? "why.keep" : "why.stop", { keep });
    return t(`why.${key}`, { order, keep, other, ...blanks });
  }
}

/** @param {Valuation} turn @param {number} total */
const gainOf = (turn, total) => turn.onTotal(total) - turn.onTotal(targets(turn.rules)[0]);

/** Whether more loss never helps the mover (seat 0), or more damage never hurts them (seat 1). @param {Valuation} turn @param {number} seat */
function isSteady(turn, seat) {
  const gains = totals(turn.rules)
    .map((total) => ({ ...effect(turn.rules, total), total }))
    .filter((each) => each.seat === seat)
    .sort((a, b) => taken(a, 1) - taken(b, 1))
    .map(({ total }) => (seat ? 1 : -1) * gainOf(turn, total));
  return gains.every((gain, at) => gain - (gains[at - 1] ?? 0) > -TIE);
}

/** @param {Record<string, number>} parts */
function largest(parts) {
  const most = Math.max(...Object.values(parts));
  return Object.keys(parts).filter((key) => parts[key] >= most - TIE)[0];
}

/** @param {number} count */
const countWord = (count) => t(`why.count_${count}`);

/** Dice of one face are counted, since "5" and "5 5" are easily confused. @param {Dice} thrown @param {Dice} keep */
function name(thrown, keep) {
  const [face] = keep;
  if (keep.length === thrown.length) return t("why.everything");
  if (keep.length === 1) return t(countOf(thrown, face) > 1 ? "why.single" : "why.sole", { face });
  if (keep.some((die) => die !== face)) return keep;
  return t("why.alike", { count: countWord(keep.length), face });
}
