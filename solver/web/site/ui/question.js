// What the questions of Learn share: the keys under them, and the mark that an answer gets.

import { t } from "../text.js";
import { handful } from "./dice.js";
import { mainButton } from "./dock.js";
import { SPOKEN, h } from "./dom.js";

/** @import {Dice} from "../logic/rules.js" */
/** @import {Action} from "./dock.js" */
/** @import {Child} from "./dom.js" */

/** Two keys, so that a doubled Check does not skip its answer. @param {Action} check @param {Action} another */
export const questionKeys = (check, another) =>
  h(
    "div",
    { class: "keys bar" },
    mainButton("check", t("learn.check"), check),
    mainButton("another", t("learn.another"), another),
  );

/** @param {Child[]} children */
export const answerBox = (...children) => h("div", { class: "verdict", ...SPOKEN }, children);

/** @param {Dice} keep @param {Dice} best @param {{grade?: string, cost: string} | null} fault */
export function keepMark(keep, best, fault) {
  if (!fault) return [h("p", { class: "praise" }, t("advice.tried_best", { keep }))];
  const values = { keep, cost: fault.cost, grade: t(`review.${fault.grade}`) };
  return [
    h("p", { class: "priced" }, t("learn.graded", values)),
    h("p", { class: "kept" }, t("learn.better"), " ", handful(best)),
  ];
}
