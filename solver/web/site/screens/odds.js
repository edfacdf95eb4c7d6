// The odds as charts, and the strategy card.

import { card, oracle, turnTable } from "../data.js";
import { bonusFace, loss, span, target } from "../logic/rules.js";
import { chosenRules, language, settings } from "../settings.js";
import { number, percent, t } from "../text.js";
import { heatMap, histogram } from "../ui/charts.js";
import { SPOKEN, button, h, row } from "../ui/dom.js";
import { select } from "../ui/forms.js";
import { loading, netPhrase, rulesNote } from "../ui/phrases.js";

/** @import {TurnTable} from "../data.js" */
/** @import {Rules} from "../logic/rules.js" */
/** @import {Child} from "../ui/dom.js" */

/** The duel's score that the heat map spells out. */
let score = [Infinity, Infinity];

/** @param {string} title @param {Child[]} content */
const section = (title, ...content) => h("section", { class: "card" }, h("h2", {}, title), content);

/** @param {Rules} rules @param {TurnTable} table */
function turnCharts(rules, { totals, damages, fresh }) {
  /** @param {number} total */
  const tone = (total) => (loss(rules, total) ? "bad" : bonusFace(rules, total) ? "good" : "even");
  return [
    section(
      t("odds.total_title"),
      h(
        "p",
        {},
        t("advice.safe", { target: target(rules), chance: percent(fresh.safe) }),
        " ",
        t("page.on_average", { net: netPhrase(fresh.net ?? 0) }),
      ),
      histogram("totals", t("odds.total"), totals, span(18, 36), tone),
    ),
    section(
      t("odds.damage_title"),
      h("p", {}, t("page.damage_note", { chance: percent(damages[0]) })),
      histogram("damages", t("odds.damage"), damages, span(1, 24), () => "good"),
    ),
  ];
}

/** @param {Rules} rules */
function duel(rules) {
  const { evaluate, solved } = oracle(rules, 2);
  const shown = score.map((points) => Math.min(points, rules.start));
  const fields = [t("page.own_points"), t("page.other_points")].map((label, seat) =>
    select(
      `duel-${seat}`,
      label,
      span(1, rules.start),
      shown[seat],
      (value) => (score[seat] = Number(value)),
    ),
  );
  const win = t(solved ? "advice.win_solved" : "advice.win_approximate", {
    chance: percent(evaluate(shown)[0]),
  });
  return section(
    t("page.duel"),
    h("p", {}, t("page.duel_note")),
    heatMap(
      rules.start,
      (own, other) => evaluate([own, other])[0],
      shown,
      (points) => (score = points),
    ),
    row(fields),
    h("p", { id: "duel-chance", ...SPOKEN }, h("strong", {}, win)),
  );
}

/** @param {Rules} rules */
function strategyCard(rules) {
  const found = card(rules);
  if (!found) return loading();
  return h(
    "section",
    { class: "card", id: "strategy" },
    h("h2", {}, t("page.card")),
    h(
      "ul",
      {},
      found.lines[language()].map((line) => h("li", {}, line)),
    ),
    h("p", { class: "muted" }, t("card.cost", { cost: number(found.cost, 4) })),
    rulesNote(rules, "net"),
    button("print", t("page.print"), () => print()),
  );
}

export function odds() {
  const rules = chosenRules();
  const table = turnTable(rules, settings.objective);
  const charts = [table ? turnCharts(rules, table) : loading(), duel(rules)];
  return [
    rulesNote(rules, settings.objective),
    h("div", { class: "gallery" }, charts, strategyCard(rules)),
  ];
}
