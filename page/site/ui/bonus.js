// A bonus: whether to take it, and how its chain stands.

import { moverOf } from "../logic/engine.js";
import { bonusOdds, shouldDecline } from "../logic/review.js";
import { effect, mayDecline, taken } from "../logic/rules.js";
import { turnOf } from "../state/tables.js";
import { percent, t } from "../text.js";
import { handful } from "./dice.js";
import { SPOKEN, button, h, muted, notice } from "./dom.js";
import { about } from "./phrases.js";

/** @import {History} from "../logic/history.js" */
/** @import {BonusOdds} from "../logic/review.js" */
/** @import {Accuracy} from "../logic/win.js" */
/** @import {Board} from "../state/board.js" */

/** @param {History} game */
export const isChoosing = ({ rules, now }) => now.due === "bonus" && mayDecline(rules);
/** @param {History} game */
export const betterDeclined = (game) =>
  game.now.due === "bonus" && turnOf(game).declined.includes(game.now.total);

/** @param {Board} board */
export const declineButton = ({ game, play }) =>
  isChoosing(game) &&
  button("pass", t("counter.decline"), () => play({ kind: "pass", values: [] }));

/** @param {BonusOdds} odds @param {Accuracy} accuracy */
export function bonusReason(odds, { rough, model }) {
  const [taken, declined] = [odds.taken, odds.declined].map((each) => about(rough, percent(each)));
  if (taken === declined) return t("counter.about_equal", { chance: taken });
  if (!shouldDecline(odds)) return t("counter.better_take", { taken, declined });
  const key = model === "race" ? "counter.guess_decline" : "counter.better_decline";
  return `${t(key, { taken, declined })} ${t("score.spare")}`;
}

/** @param {History} game */
export const bonusAdvice = (game) =>
  bonusReason(bonusOdds(turnOf(game), game.now.total), turnOf(game));

/** @param {History} game @param {boolean} advised @returns {import("./turn-panel.js").Panel} */
export function chainCard(game, advised) {
  const { rules, now } = game;
  const result = effect(rules, now.total);
  const { face, seat } = result;
  const chain = { name: moverOf(now), victim: now.names[now.living[seat]], n: now.chainDice };
  const advice = advised && isChoosing(game) && bonusAdvice(game);
  const warns = advice && betterDeclined(game);
  return {
    body: h(
      "section",
      { class: "card chain", ...SPOKEN },
      h("h2", {}, handful([face]), " ", t("counter.how_many", { face })),
      !warns && h("p", {}, t(chain.name ? "counter.chain" : "counter.own_chain", chain)),
      now.hits > 0 && h("p", {}, t("counter.damage_so_far", { n: taken(result, now.hits) })),
      advice && !warns && muted(advice),
    ),
    warning: warns && notice(advice),
    prompt: t("counter.tap_hits", { face }),
  };
}
