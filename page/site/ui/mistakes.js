// Mistakes, each with its throw, the score and the reason.

import { moverOf } from "../logic/engine.js";
import { grade } from "../logic/review.js";
import { ordered } from "../logic/rules.js";
import { workOn } from "../state/quiz.js";
import { remembered } from "../state/session.js";
import { percent, t } from "../text.js";
import { bonusReason } from "./bonus.js";
import { handful, marksFor } from "./dice.js";
import { button, h, muted } from "./dom.js";
import { about } from "./phrases.js";
import { reason } from "./reason.js";
import { scoreLine } from "./score.js";

/** @import {Decision, Mistake} from "../logic/review.js" */
/** @import {Past} from "../state/reviews.js" */
/** @import {Child} from "./dom.js" */

const state = remembered("mistakes", {
  /** The key of the game whose mistakes are all listed. */
  listed: "",
});

/** Why the advised choice is the better. @param {Decision} decision @param {Mistake} mistake */
export function reasonFor({ keeps = [], bonus, valuation }, mistake) {
  const { thrown } = mistake.before;
  if (bonus) return bonusReason(bonus, mistake);
  return thrown && reason(valuation, thrown, keeps[1].keep);
}

/** @param {string} key @param {Child} content */
const line = (key, content) => h("p", { class: "choice-made" }, h("span", {}, t(key)), content);

/**
 * Where a mistake was made, both choices, and the reason.
 * @param {Mistake} mistake @param {Child} heading
 */
export function mistakeLines(mistake, heading) {
  const { before, played, advised } = mistake;
  const [dice, kept] = [before.thrown?.dice ?? [], before.keeps.flat()].map(ordered);
  /** @param {Mistake["played"]} choice */
  const shown = (choice) =>
    typeof choice === "string" ? t(`review.${choice}`) : handful(dice, marksFor(dice, choice));
  return [
    heading,
    muted(scoreLine(before, before.living)),
    kept.length > 0 && line("page.kept", handful(kept)),
    line("games.played", shown(played)),
    line("games.better", shown(advised)),
    h("p", { class: "why" }, reasonFor(mistake, mistake)),
  ];
}

/** @param {Mistake} mistake */
export const placeOf = ({ turn, before, bonus }) =>
  bonus
    ? t("games.at_total", { turn, total: before.total })
    : t("games.at_throw", { turn, throw: before.keeps.length + 1 });

/** @param {Past} past */
function item(past) {
  const { event, before, cost, rough } = past.mistake;
  const title = t("games.mistake", {
    place: placeOf(past.mistake),
    grade: t(`review.${grade("win", cost)}`),
    cost: about(rough, percent(cost)),
  });
  const replay = () => {
    workOn(moverOf(before), null, past);
    location.hash = "learn/mistakes";
  };
  return h(
    "li",
    {},
    mistakeLines(past.mistake, h("h3", {}, title)),
    button(`replay-${event}`, t("games.replay"), replay),
  );
}

/** The list is built only when opened, since a long game has hundreds of mistakes. @param {string} key The game's key. @param {Past[]} own */
export function mistakeList(key, own) {
  const open = state.listed === key;
  const toggle = () => (state.listed = open ? "" : key);
  return [
    button("all-mistakes", t("games.all_mistakes", { n: own.length }), toggle, {
      class: "unfolds",
      "aria-expanded": String(open),
    }),
    open && h("ol", { class: "mistakes" }, own.map(item)),
  ];
}
