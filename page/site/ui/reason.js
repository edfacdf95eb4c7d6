// The words for a reason, as in solver/advice/explaining.py.

import { CLOSE, decimalsApart, mirror, reasonForAim, reasonToWin } from "../logic/reasons.js";
import { TIE, countOf, effect, ordered, sum, targets, without } from "../logic/rules.js";
import { Decimal, number, percent, t } from "../text.js";

/** @import {Lead, Reason, Term, Trade, Worth} from "../logic/reasons.js" */
/** @import {Dice, Position, Rules} from "../logic/rules.js" */
/** @import {Option, Valuation} from "../logic/valuation.js" */

const OPENING_NOTES = ["stop_is_fatal", "going_low"];

/** @param {Valuation} turn @param {Position} position @param {Dice} [tried] The player's keep. */
export function reason(turn, position, tried) {
  const [best, rival] = turn.rivals(position, tried);
  if (!rival) return t("why.forced");
  const find = turn.objective === "win" ? reasonToWin : reasonForAim;
  return new Explanation(turn, position, best, rival).of(find(turn, position, best, rival));
}

/** @param {Rules} rules */
function safeTargets(rules) {
  const all = targets(rules);
  return { low: all[0], target: all.at(-1), n: all.length };
}

/** @param {Rules} rules */
export const cannotBeSafe = (rules) => t("why.no_safe", safeTargets(rules));

class Explanation {
  /** @param {Valuation} turn @param {Position} position @param {Option} best @param {Option} rival */
  constructor(turn, position, best, rival) {
    this.turn = turn;
    this.position = position;
    this.best = best;
    this.rival = rival;
    this.rest = ordered(without(position.dice, best.keep) ?? []);
    this.lowPays = targets(turn.rules).length > 1;
  }

  /** @param {Reason} reason */
  of(reason) {
    const { notes = [] } = reason;
    const blanks = { ...safeTargets(this.turn.rules), face: this.best.keep[0] };
    const [before, after] = [
      OPENING_NOTES.filter((key) => notes.includes(key)),
      notes.filter((key) => !OPENING_NOTES.includes(key)),
    ].map((some) => some.map((key) => this.say(`why.${key}`, blanks)));
    return [...before, this.cause(reason), ...after].join(" ");
  }

  /** @param {Reason} reason */
  cause(reason) {
    if (reason.kind === "worth") return this.worth(reason);
    if (reason.kind === "lead") return this.lead(reason);
    if (reason.kind === "trade") return this.trade(reason);
    if (reason.kind === "level") {
      const [high, low] = ordered(reason.ends.map((total) => this.ownWay(total)));
      return `${this.say("why.tie")} ${t("score.level", { low, high })}`;
    }
    if (reason.kind === "hair" && this.turn.rough) return this.say("why.hair_approximate");
    return this.say(`why.${reason.kind}`, { n: new Decimal(this.rival.cost) });
  }

  /** @param {Lead} lead */
  lead({ figure, ahead, behind }) {
    const write = ["loss", "damage"].includes(figure) ? number : percent;
    const blanks = { ahead: write(ahead), behind: write(behind), n: new Decimal(ahead) };
    return this.say(`why.by_${figure}`, blanks);
  }

  /** @param {Worth} cause */
  worth({ difference: { dice, toKeep }, mean, digits, together }) {
    const [{ position, rest }, [face], shown] = [this, dice, new Decimal(mean, digits)];
    const worth = mean < sum(dice) ? t("why.only", { worth: shown }) : shown;
    const blanks = { worth, dice, face, sum: sum(dice), n: dice.length };
    if (together) {
      const [more, fewer] = [rest.length, rest.length - 1].map(countWord);
      return this.say("why.worth_together", { ...blanks, more, fewer });
    }
    const alike = [dice.length, countOf(position.dice, face)];
    const allOfAFace = rest.length && alike.every((count) => count === countOf(dice, face));
    if (toKeep.length) return this.say(allOfAFace ? "why.worth_keep" : "why.worth", blanks);
    if (!allOfAFace) return this.say("why.worth_rest", { ...blanks, rest });
    const throws = Math.min(this.turn.rules.throws - position.throw, rest.length);
    const left = throws > 1 ? t("why.left", { count: countWord(throws) }) : "";
    return this.say("why.worth_throw", { ...blanks, left });
  }

