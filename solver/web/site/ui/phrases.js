// Sentences that several screens share.

import { USUAL, bonusFace, loss } from "../logic/rules.js";
import { number, percent, t } from "../text.js";
import { h } from "./dom.js";

/** @import {Rules} from "../logic/rules.js" */

/** @param {Rules} rules @param {string} objective */
export function rulesNote(rules, objective) {
  const parts = [
    rules.dice !== USUAL.dice && t("page.dice_count", { n: rules.dice }),
    rules.throws < rules.dice ? t("page.throw_count", { n: rules.throws }) : t("page.no_cap"),
    t("page.chain_name", { chain: rules.chain }),
    rules.bonus !== USUAL.bonus && t("page.forced"),
    t("page.start_points", { n: rules.start }),
    t("advice.objective", { objective }),
  ];
  const unbroken = parts.flatMap((part) => (part ? part.replaceAll(" ", "\xa0") : []));
  return h("p", { class: "rules" }, t("advice.rules", { rules: unbroken.join(", ") }));
}

/** @param {number} net */
export function netPhrase(net) {
  if (net === 0) return t("advice.even");
  return t(net < 0 ? "advice.in_favour" : "advice.against", { n: number(Math.abs(net)) });
}

/** @param {string} objective @param {number} cost */
export function costPhrase(objective, cost) {
  const points = cost < 0.005 ? `<${number(0.01)}` : number(cost);
  const inChance = objective === "safe" || objective === "win";
  return t(`advice.cost_${objective}`, { cost: inChance ? percent(cost) : points, n: cost });
}

/** @param {Rules} rules @param {number} total */
export function ending(rules, total, declined = false) {
  const [face, n] = [bonusFace(rules, total), loss(rules, total)];
  const bonus = declined ? "advice.decline" : "advice.take";
  const result = t(face ? bonus : n ? "advice.lose" : "advice.nothing", { face, n });
  return t("advice.ends", { total, result });
}

export const loading = () => h("p", { class: "muted" }, t("page.loading"));
