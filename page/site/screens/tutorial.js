// The tutorial: the chosen rules, then each side of the card, with a question at every step.

import { firstUntaught, lessons } from "../logic/lessons.js";
import { sameRules, span } from "../logic/rules.js";
import { remembered } from "../state/session.js";
import { chosenRules } from "../state/settings.js";
import { t } from "../text.js";
import { cardFor, sentences } from "../ui/card.js";
import { handful } from "../ui/dice.js";
import { PRIMARY, SPOKEN, button, card, h, muted, notice, row } from "../ui/dom.js";
import { loading, otherDice } from "../ui/phrases.js";

/** @import {Lesson} from "../logic/lessons.js" */
/** @import {Screen} from "../ui/dom.js" */

const state = remembered("tutorial", {
  /** The rules that the answer was given under. */
  rules: chosenRules(),
  step: 0,
  /** @type {string | number | null} */
  answer: null,
  /** Whether a change of rules has led to another lesson than the one that was open. */
  moved: false,
});

function followRules() {
  const [former, steps] = [state.rules, chosenRules()].map(lessons);
  const step = firstUntaught(former.slice(0, Math.min(state.step, former.length - 1)), steps);
  state.moved = steps[step].name !== former[state.step]?.name;
  state.rules = chosenRules();
  state.step = step;
  state.answer = null;
}

/**
 * A lesson on a side of the card asks about that side's example. Null while the card is on its way.
 * @param {Lesson} lesson @returns {Lesson & {lines?: string[]} | null}
 */
function withCard(lesson) {
  if (lesson.side === undefined) return lesson;
  const side = cardFor(state.rules)?.sides[lesson.side];
  if (!side) return null;
  const { lines, dice, keep, points } = side;
  const answers = span(1, dice.length)
    .slice(Math.max(keep.length - 2, 0))
    .slice(0, 3);
  const values = { keep, own: points[0], other: points[1] };
  return { ...lesson, lines, dice, values, answers, right: keep.length };
}

/** @returns {Screen} */
export function tutorial() {
  if (!sameRules(state.rules, chosenRules())) followRules();
  const steps = lessons(state.rules);
  const step = Math.min(state.step, steps.length - 1);
  const lesson = withCard(steps[step]);
  if (!lesson) return { content: loading() };
  const { name, variant, lines, dice, values, answers, right } = lesson;
  const [{ answer }, last] = [state, step === steps.length - 1];
  const isRight = answer === right;
  /** @param {number} to */
  const go = (to) => () => {
    state.step = to % steps.length;
    state.answer = null;
    state.moved = false;
    if (to === steps.length) location.hash = "learn/practice";
  };
  /** @param {string} part */
  const say = (part, varies = false) =>
    t(`learn.${name}${part}${varies && variant ? `_${variant}` : ""}`, values);
  const verdict = isRight
    ? `${t("learn.right")} ${say("_why", true)}`
    : `${t("learn.wrong")} ${say("_hint")}`;
  const choices = answers.map((each, index) =>
    button(
      `answer-${index}`,
      typeof each === "string" ? t(`learn.${each}`) : each,
      () => (state.answer = each),
      {
        "aria-pressed": String(answer === each),
        class: answer === each && (isRight ? "right" : "wrong"),
      },
    ),
  );
  return {
    scene: step,
    content: card(
      null,
      state.moved && notice(t("learn.new_lesson")),
      !lines && otherDice(state.rules),
      h(
        "div",
        { class: "stack", ...(answer === null && SPOKEN) },
        h(
          "div",
          { class: "throw" },
          h("h2", {}, say("_title")),
          muted(t("learn.step", { step: step + 1, steps: steps.length })),
        ),
        h("p", {}, say("", true)),
      ),
      dice.length > 0 && h("p", { class: "large" }, handful(dice)),
      h("p", { id: "question" }, h("strong", {}, say("_question"))),
      lines && sentences(lines),
    ),
    dock: [
      answer !== null && h("p", { class: isRight ? "praise" : "priced", ...SPOKEN }, verdict),
      h("div", { class: "row answers", role: "group", "aria-labelledby": "question" }, choices),
      row(
        button("previous", t("learn.previous"), step > 0 && go(step - 1)),
        button("next", t(last ? "learn.practice" : "learn.next"), isRight && go(step + 1), PRIMARY),
      ),
    ],
  };
}