  /** @param {Trade} trade */
  trade(trade) {
    const { gain, price } = trade;
    const key = chancesOf(gain).includes(1) ? "score.sure" : "score.likelier";
    const sentences = [this.say(key, this.blanks(gain)), this.stake(gain)];
    if (gain.win < gain.winBelow && effect(this.turn.rules, gain.total).face)
      sentences.push(t("score.too_hard"));
    if (price && trade.others.length && -price.size >= gain.size) {
      const totals = trade.others.map((total) => this.ownWay(total)).sort((a, b) => a - b);
      sentences.push(t("score.others", { totals: totals.join(", ") }));
    }
    if (price) sentences.push(this.price(trade, price));
    return sentences.join(" ");
  }

  /** @param {Term} gain */
  stake(gain) {
    const [n, other, ...others] = this.turn.points;
    const [blanks, reach] = [this.blanks(gain), this.aim("reach", gain.total)];
    if (!gain.winBelow) return this.say("score.cliff", { ...blanks, n, reach });
    const score = t(others.length ? "score.crowd" : "score.duel", { n, other });
    const key = blanks.more !== blanks.less ? "score.stake" : "score.small_stake";
    return this.say(key, { ...blanks, score });
  }

  /** @param {Trade} trade @param {Term} price */
  price(trade, price) {
    const [{ gain }, blanks] = [trade, this.blanks(price)];
    if (blanks.often === blanks.seldom) return this.say("score.hardly", blanks);
    const isBareSurvival = !price.winBelow && price.win < gain.win;
    if (isBareSurvival || -price.size >= gain.size) {
      const more = { ...blanks, total: this.ownWay(gain.total), high: this.win(gain.win) };
      const told = this.say(isBareSurvival ? "score.barely" : "score.price", more);
      return `${told} ${this.onBalance(trade)}`;
    }
    if (price.gap / gain.gap < price.step / gain.step) return this.say("score.seldom", blanks);
    const [small, large] = [percent(price.step), percent(gain.step)];
    const first = gain.winBelow ? this.blanks(gain).better : t("score.surviving");
    const key = small !== large ? "score.small_price" : "score.no_price";
    return this.say(key, { ...blanks, small, large, first });
  }

  /** @param {Trade} trade */
  onBalance({ gained, givenUp }) {
    const digits = decimalsApart(gained, givenUp, givenUp >= CLOSE ? 1 : 2);
    const blanks = { gained: percent(gained, digits), less: percent(givenUp, digits) };
    return this.say(digits ? "score.balance" : "score.edge", blanks);
  }

  /** @param {Term} term */
  blanks(term) {
    const { total, win, winBelow } = term;
    const [rises, chances] = [win > winBelow, chancesOf(term)];
    const digits = decimalsApart(chances[0], chances[1]) ?? 0;
    return {
      to: winBelow ? this.aim(rises ? "reach" : "stay_under", total) : t("score.to_survive"),
      often: percent(Math.max(...chances), digits),
      seldom: percent(Math.min(...chances), digits),
      better: this.ownWay(rises ? total : total - 1),
      worse: this.ownWay(rises ? total - 1 : total),
      more: this.win(Math.max(win, winBelow)),
      less: this.win(Math.min(win, winBelow)),
    };
  }

  /** @param {string} verb @param {number} total */
  aim(verb, total) {
    const low = mirror(this.turn.rules, total);
    return t(`score.to_${verb}${this.lowPays ? "_either" : ""}`, { total, low });
  }

  /** @param {number} total */
  ownWay(total) {
    const low = mirror(this.turn.rules, total);
    return this.lowPays && this.best.meanTotal < (low + total) / 2 - TIE ? low : total;
  }

  /** @param {number} chance */
  win(chance) {
    return this.turn.rough ? t("score.about", { chance: percent(chance) }) : percent(chance);
  }

  /** @param {string} key */
  say(key, blanks = {}) {
    const [keep, other] = [this.best, this.rival].map(({ keep }) => name(this.position.dice, keep));
    const order = t(this.rest.length ? "why.keep" : "why.stop", { keep });
    return t(key, { order, keep, other, ...blanks });
  }
}

/** How often each keep ends on the better side of a term's total. @param {Term} term */
const chancesOf = ({ advised, rival, win, winBelow }) =>
  [advised, rival].map((chance) => Number((win > winBelow ? chance : 1 - chance).toFixed(12)));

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
