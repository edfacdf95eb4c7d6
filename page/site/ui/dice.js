// Dice, drawn with pips.

import { ordered, span } from "../logic/rules.js";
import { t } from "../text.js";
import { button, h, svg } from "./dom.js";

/** @import {Attributes} from "./dom.js" */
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
export const die = (face) => DICE[face].cloneNode(true);

/** @param {Dice} dice @param {boolean[]} [marks] Those that are not marked look faint. */
export const handful = (dice, marks) =>
  h(
    "span",
    {
      class: "handful",
      role: "img",
      "aria-label": dice.filter((_, i) => marks?.[i] ?? true).join(" "),
    },
    dice.map((face, i) =>
      h("span", { class: marks ? (marks[i] ? "marked" : "faint") : false }, die(face)),
    ),
  );

/**
 * Dice to tap, and empty places up to `count`. A marked die is raised, ringed and ticked.
 * @param {string} id @param {string} label @param {Dice} dice
 * @param {(index: number) => Attributes} about Each die's own attributes.
 * @param {(index: number) => unknown} tap
 */
export const tray = (id, label, dice, about, tap, count = dice.length) =>
  h(
    "div",
    { class: "tray", role: "group", "aria-label": label },
    span(0, count - 1).map((i) =>
      button(
        `${id}-${i}`,
        die(dice[i] ?? 0),
        () => tap(i),
        dice[i] ? { class: "slot", ...about(i) } : { class: "slot empty", inert: true },
      ),
    ),
  );

/** A throw to choose from. @param {Dice} dice @param {boolean[]} marks @param {(index: number) => unknown} toggle */
export const chooser = (dice, marks, toggle) =>
  tray(
    "die",
    t("page.chooser"),
    dice,
    (i) => ({
      "aria-pressed": String(marks[i]),
      "aria-label": t("page.keep", { keep: dice[i] }),
    }),
    toggle,
  );

/** A die that a tap picks for correction. @param {number} face @param {boolean} picked */
export const changeable = (face, picked) => ({
  "aria-label": t("page.change_die", { face }),
  "aria-current": picked && "true",
});

/** @param {Dice} dice @param {boolean[]} marks */
export const marked = (dice, marks) => dice.filter((_, index) => marks[index]);

/** Fair dice, highest first. Bytes from 252 up would favour the low faces. @param {number} count @returns {Dice} */
export const roll = (count) =>
  ordered(
    span(1, count).map(() => {
      const [byte] = crypto.getRandomValues(new Uint8Array(1));
      return byte < 252 ? 1 + (byte % 6) : roll(1)[0];
    }),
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
