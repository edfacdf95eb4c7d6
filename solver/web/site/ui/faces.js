// The six faces that enter a throw, and the mending of a throw that got one face too many.

import { FACES } from "../logic/rules.js";
import { asTapped, freshDraft } from "../state/board.js";
import { t } from "../text.js";
import { die } from "./dice.js";
import { key } from "./dock.js";
import { button, h, notice } from "./dom.js";
import { pause } from "./input.js";

/** @import {Board} from "../state/board.js" */

/** Nobody gathers and throws six dice this soon after a turn's last die. */
const STRAIGHT_AFTER_MS = 3000;

/** @param {(face: number) => unknown} tap @param {string | false} idle As for `key`. */
export const keypad = (tap, idle = false) =>
  h(
    "div",
    { class: "keys faces", role: "group", "aria-label": t("page.keypad") },
    FACES.map((face) =>
      key(`face-${face}`, die(face), () => tap(face), idle, {
        "aria-label": face,
        "aria-keyshortcuts": face,
      }),
    ),
  );

/** The last event's dice, if they were tapped here. @param {Board} board */
const justTapped = ({ game: { now }, draft }) =>
  now.thrown && draft.order.length > 0 ? asTapped(draft, now.thrown) : null;

/** @param {Board} board @param {number} due How many dice are awaited. @param {string | false} why If none is. */
export function faceKeys(board, due, why) {
  const { draft, act } = board;
  const { taps, picked } = draft;
  const completes = picked === null && due > 0 && taps.length + 1 >= due;
  /** @param {number} face */
  function tap(face) {
    const said = t("page.did_face", { face });
    if (completes) return board.play({ kind: "throw", values: [...taps, face].slice(-due) }, said);
    draft.picked = null;
    act(() => {
      if (picked !== null) {
        const [old] = taps.splice(picked, 1, face);
        return t("page.did_replace", { old, face });
      }
      const soon = !taps.length && pause() < STRAIGHT_AFTER_MS;
      if (justTapped(board) && (!due || soon)) draft.surplus = true;
      taps.push(face);
      return said;
    });
  }
  return keypad(tap, !due && !justTapped(board) && why);
}

/** Offers to remove the face too many, one that came twice running, or the die just touched. @param {Board} board */
export function surplusNotice(board) {
  const [{ game, draft, act, adopt }, thrown] = [board, justTapped(board)];
  if (!thrown || !draft.surplus) return null;
  const [all, count] = [[...thrown, ...draft.taps], thrown.length];
  const suspects = [...all.keys()].filter(
    (i) => i === count || i === draft.touched || (i < count && all[i] === all[i + 1]),
  );
  const byFace = new Map(suspects.toReversed().map((index) => [all[index], index]));
  /** @param {number} index */
  const remove = (index) => () =>
    act(() => {
      const rest = all.toSpliced(index, 1);
      const [order, taps] = [rest.slice(0, count), rest.slice(count)];
      const mended = game.upTo(game.events.length - 1).play({ kind: "throw", values: order });
      const settled = adopt(mended);
      Object.assign(draft, freshDraft(), { order, taps, surplus: taps.length > 0 });
      return `${t("page.did_remove", { face: all[index] })} ${settled}`;
    });
  return notice(
    t(game.now.due === "keep" && draft.taps.length > 1 ? "page.unconfirmed" : "page.surplus"),
    [...byFace].reverse().map(([face, index]) =>
      button(`remove-face-${face}`, die(face), remove(index), {
        class: "small-die",
        "aria-label": t("page.remove_face", { face }),
      }),
    ),
  );
}
