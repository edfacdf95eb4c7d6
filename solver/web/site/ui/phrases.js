// Sentences that several screens share.

import { USUAL, effect, targets } from "../logic/rules.js";
import { Decimal, number, percent, t } from "../text.js";
import { h, muted } from "./dom.js";

/** @import {Rules} from "../logic/rules.js" */
/** @import {Aim} from "../logic/valuation.js" */

/** @param {Rules} rules @param {string} objective */
export function rulesNote(rules, objective) {
  const parts = [
    rules.dice !== USUAL.dice && t("page.dice_count", { n: rules.dice }),
    rules.throws < rules.dice ? t("page.throw_count", { n: rules.throws }) : t("page.no_cap"),
    t(`page.chain_${rules.chain}`),
    rules.bonus !== USUAL.bonus && t("page.forced"),
    rules.low !== USUAL.low && t("page.low"),
    t("page.start_points", { n: rules.start }),
    t(`page.for_${objective}`),
  ];
  return h("p", { class: "rules" }, t("advice.rules", { rules: parts.filter(Boolean).join(", ") }));
}

/** @param {Rules} rules @param {number} chance */
export function safePhrase(rules, chance) {
  const [low, high = low] = targets(rules);
  const totals = t(low === high ? "advice.from" : "advice.either_end", { low, high });
  return t("advice.safe", { totals, chance: percent(chance) });
}

/** @param {number} net */
export function netPhrase(net) {
  const side = net < 0 ? "advice.in_favour" : "advice.against";
  return t("page.on_average", {
    net: t(net ? side : "advice.even", { n: new Decimal(Math.abs(net)) }),
  });
}

/** What a goal asks, to follow the word "to". @param {Aim} aim */
export function goalPhrase({ kind, at }) {
  if (kind === "survive" || kind === "knockout") return t(`advice.to_${kind}`);
  return t("advice.to_make", { totals: kind === "total" ? at : t("advice.from", { high: at }) });
}

/** A figure in the objective's unit. @param {string} objective @param {number} value */
export function amount(objective, value) {
  if (["safe", "win", "goal"].includes(objective)) return percent(value);
  return value > 0 && value < 0.005 ? `<${number(0.01)}` : number(value);
}

/** @param {string} objective @param {number} cost */
export const costPhrase = (objective, cost) =>
  t(`advice.cost_${objective}`, { cost: amount(objective, cost), n: new Decimal(cost) });

/** @param {boolean} rough @param {string} figure */
export const about = (rough, figure) => (rough ? `≈\xa0${figure}` : figure);

/** @param {Rules} rules @param {number} total */
export function ending(rules, total, declined = false) {
  const { face, loss: n } = effect(rules, total);
  const bonus = declined ? "advice.decline" : "advice.take";
  const result = t(face ? bonus : n ? "advice.lose" : "advice.nothing", { face, n });
  return t("advice.ends", { total, result });
}

export const loading = () => muted(t("page.loading"));
