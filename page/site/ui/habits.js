// A player's costliest habits, in one game or in several, each with an example and its reason.

import { habitsOf, sameHabit, typical } from "../logic/habits.js";
import { known } from "../logic/names.js";
import { sum } from "../logic/rules.js";
import { workOn } from "../state/quiz.js";
import { culprits, madeBy } from "../state/reviews.js";
import { remembered } from "../state/session.js";
import { percent, t } from "../text.js";
import { button, card, h, muted } from "./dom.js";
import { select } from "./forms.js";
import { mistakeLines, placeOf } from "./mistakes.js";

/** @import {Habit, Kind} from "../logic/habits.js" */
/** @import {Past} from "../state/reviews.js" */
/** @import {Child} from "./dom.js" */

/** How many habits get an example. The others are only named. */
const EXPLAINED = 3;

const state = remembered("habits", { name: "" });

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
  const name = known(state.name, names) ?? names[0];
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
    whoseMistakes(names, name, (chosen) => (state.name = chosen)),
    h("ol", { class: "habits" }, items),
    last,
  );
}
