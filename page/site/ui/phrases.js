// Sentences that several screens share.

import { USUAL, effect, targets } from "../logic/rules.js";
import { page } from "../state/page.js";
import { Decimal, number, percent, t } from "../text.js";
import { muted, notice } from "./dom.js";

/** @import {Rules} from "../logic/rules.js" */
/** @import {Aim} from "../logic/valuation.js" */

/** @param {Rules} rules */
export function rulesPhrase(rules) {
  const parts = [
    rules.dice !== USUAL.dice && t("counter.dice_count", { n: rules.dice }),
    t("counter.start_points", { n: rules.start }),
    rules.throws < rules.dice ? t("counter.throw_count", { n: rules.throws }) : t("counter.no_cap"),
    t(`counter.chain_${rules.chain}`),
    rules.bonus !== USUAL.bonus && t("counter.forced"),
    rules.low !== USUAL.low && t("counter.low"),
  ];
  return parts.filter(Boolean).join(", ");
}

/** For text whose examples suppose the usual dice. @param {Rules} rules */
export const otherDice = ({ dice }) =>
  dice !== USUAL.dice && notice(t("learn.other_dice", { dice }));

/** The totals that cost nothing. @param {Rules} rules */
export function safeTotals(rules) {
  const [low, high = low] = targets(rules);
  return t(low === high ? "page.from" : "page.either_end", { low, high });
}

/** @param {Rules} rules @param {number} chance */
export const safePhrase = (rules, chance) =>
  t("page.safe_chance", { totals: safeTotals(rules), chance: percent(chance) });

/** What an aim asks, as a verb and what follows it. @param {Aim} aim */
export const aimPhrase = ({ kind, at }) => t(`page.aim_${kind}`, { n: at });

/** @param {string} objective @param {number} cost */
export function costPhrase(objective, cost) {
  if (["safe", "win", "goal"].includes(objective)) {
    return t(`page.cost_${objective}`, { cost: percent(cost) });
  }
  const shown = cost > 0 && cost < 0.005 ? `<${number(0.01)}` : number(cost);
  return t("page.cost_points", { cost: shown, n: new Decimal(cost) });
}

/** A bound, such as "<0.1%", needs no other mark. @param {boolean} rough @param {string} figure */
export const about = (rough, figure) =>
  rough && !/^[<>]/.test(figure) ? `≈\xa0${figure}` : figure;

/**
 * What ending on a total brings.
 * @param {{rules: Rules, points: number[], declined?: number[], model?: string}} turn @param {number} total
 */
export function consequence({ rules, points, declined = [], model }, total) {
  const { face, loss: n } = effect(rules, total);
  if (declined.includes(total))
    return `${t(model === "race" ? "page.decline_guess" : "page.decline", { face })} ${t("score.spare")}`;
  if (face) return t("page.take", { face });
  return t(n >= points[0] ? "page.you_out" : n ? "page.lose" : "page.lose_nothing", { n });
}

export const loading = () => muted(t("page.loading"));

/**
 * The inside of a disclosure whose code is fetched when it is first unfolded.
 * @param {string} id @param {() => import("./dom.js").Child} inside Nothing, until that code has come.
 */
export const onceUnfolded = (id, inside) => page.unfolded.has(id) && (inside() ?? loading());
