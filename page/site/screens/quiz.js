// A player's past mistakes, worst first, each position asked once, at the score where it was made.

import { habitsOf, sameHabit } from "../logic/habits.js";
import { known } from "../logic/names.js";
import { grade, judge } from "../logic/review.js";
import { ordered, sameRules } from "../logic/rules.js";
import { allGames } from "../state/games.js";
import { ask, mistakeId, questionsIn, quiz, workOn } from "../state/quiz.js";
import { culprits, madeBy, mistakesIn, reviewOf } from "../state/reviews.js";
import { chosenRules } from "../state/settings.js";
import { t } from "../text.js";
import { chooser, marked } from "../ui/dice.js";
import { PRIMARY, SPOKEN, button, card, h, muted, row } from "../ui/dom.js";
import { select } from "../ui/forms.js";
import { habitName, reasonFor, whoseMistakes } from "../ui/mistakes.js";
import { about, costPhrase, loading, rulesPhrase } from "../ui/phrases.js";
import { announced, answerBox, keepMark, questionKeys } from "../ui/question.js";
import { roughNote, scoreLine } from "../ui/score.js";
import { throwHeading } from "../ui/turn-panel.js";

/** @import {Event, Moment} from "../logic/engine.js" */
/** @import {Habit} from "../logic/habits.js" */
/** @import {Mistake} from "../logic/review.js" */
/** @import {Position, Rules} from "../logic/rules.js" */
/** @import {Question} from "../state/quiz.js" */
/** @import {Past} from "../state/reviews.js" */
/** @import {Child, Screen} from "../ui/dom.js" */
/** @typedef {{body: Child, prompt: string, chosen: Event | false}} Form */

/** @param {Rules} rules @param {Moment} now @param {Position} position @returns {Form} */
function keepQuestion(rules, now, position) {
  const dice = ordered(position.dice);
  const marks = dice.map((_, index) => quiz.marks[index] ?? false);
  /** @param {number} index */
  const toggle = (index) => quiz.answer || (quiz.marks = marks.with(index, !marks[index]));
  return {
    body: [
      throwHeading(rules, now.keeps),
      chooser(dice, marks, toggle),
      !quiz.answer && announced({ ...position, dice }),
    ],
    prompt: t("learn.choose"),
    chosen: marks.includes(true) && { kind: "keep", values: marked(dice, marks) },
  };
}

/** @param {Moment} now @returns {Form} */
function bonusQuestion({ total }) {
  const kinds = ["bonus", "pass"];
  const choices = kinds.map((kind, index) => {
    const choose = () => quiz.answer || (quiz.marks = kinds.map((each) => each === kind));
    return button(`answer-${kind}`, t(`learn.answer_${kind}`), choose, {
      "aria-pressed": String(quiz.marks[index] ?? false),
    });
  });
  const kind = kinds.find((_, index) => quiz.marks[index]);
  return {
    body: [h("h2", SPOKEN, t("page.total", { total })), row(choices)],
    prompt: t("learn.take_it"),
    chosen: kind ? { kind, values: [] } : false,
  };
}

/** @param {Mistake} mistake @param {Event} answer */
const judged = (mistake, answer) => judge(mistake.valuation, answer, mistake.before) ?? mistake;

/** A right answer gets the reason why the choice made in the game was wrong. @param {Mistake} mistake @param {Event} answer */
function feedback(mistake, answer) {
  const [{ played, rough }, own] = [mistake, judged(mistake, answer)];
  const fault = { grade: grade("win", own.cost), cost: about(rough, costPhrase("win", own.cost)) };
  const then = typeof played === "string" ? `review.${played}` : "review.keep";
  const mark = own.keeps
    ? keepMark(own.keeps[1].keep, own.keeps[0].keep, own.cost ? fault : null)
    : h(
        "p",
        { class: own.cost ? "priced" : "praise" },
        t(own.cost ? "learn.wrong" : "learn.right"),
      );
  return [
    mark,
    h("p", { class: "why" }, reasonFor(own.cost ? own : mistake, mistake)),
    muted(t("learn.then", { choice: t(then, { keep: played }) })),
  ];
}

