// Undo and Redo. Each action leaves a copy of the state before it, and the words that echoed it.

/** Further back than this, Undo takes back one event at a time. */
const MOST_STEPS = 20;

/** @import {Words} from "../text.js" */
/**
 * @typedef {object} Step
 * @property {Words} said What the action did, in words.
 * @property {any} state What taking this step restores.
 * @property {string} from The subject's `mark` when the step was left. It applies to no other.
 */
/** @typedef {{past: Step[], future: Step[], said: Words, how: "" | "undone" | "redone"}} Trail */
/**
 * @typedef {object} Subject
 * @property {() => unknown} save
 * @property {(state: any) => unknown} restore
 * @property {(() => Words) | null} takeBack Goes back where no copy is left, and says what went.
 * @property {() => string} [mark] Changes when something else, such as another tab, has acted.
 */
/**
 * @typedef {object} Actions
 * @property {Trail} trail
 * @property {(change: () => Words) => void} act Makes a change, which says what it did.
 * @property {(() => void) | null} undo
 * @property {(() => void) | null} redo
 */

/** @returns {Trail} */
export const freshTrail = () => ({ past: [], future: [], said: "", how: "" });

/** @param {Trail} trail Changed in place. @param {Subject} subject @returns {Actions} */
export function undoable(trail, { save, restore, takeBack, mark = () => "" }) {
  /** @param {() => Words} change @param {Step[]} steps Gets the way back. @param {Trail["how"]} how */
  function perform(change, steps, how) {
    const state = structuredClone(save());
    const said = change();
    steps.push({ said, state, from: mark() });
    Object.assign(trail, { said, how });
  }

  /** @param {Step[]} steps */
  function latestOf(steps) {
    const step = steps.at(-1);
    if (step?.from !== mark()) return null;
    return () => {
      restore(step.state);
      steps.pop();
      return step.said;
    };
  }

  const [back, forth] = [latestOf(trail.past) ?? takeBack, latestOf(trail.future)];
  return {
    trail,
    act(change) {
      perform(change, trail.past, "");
      if (trail.past.length > MOST_STEPS) trail.past.shift();
      trail.future.length = 0;
    },
    undo: back && (() => perform(back, trail.future, "undone")),
    redo: forth && (() => perform(forth, trail.past, "redone")),
  };
}
