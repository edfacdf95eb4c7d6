// Practice: choose a keep, and have it graded against the solver's.

import { card, turnTable, valuesOf } from "../data.js";
import { markedOption, rank } from "../logic/advice.js";
import { Game } from "../logic/engine.js";
import { describe, span } from "../logic/rules.js";
import { chosenRules } from "../settings.js";
import { number, t } from "../text.js";
import { chooser, handful } from "../ui/dice.js";
import { PRIMARY, SPOKEN, button, dock, h, row } from "../ui/dom.js";
import { costPhrase, loading, rulesNote } from "../ui/phrases.js";
import { throwHeading } from "../ui/turn-panel.js";

/** @import {Option, Values} from "../logic/advice.js" */
/** @import {Position, Rules} from "../logic/rules.js" */

/** @type {{rules: string, position: Position, marks: boolean[], graded: Option | null} | null} */
let exercise = null;
const tally = { n: 0, best: 0, cost: 0 };

/**
 * One of the choices met in a turn of best play with random dice.
 * @param {Rules} rules @param {Values} values
 */
function drawPosition(rules, values) {
  const game = new Game(rules, ["", ""]);
  const met = [];
  while (!game.now.total) {
    const { thrown, keeps } = game.now;
    if (thrown) {
      met.push(thrown);
      game.play({ kind: "keep", values: rank(rules, thrown, values)[0].keep });
    } else {
      const free = span(1, rules.dice - keeps.flat().length);
      game.play({ kind: "throw", values: free.map(() => 1 + Math.floor(6 * Math.random())) });
    }
  }
  return met[Math.floor(met.length * Math.random())];
}

/** @param {Option} own @param {Option} advised @param {[string, number][]} grades */
function feedback(own, advised, grades) {
  if (!own.cost) return h("p", { class: "praise" }, t("advice.tried_best", { keep: own.keep }));
  const grade = t(`review.${grades.find(([, lowest]) => own.cost >= lowest)?.[0]}`);
  return [
    h(
      "p",
      { class: "priced" },
      t("learn.graded", { keep: own.keep, grade, cost: costPhrase("net", own.cost) }),
    ),
    h("p", { class: "kept" }, t("learn.better"), " ", handful(advised.keep)),
  ];
}

export function practice() {
  const rules = chosenRules();
  const [table, grades] = [turnTable(rules, "net"), card(rules)?.grades];
  if (!table || !grades) return loading();
  if (exercise?.rules !== describe(rules)) {
    const position = drawPosition(rules, valuesOf(table));
    exercise = {
      rules: describe(rules),
      position,
      marks: position.dice.map(() => false),
      graded: null,
    };
  }
  const current = exercise;
  const { position, marks, graded } = current;
  const options = rank(rules, position, valuesOf(table));
  const own = markedOption(options, position.dice, marks);
  const check = () => {
    if (!own) return;
    current.graded = own;
    tally.n += 1;
    tally.best += Number(!own.cost);
    tally.cost += own.cost;
  };
  return [
    h(
      "section",
      { class: "card" },
      throwHeading(rules, position.throw, position.kept),
      chooser(position.dice, marks, (chosen) => graded || (current.marks = chosen)),
      h(
        "div",
        { class: "verdict", ...SPOKEN },
        graded
          ? feedback(graded, options[0], grades)
          : h("p", { class: "muted" }, t("learn.choose")),
      ),
    ),
    h("p", { id: "tally" }, t("learn.tally", { ...tally, cost: number(tally.cost) })),
    rulesNote(rules, "net"),
    dock(
      row(
        graded
          ? button("another", t("learn.another"), () => (exercise = null), PRIMARY)
          : button("check", t("learn.check"), check, { ...PRIMARY, disabled: !own }),
      ),
    ),
  ];
}
