// A game's mistakes, player by player, each with its throw, the score and the reason.

import { moverOf } from "../logic/engine.js";
import { grade, turnsPlayed } from "../logic/review.js";
import { ordered } from "../logic/rules.js";
import { ask } from "../state/quiz.js";
import { percent, t } from "../text.js";
import { bonusReason } from "./bonus.js";
import { handful, marksFor } from "./dice.js";
import { button, card, h, muted } from "./dom.js";
import { about } from "./phrases.js";
import { reason } from "./reason.js";
import { named, scoreLine } from "./score.js";

/** @import {Decision, Mistake, Review} from "../logic/review.js" */
/** @import {Saved} from "../state/games.js" */
/** @import {Child} from "./dom.js" */

/** @type {Map<string, string>} By game, the player whose mistakes are open. */
const opened = new Map();

/** Why the advised choice is the better. @param {Decision} decision @param {Mistake} mistake */
export function reasonFor({ keeps = [], bonus, valuation }, mistake) {
  const { thrown } = mistake.before;
  if (bonus) return bonusReason(bonus, mistake);
  return thrown && reason(valuation, thrown, keeps[1].keep);
}

/** @param {string} key @param {Child} content */
const line = (key, content) => h("p", { class: "choice-made" }, h("span", {}, t(key)), content);

/** @param {Saved} saved @param {Mistake} mistake */
function item(saved, mistake) {
  const { turn, event, before, played, advised, cost, rough } = mistake;
  const [dice, kept] = [before.thrown?.dice ?? [], before.keeps.flat()].map(ordered);
  /** @param {Mistake["played"]} choice */
  const shown = (choice) =>
    typeof choice === "string" ? t(`review.${choice}`) : handful(dice, marksFor(dice, choice));
  const title = t(mistake.bonus ? "games.mistake_bonus" : "games.mistake_keep", {
    turn,
    throw: before.keeps.length + 1,
    total: before.total,
    grade: t(`review.${grade("win", cost)}`),
    cost: about(rough, percent(cost)),
  });
  const replay = () => {
    ask(saved, mistake);
    location.hash = "learn/mistakes";
  };
  return h(
    "li",
    {},
    h("h3", {}, title),
    muted(scoreLine(before, before.living)),
    kept.length > 0 && line("page.kept", handful(kept)),
    line("games.played", shown(played)),
    line("games.better", shown(advised)),
    h("p", { class: "why" }, reasonFor(mistake, mistake)),
    button(`replay-${event}`, t("games.replay"), replay),
  );
}

/** Only the open player's list is built, since a long game has hundreds. @param {Saved} saved @param {Review} review */
export function mistakesCard(saved, { players, mistakes }) {
  const withDice = new Set(
    turnsPlayed(saved.game).flatMap((turn) => (turn.hasDice ? turn.name : [])),
  );
  const culprits = new Set(mistakes.map(({ before }) => moverOf(before)));
  if (!culprits.size) return withDice.size > 0 && card(t("review.no_mistakes"));
  const open = opened.get(saved.key) ?? (culprits.size === 1 ? [...culprits][0] : "");
  const lists = players.map(({ name }, seat) => {
    const own = mistakes.filter(({ before }) => moverOf(before) === name);
    const count = own.length
      ? t("games.mistake_count", { n: own.length })
      : t(withDice.has(name) ? "games.no_mistake" : "games.no_dice");
    const label = [named(name), " ", h("span", {}, count)];
    if (!own.length) return h("p", { class: "culprit muted" }, label);
    const toggle = () => opened.set(saved.key, open === name ? "" : name);
    return [
      button(`mistakes-${seat}`, label, toggle, {
        class: "culprit",
        "aria-expanded": String(open === name),
      }),
      open === name &&
        h(
          "ol",
          { class: "mistakes" },
          own.map((mistake) => item(saved, mistake)),
        ),
    ];
  });
  return card(t("review.mistakes"), lists);
}
