// Practice: choose a keep, and have it graded against the solver's.

import { diceDue } from "../logic/engine.js";
import { newGame } from "../logic/history.js";
import { grade } from "../logic/review.js";
import { sameRules } from "../logic/rules.js";
import { NET, optionFor, turnFor } from "../logic/valuation.js";
import { remembered } from "../state/session.js";
import { chosenRules } from "../state/settings.js";
import { number, t } from "../text.js";
import { chooser, marked, roll } from "../ui/dice.js";
import { button, card, h, lead, muted } from "../ui/dom.js";
import { costPhrase } from "../ui/phrases.js";
import { announced, answerBox, keepMark, questionKeys } from "../ui/question.js";
import { reason } from "../ui/reason.js";
import { throwHeading } from "../ui/turn-panel.js";

/** @import {Position, Rules} from "../logic/rules.js" */
/** @import {Option} from "../logic/valuation.js" */

const freshTally = () => ({ n: 0, best: 0, cost: 0 });

const state = remembered("practice", {
  /** @type {ReturnType<typeof drawExercise> | null} */
  exercise: null,
  tally: freshTally(),
});

/** One of the choices met in a turn of best play with random dice. @param {Rules} rules */
function drawExercise(rules) {
  const game = newGame(rules, ["", ""]);
  const met = [];
  while (!game.now.total) {
    const { thrown, keeps } = game.now;
    if (thrown) {
      met.push({ position: thrown, keeps });
      game.play({ kind: "keep", values: turnFor(rules, NET).options(thrown)[0].keep });
    } else game.play({ kind: "throw", values: roll(diceDue(game.now)) });
  }
  const chosen = met[Math.floor(met.length * Math.random())];
  return { ...chosen, rules, marks: chosen.position.dice.map(() => false), graded: false };
}

/** @param {Rules} rules @param {Position} position @param {Option} own */
function feedback(rules, position, own) {
  const turn = turnFor(rules, NET);
  const [best] = turn.options(position);
  const fault = { grade: grade("points", own.cost), cost: costPhrase("net", own.cost) };
  return [
    ...keepMark(own.keep, best.keep, own.cost ? fault : null),
    h("p", { class: "why" }, reason(turn, position, own.keep)),
  ];
}

/** @returns {import("../ui/dom.js").Screen} */
export function practice() {
  if (chosenRules().throws === 1) return { content: card(null, muted(t("learn.no_choice"))) };
  const another = () => (state.exercise = drawExercise(chosenRules()));
  const { exercise: stored, tally } = state;
  const exercise = stored && sameRules(stored.rules, chosenRules(), "start") ? stored : another();
  const { rules, position, keeps, marks, graded } = exercise;
  const options = turnFor(rules, NET).options(position);
  const own = optionFor(options, marked(position.dice, marks));
  const check = () => {
    exercise.graded = true;
    tally.n += 1;
    tally.best += Number(!own?.cost);
    tally.cost += own?.cost ?? 0;
  };
  return {
    scene: `practice ${tally.n}`,
    content: [
      lead(
        throwHeading(rules, keeps),
        chooser(position.dice, marks, (index) => graded || (marks[index] = !marks[index])),
        !graded && announced(position),
      ),
      answerBox(graded && own ? feedback(rules, position, own) : muted(t("learn.choose"))),
      tally.n > 0 &&
        h(
          "div",
          { class: "tally" },
          h("p", { id: "tally" }, t("learn.tally", { ...tally, cost: number(tally.cost) })),
          button("reset", t("learn.reset"), () => (state.tally = freshTally())),
        ),
    ],
    dock: questionKeys(!graded && own && check, graded && another),
  };
}
