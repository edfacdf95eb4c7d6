// Correcting what the advisor was told: a die of an earlier throw, or the score.

import { Refusal, ordered } from "../logic/rules.js";
import {
  advisor,
  currentBoard,
  onward,
  replay,
  scoreOf,
  totalOf,
  withoutBonus,
} from "../state/advisor.js";
import { clearDraft, setRow } from "../state/board.js";
import { page } from "../state/page.js";
import { say, t } from "../text.js";
import { changeable, marked, marksFor, tray } from "./dice.js";
import { button, h, muted } from "./dom.js";
import { keypad, whichFace } from "./turn-panel.js";

/** @import {Event} from "../logic/engine.js" */
/** @import {Board} from "../state/board.js" */

/** @param {Event[]} events */
const bonusCleared = (events) =>
  withoutBonus(events).length < events.length ? say("page.bonus_cleared") : "";

/** Sets the score of the turn under way, or else of the next one. @param {number[] | null} points */
export function setScore(points) {
  const { game, act, adopt } = currentBoard();
  const turn = onward(game) ?? game;
  const { rules, events } = turn;
  if (String(points) === String(scoreOf(turn)) && (points || !advisor.offered.length)) return;
  act(() => {
    advisor.offered = [];
    // The hits of a bonus may not fit another score, so the bonus starts again.
    adopt(replay(rules, withoutBonus(events), points));
    return [say(points ? "page.did_score" : "page.did_drop_score"), bonusCleared(events)];
  });
}

/** Changes a face. A die that was kept stays kept, so the later throws still fit. @param {Board} board @param {number[]} picked @param {number} face */
function changeDie({ game, adopt }, [index, die], face) {
  const events = structuredClone(game.events);
  const [thrown, keep] = withoutBonus(events).slice(index);
  const [old, marks] = [thrown.values[die], keep && marksFor(thrown.values, keep.values)];
  thrown.values[die] = face;
  if (keep) keep.values = marked(thrown.values, marks);
  const mended = replay(game.rules, withoutBonus(events), scoreOf(game));
  const sameBonus = totalOf(mended) === totalOf(game);
  adopt(sameBonus ? mended.play(...events.slice(mended.events.length)) : mended);
  return [say("page.did_replace", { old, face }), sameBonus ? "" : bonusCleared(events)];
}

/**
 * Marks a die of an earlier throw as kept, or as thrown again. The next throw then has a die too
 * many or too few, so its faces go back to the row.
 * @param {Board} board @param {number} index The throw's event. @param {boolean[]} marks
 */
function changeKeep(board, index, marks) {
  const { game, draft, adopt } = board;
  const [thrown, , next] = game.events.slice(index);
  const values = ordered(marked(thrown.values, marks));
  if (!values.length) throw new Refusal("page.keep_one");
  const base = replay(game.rules, game.events.slice(0, index + 1), scoreOf(game));
  base.play({ kind: "keep", values });
  const faces = next?.kind === "throw" ? next.values : draft.taps;
  const goesOn = base.now.due === "throw";
  const later = game.events.length - base.events.length + Number(draft.taps.length > 0);
  const carried = Number(goesOn && faces.length > 0);
  clearDraft(draft);
  if (goesOn) setRow(board, base, faces);
  else adopt(base);
  return [say("page.did_keep", { dice: values }), later > carried ? say("page.later_cleared") : ""];
}

/** What is asked about the die that was picked, and the keys that answer. @param {Board} board @param {number[]} picked */
export function correction(board, picked) {
  const [index, die] = picked;
  const [thrown, keep] = board.game.events.slice(index);
  const marks = keep?.kind === "keep" && marksFor(thrown.values, keep.values);
  const toggle =
    marks &&
    button("kept", t(marks[die] ? "counter.mark_thrown" : "counter.mark_kept"), () =>
      board.act(() => changeKeep(board, index, marks.with(die, !marks[die]))),
    );
  return {
    warning: whichFace(() => (page.picked = null), toggle),
    keys: keypad((face) => board.act(() => changeDie(board, picked, face))),
  };
}

/** Every throw so far, each die a button that corrects it. @param {Event[]} events */
export function throwsSoFar(events) {
  const rows = events.flatMap(({ kind, values }, index) => {
    if (kind !== "throw") return [];
    const keep = events[index + 1]?.kind === "keep" && events[index + 1].values;
    const marks = marksFor(values, keep || values);
    const label = t(keep ? "counter.throw_kept" : "counter.throw_number", {
      throw: index / 2 + 1,
      keep,
    });
    /** @param {number} die */
    const isPicked = (die) => page.picked?.join() === `${index},${die}`;
    const dice = tray(
      `thrown-${index / 2}`,
      label,
      values,
      (die) => ({
        ...changeable(values[die], isPicked(die)),
        class: marks[die] ? "slot" : "slot faint",
      }),
      (die) => (page.picked = isPicked(die) ? null : [index, die]),
    );
    return h("div", {}, h("small", {}, label), dice);
  });
  return [muted(t("counter.tap_wrong_die")), rows];
}
