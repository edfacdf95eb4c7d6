// The tutorial: the chosen rules, then the card, with a question at every step.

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
/** @import {Rules} from "../logic/rules.js" */
/** @import {Example} from "../ui/card.js" */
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

/**
 * A lesson on some sentences of the card asks about their example.
 * @param {string} name @param {string[]} lines @param {Example} example @returns {Lesson}
 */
function cardLesson(name, lines, { when, dice, keep, count }) {
  const fewest = Math.max(Math.min(count - 1, dice.length - 2), 1);
  const answers = span(fewest, dice.length).slice(0, 3);
  return { name, lines, dice, values: { when, keep }, answers, right: count };
}

/**
 * The lessons on the rules, then those on the card. Null while the card is on its way.
 * @param {Rules} rules @returns {Lesson[] | null}
 */
function course(rules) {
  const found = cardFor(rules);
  if (!found) return null;
  const { lines, examples, verdict, whenLow, tips } = found;
  return [
    ...lessons(rules).map((each) => (each.name === "low" ? { ...each, note: whenLow } : each)),
    ...examples
      .slice(0, 1)
      .map((each) => ({ ...cardLesson("side_0", lines, each), note: verdict })),
    ...tips.map(({ line, example }) => cardLesson("side_1", [line], example)),
  ];
}

/** @param {Lesson[]} steps Those of the rules that are now chosen. */
function followRules(steps) {
  const former = course(state.rules) ?? lessons(state.rules);
  const step = firstUntaught(former.slice(0, Math.min(state.step, former.length - 1)), steps);
  state.moved = steps[step].name !== former[state.step]?.name;
  state.rules = chosenRules();
  state.step = step;
  state.answer = null;
}

/** @returns {Screen} */
export function tutorial() {
  const steps = course(chosenRules());
  if (!steps) return { content: loading() };
  if (!sameRules(state.rules, chosenRules())) followRules(steps);
  const step = Math.min(state.step, steps.length - 1);
  const { name, variant, lines, note, dice, values, answers, right } = steps[step];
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
      note && muted(note),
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
