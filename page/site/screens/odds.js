// The chance of a safe total and the strategy card, then goals and charts.

import facts from "../data/rules.js";
import { effect, span, totals } from "../logic/rules.js";
import { mean } from "../logic/turn.js";
import { GOALS, NET, damageChance, turnFor, worthOf } from "../logic/valuation.js";
import { remembered } from "../state/session.js";
import { chosenRules, settings } from "../state/settings.js";
import { sourceFor } from "../state/tables.js";
import { number, percent, t } from "../text.js";
import { cardFor, sentences } from "../ui/card.js";
import { heatMap, histogram, toneOf } from "../ui/charts.js";
import { SPOKEN, button, card, h, muted, row } from "../ui/dom.js";
import { select } from "../ui/forms.js";
import { goalFields } from "../ui/goal.js";
import { about, aimPhrase, costPhrase, loading, rulesPhrase, safeTotals } from "../ui/phrases.js";
import { roughNote } from "../ui/score.js";

/** @import {Rules} from "../logic/rules.js" */

const MOST_DAMAGE = 36;
const { dice, start } = facts.house;
const state = remembered("odds", {
  goal: { kind: "at_least", at: 6 * dice - 3 },
  duel: [start, start],
});

/** @param {Rules} rules */
function safeCard(rules) {
  const [best, found] = [turnFor(rules, { ...NET, kind: "safe" }).before(1, []), cardFor(rules)];
  return card(
    t("odds.making", { totals: safeTotals(rules) }),
    h("p", { id: "safe-chance", class: "advised" }, percent(best.safe)),
    found && muted(t("odds.making_note", { usual: percent(found.safe) })),
  );
}

/** @param {Rules} rules */
function goalCard(rules) {
  const [going, forPoints] = [state.goal, NET].map((aim) => turnFor(rules, aim).before(1, []));
  const [worth, all] = [worthOf(rules, state.goal), totals(rules)];
  const anyway = mean(forPoints.totals, (index) => worth(all[index]));
  const chances = {
    aim: aimPhrase(state.goal),
    chance: percent(going.value, 2),
    usual: percent(anyway, 2),
  };
  const cost = Math.max(going.net - forPoints.net, 0);
  return card(
    t("odds.what_if"),
    goalFields(rules, state.goal, (goal) => (state.goal = goal), { kinds: GOALS }),
    h(
      "p",
      { id: "going", ...SPOKEN },
      h("strong", {}, t("odds.going", chances)),
      " ",
      t(cost > 1e-9 ? "odds.price" : "odds.free", { cost: costPhrase("net", cost) }),
    ),
  );
}

/** @param {Rules} rules */
function turnCharts(rules) {
  const fresh = turnFor(rules, { ...NET, kind: settings.objective }).before(1, []);
  const all = totals(rules);
  /** @param {number} total */
  const tone = (total) => toneOf(effect(rules, total));
  /** @param {number} total */
  const reaching = (total) => mean(fresh.totals, (index) => Number(all[index] >= total));
  /** @param {number} damage */
  const atLeast = (damage) =>
    mean(fresh.totals, (index) => damageChance(rules, all[index], damage));
  /** @param {number} total */
  const making = (total) => fresh.totals[all.indexOf(total)];
  /** @param {number} damage */
  const exactly = (damage) => Math.max(atLeast(damage) - atLeast(damage + 1), 0);
  const likely = span(all.find((total) => reaching(total + 1) < 0.999) ?? all[0], 6 * rules.dice);
  const playing = t(`odds.playing_${settings.objective}`);
  return [
    card(
      t("odds.total_title"),
      muted(playing),
      h("p", {}, t("odds.average", { loss: number(fresh.loss), damage: number(fresh.damage) })),
      histogram("totals", t("odds.total"), making, reaching, all, likely, tone),
    ),
    card(
      t("odds.damage_title"),
      muted(playing),
      h("p", {}, t("odds.no_damage", { chance: percent(1 - atLeast(1)) })),
      histogram(
        "damages",
        t("odds.damage"),
        exactly,
        atLeast,
        span(0, MOST_DAMAGE),
        span(1, 24),
        () => "good",
      ),
    ),
  ];
}

/** @param {Rules} rules */
function duel(rules) {
  const source = sourceFor(rules, [rules.start, rules.start]);
  const { lookUp, rough } = source;
  const shown = state.duel.map((points) => Math.min(points, rules.start));
  const fields = [t("odds.own_points"), t("odds.other_points")].map((label, seat) =>
    select(
      `duel-${seat}`,
      label,
      span(1, rules.start),
      shown[seat],
      (value) => (state.duel[seat] = value),
    ),
  );
  const win = t("page.win_chance", { chance: about(rough, percent(lookUp(shown)[0])) });
  return card(
    t("odds.duel"),
    h("p", {}, t("odds.duel_note")),
    heatMap(
      rules.start,
      (own, other) => lookUp([own, other])[0],
      shown,
      (points) => (state.duel = points),
    ),
    row(fields),
    h("p", { id: "duel-chance", ...SPOKEN }, h("strong", {}, win)),
    roughNote(source),
  );
}

/** @param {Rules} rules */
function strategyCard(rules) {
  const found = cardFor(rules);
  if (!found) return loading();
  const { titles, lines, examples, verdict, how, tips } = found;
  return h(
    "section",
    { class: "card", id: "strategy" },
    h("h2", {}, t("odds.card")),
    h("h3", {}, titles[0]),
    sentences(lines),
    examples.map(({ sentence }) => muted(sentence)),
    h("p", { id: "verdict" }, verdict),
    tips.length > 0 && [
      h("h3", {}, titles[1]),
      h("p", {}, how),
      sentences(tips.map(({ line }) => line)),
      muted(tips.at(-1)?.example.sentence),
    ],
    h("p", { class: "note printed" }, t("counter.rules", { rules: rulesPhrase(rules) })),
    button("print", t("odds.print"), () => print()),
  );
}

/** @returns {import("../ui/dom.js").Screen} */
export function screen() {
  const rules = chosenRules();
  const cards = [
    safeCard(rules),
    strategyCard(rules),
    goalCard(rules),
    turnCharts(rules),
    duel(rules),
  ];
  return { content: h("div", { class: "gallery" }, cards) };
}
