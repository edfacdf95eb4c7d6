// Which of a player's past mistakes are asked again, and how they have been answered.

import { moverOf } from "../logic/engine.js";
import { identity } from "../logic/names.js";
import { ordered } from "../logic/rules.js";
import { remembered } from "./session.js";

/** @import {Event} from "../logic/engine.js" */
/** @import {Kind} from "../logic/habits.js" */
/** @import {Past} from "./reviews.js" */
/** @typedef {{id: string, cases: Past[]}} Question */

export const quiz = remembered("quiz", {
  /** Whose mistakes are asked. */
  name: "",
  /** @type {Kind | null} The one habit that they are working on, if any. */
  habit: null,
  /** The `mistakeId` of the question on the screen. */
  id: "",
  /** @type {boolean[]} */
  marks: [],
  /** @type {Event | null} */
  answer: null,
  /** @type {Record<string, boolean>} By a question's `id`, whether the answer was right. */
  results: {},
});

/** @param {Past} past */
export const mistakeId = ({ saved, mistake: { event, before } }) =>
  `${saved.key} ${event} ${before.thrown?.dice} ${before.total}`;

/** A player's mistakes are one question if they have the same position and answer. @param {Past} past */
function questionId({ mistake: { before, advised } }) {
  const { thrown, total } = before;
  const position = total || [thrown?.throw, thrown?.kept, ordered(thrown?.dice ?? [])].join("/");
  return `${identity(moverOf(before))} ${position} ${advised}`;
}

/**
 * The worst mistake in each position. Making it again changes its `id`, so that it is asked again.
 * @param {Past[]} mistakes Worst first. @returns {Question[]}
 */
export function questionsIn(mistakes) {
  const ids = mistakes.map(questionId);
  return [...new Set(ids)].map((id) => {
    const cases = mistakes.filter((_, index) => ids[index] === id);
    return { id: cases[1] ? `${id} ×${cases.length}` : id, cases };
  });
}

/** @param {Past | null} past Without one, the next that has no answer is asked. */
export function ask(past) {
  quiz.id = past ? mistakeId(past) : "";
  quiz.marks = [];
  quiz.answer = null;
}

/** @param {string} name @param {Kind | null} kind @param {Past | null} first */
export function workOn(name, kind, first = null) {
  quiz.name = name;
  quiz.habit = kind && { habit: kind.habit, face: kind.face };
  ask(first);
}
