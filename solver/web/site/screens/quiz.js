// A player's past mistakes, worst first, each asked again at the score where it was made.

import { livingPoints, moverOf } from "../logic/engine.js";
import { identity, known } from "../logic/names.js";
import { grade, judge } from "../logic/review.js";
import { ordered, sameRules } from "../logic/rules.js";
import { allGames } from "../state/games.js";
import { ask, mistakeId, quiz } from "../state/quiz.js";
import { reviewOf } from "../state/reviews.js";
import { chosenRules } from "../state/settings.js";
import { toWin } from "../state/tables.js";
import { t } from "../text.js";
import { chooser, marked } from "../ui/dice.js";
import { button, card, h, muted, row } from "../ui/dom.js";
import { select } from "../ui/forms.js";
import { reasonFor } from "../ui/mistakes.js";
import { about, costPhrase, loading, rulesPhrase } from "../ui/phrases.js";
import { answerBox, keepMark, questionKeys } from "../ui/question.js";
import { roughNote, scoreLine } from "../ui/score.js";
import { throwHeading } from "../ui/turn-panel.js";

/** @import {Event, Moment} from "../logic/engine.js" */
/** @import {Mistake} from "../logic/review.js" */
/** @import {Position, Rules} from "../logic/rules.js" */
/** @import {Saved} from "../state/games.js" */
/** @typedef {{saved: Saved, mistake: Mistake, name: string}} Past */
/** @typedef {{body: import("../ui/dom.js").Child, prompt: string, chosen: Event | false}} Question */

/** Those of the games that have been reviewed so far, and whether that is all of them. */
function pastMistakes() {
  const games = allGames().map((saved) => ({ saved, review: reviewOf(saved) }));
  const all = games
    .flatMap(({ saved, review }) =>
      (review?.mistakes ?? []).map((mistake) => ({
        saved,
        mistake,
        name: moverOf(mistake.before),
      })),
    )
    .sort((a, b) => b.mistake.cost - a.mistake.cost);
  return { all, complete: games.every(({ review }) => review) };
}

/** @param {Saved} saved @param {Mistake} mistake */
const isAsked = (saved, mistake) => mistakeId(saved, mistake) === quiz.id;

/** @param {Rules} rules @param {Moment} now @param {Position} position @returns {Question} */
function keepQuestion(rules, now, position) {
  const dice = ordered(position.dice);
  const marks = dice.map((_, index) => quiz.marks[index] ?? false);
  /** @param {number} index */
  const toggle = (index) => quiz.answer || (quiz.marks = marks.with(index, !marks[index]));
  return {
    body: [throwHeading(rules, now.keeps), chooser(dice, marks, toggle)],
    prompt: t("learn.choose"),
    chosen: marks.includes(true) && { kind: "keep", values: marked(dice, marks) },
  };
}

/** @param {Moment} now @returns {Question} */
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
    body: [h("h2", {}, t("page.total", { total })), row(choices)],
    prompt: t("learn.take_it"),
    chosen: kind ? { kind, values: [] } : false,
  };
}

/** A right answer gets the reason why the choice made in the game was wrong. @param {Rules} rules @param {Mistake} mistake @param {Event} answer */
function feedback(rules, mistake, answer) {
  const { before, played, rough } = mistake;
  const own = judge(toWin(rules, livingPoints(before)), answer, before) ?? mistake;
  const fault = { grade: grade("win", own.cost), cost: about(rough, costPhrase("win", own.cost)) };
  const then = typeof played === "string" ? `review.${played}` : "review.keep";
  return [
    ...(own.keeps
      ? keepMark(own.keeps[1].keep, own.keeps[0].keep, own.cost ? fault : null)
      : [
          h(
            "p",
            { class: own.cost ? "priced" : "praise" },
            t(own.cost ? "learn.wrong" : "learn.right"),
          ),
        ]),
    h("p", { class: "why" }, reasonFor(own.cost ? own : mistake, mistake)),
    muted(t("learn.then", { choice: t(then, { keep: played }) })),
  ];
}

/** @param {Past[]} all */
function whoseMistakes(all) {
  const worst = [...new Map(all.toReversed().map((each) => [identity(each.name), each])).values()];
  const names = worst.map(({ name }) => name).sort();
  /** @param {string} name */
  const choose = (name) => {
    for (const each of worst) if (each.name === name) ask(each.saved, each.mistake);
  };
  const chosen = known(quiz.name, names) ?? "";
  return names.length > 1 && select("whose", t("learn.whose"), names, chosen, choose);
}

/** @returns {import("../ui/dom.js").Screen} */
export function pastQuestion() {
  const { all, complete } = pastMistakes();
  /** @param {string} name */
  const madeBy = (name) => all.filter((each) => identity(each.name) === identity(name));
  const asked = all.find(({ saved, mistake }) => isAsked(saved, mistake));
  if (!asked && !complete) return { content: loading() };
  const past = asked ?? madeBy(quiz.name)[0] ?? all[0];
  if (!past) return { content: card(null, muted(t("learn.no_mistakes"))) };
  const { saved, mistake, name } = past;
  if (!asked) ask(saved, mistake);

  const [{ rules }, { before }, own] = [saved.game, mistake, madeBy(name)];
  const [index, { answer }] = [own.indexOf(past), quiz];
  const next = own[(index + 1) % own.length];
  const { body, prompt, chosen } =
    before.due === "keep" && before.thrown
      ? keepQuestion(rules, before, before.thrown)
      : bonusQuestion(before);
  return {
    scene: quiz.id,
    content: [
      card(
        null,
        h("p", { id: "at-score" }, h("strong", {}, scoreLine(before, before.living))),
        !sameRules(rules, chosenRules(), "start") &&
          muted(t("counter.rules", { rules: rulesPhrase(rules) })),
        body,
        answerBox(answer ? feedback(rules, mistake, answer) : muted(prompt)),
      ),
      h("p", { id: "tally" }, t("learn.mistake_of", { name, place: index + 1, n: own.length })),
      whoseMistakes(all),
      roughNote(mistake),
    ],
    dock: questionKeys(
      !answer && chosen && (() => (quiz.answer = chosen)),
      answer && (() => ask(next.saved, next.mistake)),
    ),
  };
}
