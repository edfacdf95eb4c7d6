// The tutorial: the rules in a few steps, each with a question. Practice follows it.

import { t } from "../text.js";
import { handful } from "../ui/dice.js";
import { PRIMARY, SPOKEN, button, dock, h, row } from "../ui/dom.js";
import { practice } from "./practice.js";

/** Each step's name in the catalogue, the dice that it shows, and which answer is right. */
const STEPS = [
  { name: "goal", dice: [6, 6, 5, 5, 4, 2], right: 1 },
  { name: "keep", dice: [3, 3, 2, 2, 1, 1], right: 2 },
  { name: "throws", dice: [2, 1], right: 0 },
  { name: "bonus", dice: [6, 6, 6, 6, 5, 5], right: 1 },
  { name: "chain", dice: [4, 4, 1, 4, 6, 2], right: 2 },
  { name: "out", dice: [6, 5, 5, 5, 4, 2], right: 0 },
];

let step = 0;
/** @type {number | null} */
let answer = null;

/** @param {number} to */
function go(to) {
  step = to;
  answer = null;
  scrollTo(0, 0);
}

function tutorial() {
  const { name, dice, right } = STEPS[step];
  const answers = t(`learn.${name}_answers`).split("\n");
  const verdict =
    answer === right ? `${t("learn.right")} ${t(`learn.${name}_why`)}` : t("learn.wrong");
  const card = h(
    "section",
    { class: "card lesson" },
    h("p", { class: "muted" }, t("learn.step", { step: step + 1, steps: STEPS.length })),
    h(
      "div",
      { class: "stack", ...(answer === null && SPOKEN) },
      h("h2", {}, t(`learn.${name}_title`)),
      h("p", {}, t(`learn.${name}`)),
    ),
    handful(dice),
    h("p", { id: "question" }, h("strong", {}, t(`learn.${name}_question`))),
    h(
      "div",
      { class: "stack", role: "group", "aria-labelledby": "question" },
      answers.map((label, index) =>
        button(`answer-${index}`, label, () => (answer = index), {
          "aria-pressed": String(answer === index),
        }),
      ),
    ),
  );
  const onward = t(step + 1 < STEPS.length ? "learn.next" : "learn.practice");
  return [
    card,
    dock(
      answer !== null &&
        h("p", { class: answer === right ? "praise" : "priced", ...SPOKEN }, verdict),
      row(
        button("previous", t("learn.previous"), () => go(step - 1), { disabled: step === 0 }),
        button("next", onward, () => go(step + 1), { ...PRIMARY, disabled: answer !== right }),
      ),
    ),
  ];
}

export function learn() {
  const practising = step === STEPS.length;
  return [
    row(
      button("tutorial", t("learn.tutorial"), () => practising && go(0), {
        "aria-pressed": String(!practising),
      }),
      button("practice", t("learn.practice"), () => go(STEPS.length), {
        "aria-pressed": String(practising),
      }),
    ),
    practising ? practice() : tutorial(),
  ];
}
