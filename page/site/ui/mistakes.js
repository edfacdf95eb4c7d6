// A player's mistakes and the habits behind them, each with its throw, the score and the reason.

import { moverOf } from "../logic/engine.js";
import { habitsOf, sameHabit, typical } from "../logic/habits.js";
import { known } from "../logic/names.js";
import { grade } from "../logic/review.js";
import { ordered, sum } from "../logic/rules.js";
import { workOn } from "../state/quiz.js";
import { culprits, madeBy } from "../state/reviews.js";
import { remembered } from "../state/session.js";
import { percent, t } from "../text.js";
import { bonusReason } from "./bonus.js";
import { handful, marksFor } from "./dice.js";
import { button, card, h, muted } from "./dom.js";
import { select } from "./forms.js";
import { about } from "./phrases.js";
import { reason } from "./reason.js";
import { scoreLine } from "./score.js";

/** @import {Habit, Kind} from "../logic/habits.js" */
/** @import {Decision, Mistake} from "../logic/review.js" */
/** @import {Past} from "../state/reviews.js" */
/** @import {Child} from "./dom.js" */

const unfolded = remembered("mistakes", {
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
function mistakeLines(mistake, heading) {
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
const placeOf = ({ turn, before, bonus }) =>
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
  const open = unfolded.listed === key;
  const toggle = () => (unfolded.listed = open ? "" : key);
  return [
    button("all-mistakes", t("games.all_mistakes", { n: own.length }), toggle, {
      class: "unfolds",
      "aria-expanded": String(open),
    }),
    open && h("ol", { class: "mistakes" }, own.map(item)),
  ];
}

/** How many habits get an example. The others are only named. */
const EXPLAINED = 3;

const chosenPlayer = remembered("habits", { name: "" });

/** @param {Kind} kind */
export const habitName = ({ habit, face }) => t(`habit.${habit}`, { face });

/** @param {string[]} names @param {string} name @param {(name: string) => unknown} choose */
export const whoseMistakes = (names, name, choose) =>
  names.length > 1 && select("whose", t("learn.whose"), names, name, choose);

/** @param {string} name @param {Habit} habit @param {Past[]} own @param {number} rank */
function explanation(name, habit, own, rank) {
  const cases = own.map(({ mistake }) => mistake).filter((each) => sameHabit(each, habit));
  const mistake = typical(cases);
  const title = muted(t("games.example", { place: placeOf(mistake) }));
  const practise = () => {
    workOn(name, habit);
    location.hash = "learn/mistakes";
  };
  return [
    h("div", { class: "example" }, mistakeLines(mistake, title)),
    button(`work-on-${rank}`, t("games.work_on"), practise),
  ];
}

/**
 * @param {Past[]} all The mistakes, worst first. There is at least one.
 * @param {(name: string, own: Past[]) => {worst?: Child, last?: Child}} extras
 * What is added to the worst habit, and after the last.
 */
export function habitsCard(all, extras) {
  const names = culprits(all);
  const name = known(chosenPlayer.name, names) ?? names[0];
  const own = madeBy(name, all);
  const habits = habitsOf(own.map(({ mistake }) => mistake));
  const whole = sum(habits.map(({ cost }) => cost));
  const { worst, last } = extras(name, own);
  const items = habits.map((habit, rank) =>
    h(
      "li",
      {},
      h("h3", {}, habitName(habit)),
      muted(t("games.habit_share", { share: percent(habit.cost / whole, 0), n: habit.mistakes })),
      rank === 0 && worst,
      rank < EXPLAINED && explanation(name, habit, own, rank),
    ),
  );
  return card(
    t("habit.title_of", { name }),
    whoseMistakes(names, name, (chosen) => (chosenPlayer.name = chosen)),
    h("ol", { class: "habits" }, items),
    last,
  );
}
