// Which of a player's past mistakes is being asked again, and their answer so far.

import { moverOf } from "../logic/engine.js";
import { remembered } from "./session.js";

/** @import {Mistake} from "../logic/review.js" */
/** @import {Event} from "../logic/engine.js" */
/** @import {Saved} from "./games.js" */

export const quiz = remembered("quiz", {
  name: "",
  id: "",
  /** @type {boolean[]} */
  marks: [],
  /** @type {Event | null} */
  answer: null,
});

/** @param {Saved} saved @param {Mistake} mistake */
export const mistakeId = ({ key }, { event, before }) =>
  `${key} ${event} ${before.thrown?.dice} ${before.total}`;

/** @param {Saved} saved @param {Mistake} mistake */
export function ask(saved, mistake) {
  const [name, id] = [moverOf(mistake.before), mistakeId(saved, mistake)];
  Object.assign(quiz, { name, id, marks: [], answer: null });
}
