// Undo and Redo. Each action leaves a copy of the state before it, and the words that echoed it.

/** Further back than this, Undo takes back one event at a time. */
const MOST_STEPS = 20;

/** @import {Words} from "../text.js" */
/** @import {Actions, Step, Subject, Trail} from "./types.js" */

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
