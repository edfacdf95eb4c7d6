// What the questions of Learn share: the keys under them, and the mark that an answer gets.

import { t } from "../text.js";
import { handful } from "./dice.js";
import { PRIMARY, SPOKEN, button, h } from "./dom.js";

/** @import {Dice, Position} from "../logic/rules.js" */
/** @import {Action, Child} from "./dom.js" */

/** Two keys, so that a doubled Check does not skip its answer. @param {Action} check @param {Action} another */
export const questionKeys = (check, another) =>
  h(
    "div",
    { class: "keys bar" },
    button("check", t("learn.check"), check, PRIMARY),
    button("another", t("learn.another"), another, PRIMARY),
  );

/** Tells a screen reader of dice that the page has thrown. @param {Position} position */
export const announced = ({ throw: number, kept, dice }) =>
  h(
    "p",
    { hidden: true, ...SPOKEN },
    t(kept.length ? "learn.thrown_after" : "learn.thrown", { throw: number, kept, dice }),
  );

/** @param {Child[]} children */
export const answerBox = (...children) => h("div", { class: "verdict", ...SPOKEN }, children);

/** @param {Dice} keep @param {Dice} best @param {{grade?: string, cost: string} | null} fault */
export function keepMark(keep, best, fault) {
  if (!fault) return [h("p", { class: "praise" }, t("advice.tried_best", { keep }))];
  // What is spoken is the text, of which a picture has none.
  const words = h("span", { hidden: true }, `${best.join(" ")}.`);
  const values = { keep, cost: fault.cost, grade: t(`review.${fault.grade}`) };
  return [
    h("p", { class: "priced" }, t("learn.graded", values)),
    h("p", { class: "kept" }, t("learn.better"), " ", handful(best), words),
  ];
}
