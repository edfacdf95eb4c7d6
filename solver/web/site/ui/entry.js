// Entering whatever is due in a game with real dice: a throw, a total, or a chain's hits.

import { livingPoints } from "../logic/engine.js";
import { effect, mayDecline, span, totals } from "../logic/rules.js";
import { toWin } from "../state/tables.js";
import { percent, t } from "../text.js";
import { handful } from "./dice.js";
import { PRIMARY, SPOKEN, button, h } from "./dom.js";
import { about } from "./phrases.js";
import { commit, freshDraft, turnPanel } from "./turn-panel.js";

/** @import {Game} from "../logic/engine.js" */
/** @import {Draft, Parts, Play} from "./turn-panel.js" */
/** @typedef {{byTotal: boolean, draft: Draft}} Entering Changed in place. */

/** The highest totals get a key at once; the rest are one tap further. */
const USUAL_TOTALS = 17;

/** @param {Game} game @param {Entering} state @param {Play} play @returns {Parts} */
export function entry(game, state, play) {
  const { rules, now } = game;
  /** @type {Play} */
  const done = (event) => commit(state.draft, play, event);
  if (now.chainDice) return enterHits(game, done);
  const parts =
    now.due === "turn" && state.byTotal
      ? enterTotal(game, state.draft, done)
      : turnPanel(game, toWin(rules, livingPoints(now)), state.draft, play);
  const toggle = () => Object.assign(state, { byTotal: !state.byTotal, draft: freshDraft() });
  const other = button("mode", t(state.byTotal ? "counter.by_dice" : "counter.by_total"), toggle);
  return now.due === "turn" ? { ...parts, confirm: other } : parts;
}

/** @param {Play} play @param {string} kind @param {number} value */
const numberKey = (play, kind, value) =>
  button(`${kind}-${value}`, value, () => play({ kind, values: [value] }), {
    "aria-keyshortcuts": kind === "hits" && value,
  });

/** @param {Game} game @param {Draft} draft @param {Play} play @returns {Parts} */
function enterTotal({ rules }, draft, play) {
  const [lower, higher] = [
    totals(rules).slice(0, -USUAL_TOTALS),
    totals(rules).slice(-USUAL_TOTALS),
  ];
  const low = draft.aside === "lower";
  const flip = button(
    "lower",
    low ? `≥${higher[0]}` : `<${higher[0]}`,
    () => (draft.aside = low ? "" : "lower"),
    {
      title: t(low ? "counter.higher" : "counter.lower"),
    },
  );
  const keys = (low ? lower : higher).map((total) => numberKey(play, "total", total));
  const group = { class: "keypad numbers", role: "group", "aria-label": t("odds.total") };
  return { keys: h("div", group, lower.length > 0 && flip, keys) };
}

/** @param {Game} game @param {Play} play @returns {Parts} */
function enterHits(game, play) {
  const { face } = effect(game.rules, game.now.total);
  const keys = [
    h("p", { id: "how-many" }, t("counter.how_many", { face })),
    h(
      "div",
      { class: "keypad hits", role: "group", "aria-labelledby": "how-many" },
      span(0, game.now.chainDice).map((hits) => numberKey(play, "hits", hits)),
    ),
  ];
  return { body: chainCard(game, true), keys, confirm: declineButton(game, true, play) };
}

/** @param {Game} game */
const isChoosing = ({ rules, now }) => now.due === "bonus" && mayDecline(rules);
/** @param {Game} game */
export const betterDeclined = ({ rules, now }) =>
  now.due === "bonus" && toWin(rules, livingPoints(now)).declined.includes(now.total);

/** @param {Game} game @param {boolean} advised @param {Play} play */
export const declineButton = (game, advised, play) =>
  isChoosing(game) &&
  button(
    "pass",
    t("counter.decline"),
    () => play({ kind: "pass", values: [] }),
    advised && betterDeclined(game) ? PRIMARY : {},
  );

/** @param {Game} game @param {boolean} advised */
export function chainCard(game, advised) {
  const { rules, now } = game;
  const { face, seat } = effect(rules, now.total);
  const chain = { name: now.names[now.living[seat]], n: now.chainDice, damage: face * now.hits };
  return h(
    "section",
    { class: "card", ...SPOKEN },
    h("h2", {}, t("counter.chain_title"), " ", handful([face])),
    h("p", {}, t("counter.chain", chain)),
    advised && isChoosing(game) && bonusAdvice(game),
  );
}

/** @param {Game} game */
function bonusAdvice(game) {
  const [{ rules, now }, decline] = [game, betterDeclined(game)];
  const turn = toWin(rules, livingPoints(now));
  const [taken, declined] = [rules.dice, 0].map((n) =>
    about(turn.rough, percent(turn.inChain(now.total, 0, n))),
  );
  const words = t(decline ? "counter.better_decline" : "counter.better_take", { taken, declined });
  return h("p", { class: decline ? "priced" : "muted" }, words);
}