/** @param {string} name @param {Question[]} questions Each has been answered. */
function ending(name, questions) {
  const missed = questions.filter(({ id }) => !quiz.results[id]);
  /** @param {Question[]} some */
  const forget = (some) => () => some.forEach(({ id }) => delete quiz.results[id]);
  const values = { name, n: questions.length, right: questions.length - missed.length };
  const [title, words] = missed.length ? ["round_over", "some_right"] : ["all_done", "all_right"];
  return card(
    h("span", SPOKEN, t(`learn.${title}`)),
    h("p", { id: "tally", ...SPOKEN }, t(`learn.${words}`, values)),
    missed.length > 0 &&
      button("ask-missed", t("learn.retry", { n: missed.length }), forget(missed), PRIMARY),
    button("start-over", t("learn.start_over"), forget(questions)),
  );
}

/** @param {string} name @param {Past} past @param {Question[]} questions @returns {Screen} */
function question(name, past, questions) {
  const [{ saved, mistake }, { answer }] = [past, quiz];
  const [{ rules }, { before }] = [saved.game, mistake];
  const rank = questions.findIndex(({ cases }) => cases.includes(past));
  const { body, prompt, chosen } =
    before.due === "keep" && before.thrown
      ? keepQuestion(rules, before, before.thrown)
      : bonusQuestion(before);
  /** @param {Event} event */
  const check = (event) => () => {
    quiz.answer = event;
    quiz.results[questions[rank].id] = !judged(mistake, event).cost;
  };
  const place = { name, place: rank + 1, n: questions.length };
  return {
    scene: quiz.id,
    content: [
      card(
        null,
        h(
          "p",
          { id: "at-score", ...(!answer && SPOKEN) },
          h("strong", {}, scoreLine(before, before.living)),
        ),
        !sameRules(rules, chosenRules(), "start") &&
          muted(t("counter.rules", { rules: rulesPhrase(rules) })),
        body,
        answerBox(answer ? feedback(mistake, answer) : muted(prompt)),
      ),
      h("p", { id: "tally" }, t("learn.mistake_of", place)),
      roughNote(mistake),
    ],
    dock: questionKeys(!answer && chosen && check(chosen), answer && (() => ask(null))),
  };
}

/** @returns {Screen} */
export function pastQuestion() {
  const games = allGames();
  const all = mistakesIn(games);
  const asked = all.find((past) => mistakeId(past) === quiz.id);
  if (!asked && !games.every(reviewOf)) return { content: loading() };
  if (!all.length) return { content: card(null, muted(t("learn.no_mistakes"))) };
  const names = culprits(all);
  const name = (quiz.name = known(quiz.name, names) ?? names[0]);
  const own = madeBy(name, all);
  const habits = habitsOf(own.map(({ mistake }) => mistake));
  const habit = habits.find((each) => quiz.habit && sameHabit(each, quiz.habit)) ?? null;
  const questions = questionsIn(own).flatMap(({ id, cases }) => {
    const fitting = cases.filter(({ mistake }) => !habit || sameHabit(mistake, habit));
    return fitting.length ? { id, cases: fitting } : [];
  });

  const isAsked = asked && questions.some(({ cases }) => cases.includes(asked));
  const past = isAsked
    ? asked
    : (questions.find(({ id }) => !(id in quiz.results))?.cases[0] ?? null);
  if (!isAsked) ask(past);
  const shown = past ? question(name, past, questions) : { content: ending(name, questions) };
  const choices = [
    habitChoice(habits, habit, (chosen) => workOn(name, chosen)),
    whoseMistakes(names, name, (chosen) => workOn(chosen, null)),
  ];
  return { ...shown, content: [shown.content, choices] };
}

/** @param {Habit[]} habits @param {Habit | null} habit @param {(habit: Habit | null) => void} choose */
function habitChoice(habits, habit, choose) {
  const labels = [t("learn.every_habit"), ...habits.map(habitName)];
  const chosen = habit ? habitName(habit) : labels[0];
  /** @param {string} label */
  const pick = (label) => choose(habits.find((each) => habitName(each) === label) ?? null);
  return habits.length > 1 && select("habit", t("learn.which_habit"), labels, chosen, pick);
}
