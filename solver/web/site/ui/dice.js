// Dice, drawn with pips.

import { FACES, span } from "../logic/rules.js";
import { t } from "../text.js";
import { button, h, svg } from "./dom.js";

/** @import {Dice} from "../logic/rules.js" */

/** The pips of each face, as places in a 3 by 3 grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const DICE = PIPS.map((pips) =>
  svg(
    "svg",
    { class: "die", viewBox: "0 0 100 100", "aria-hidden": "true" },
    svg("rect", { x: 2, y: 2, width: 96, height: 96, rx: 20 }),
    // Each pip is the round cap of a stroke with no length.
    svg("path", {
      d: pips.map((at) => `M${27 + 23 * (at % 3)} ${27 + 23 * Math.floor(at / 3)}h0`).join(""),
    }),
  ),
);

/** @param {number} face */
const die = (face) => DICE[face].cloneNode(true);

/** @param {Dice} dice */
export const handful = (dice) =>
  h("span", { class: "handful", role: "img", "aria-label": dice.join(" ") }, dice.map(die));

/** @param {(face: number) => void} tap */
export const keypad = (tap) =>
  h(
    "div",
    { class: "keypad", role: "group", "aria-label": t("page.keypad") },
    FACES.map((face) =>
      button(`face-${face}`, die(face), () => tap(face), {
        "aria-label": face,
        "aria-keyshortcuts": face,
      }),
    ),
  );

/**
 * The faces tapped so far, and empty places for the rest. They are already the buttons of the
 * chooser, so that the last tap has little to lay out.
 * @param {Dice} dice @param {number} count
 */
export const filling = (dice, count) =>
  h(
    "div",
    {
      class: "tray",
      role: "img",
      "aria-label": t("page.entered", { dice, n: count - dice.length }),
    },
    span(0, count - 1).map((i) =>
      button(`die-${i}`, die(dice[i] ?? 0), () => {}, {
        class: dice[i] ? "slot" : "slot empty",
        inert: true,
      }),
    ),
  );

/**
 * A throw to choose from. A kept die is raised, ringed and ticked.
 * @param {Dice} dice @param {boolean[]} marks @param {(marks: boolean[]) => void} choose
 */
export const chooser = (dice, marks, choose) =>
  h(
    "div",
    { class: "tray", role: "group", "aria-label": t("page.chooser") },
    dice.map((face, index) =>
      button(`die-${index}`, die(face), () => choose(marks.map((m, i) => m !== (i === index))), {
        class: "slot",
        "aria-pressed": String(marks[index]),
        "aria-label": t("advice.keep", { keep: face }),
      }),
    ),
  );

/**
 * Which of the dice, in the order shown, make up a keep.
 * @param {Dice} dice @param {Dice} keep
 */
export function marksFor(dice, keep) {
  const wanted = [...keep];
  return dice.map(
    (face) => wanted.includes(face) && Boolean(wanted.splice(wanted.indexOf(face), 1)),
  );
}
