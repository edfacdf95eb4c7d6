// What the keys act on: a game, and the row of faces that the player has tapped.

import { diceDue } from "../logic/engine.js";
import { History } from "../logic/history.js";
import { isForced, ordered } from "../logic/rules.js";
import { say } from "../text.js";

/** @import {Event} from "../logic/engine.js" */
/** @import {Dice, Position} from "../logic/rules.js" */
/** @import {Actions, Draft, Parts} from "./types.js" */
/** @typedef {import("./types.js").Board} Board */

/** @returns {Draft} */
export const freshDraft = () => ({
  taps: [],
  picked: null,
  order: [],
  marks: null,
  aside: "",
  stopped: undefined,
});

/** @param {Draft} draft */
export const clearDraft = (draft) => void Object.assign(draft, freshDraft());

/** @param {Draft} draft */
export const isBusy = ({ taps, marks }) => taps.length > 0 || marks !== null;

/** The dice of a throw, in the order tapped if that is known. @param {Draft} draft @param {Position} thrown */
export const asTapped = ({ order }, { dice }) =>
  ordered(order).join() === ordered(dice).join() ? order : dice;

/** The faces in the row, the game before them, and how many dice were thrown. @param {Parts} parts */
export function rowOf({ game, draft, onward }) {
  const thrown = game.now.due === "keep" && game.now.thrown;
  const base = thrown ? game.undone() : (onward(game) ?? game);
  const faces = [...(thrown ? asTapped(draft, thrown) : []), ...draft.taps];
  return { base, faces, due: diceDue(base.now) };
}

/** @param {History} base @param {Dice} dice @returns {Position} */
export const positionOf = ({ now: { keeps } }, dice) => ({
  throw: keeps.length + 1,
  kept: ordered(keeps.flat()),
  dice,
});

/**
 * Put these faces in the row. They become a throw in the game only if they are as many as the dice
 * and leave a choice. So too many faces get no advice, and a last throw waits for Confirm.
 * @param {Parts} parts @param {History} base @param {Dice} faces
 */
export function setRow({ draft, adopt }, base, faces) {
  const missing = diceDue(base.now) - faces.length;
  const isChoice = !missing && !isForced(base.rules, positionOf(base, faces));
  adopt(isChoice ? base.copy().play({ kind: "throw", values: faces }) : base);
  [draft.order, draft.taps] = isChoice ? [faces, []] : [[], faces];
  [draft.picked, draft.stopped] = [null, undefined];
  if (missing > 0) draft.marks = null;
}

/** @param {Event} event */
export const eventPhrase = ({ kind, name, values }) =>
  say(`page.did_${kind}`, { dice: values, n: values[0], name });

/** @param {Parts} parts @param {Actions} actions @returns {Board} */
export function makeBoard(parts, actions) {
  /** @param {Event} event */
  const play = (event) =>
    actions.act(() => {
      const settled = parts.adopt(parts.game.copy().play(event));
      clearDraft(parts.draft);
      if (event.kind !== "hits") return settled || eventPhrase(event);
      return [event.values[0] ? eventPhrase(event) : say("page.did_end_bonus"), settled];
    });
  return { ...parts, ...actions, play };
}

/** Undo, for when no earlier copy is left. It takes back a face, or else the marks, or else an event. @param {Parts} parts */
export function lastTap(parts) {
  const { game, draft, adopt } = parts;
  const event = game.entries.at(-1)?.entered.at(-1);
  if (!event && !isBusy(draft)) return null;
  return () => {
    if (draft.taps.length) {
      const { base, faces } = rowOf(parts);
      setRow(parts, base, faces.slice(0, -1));
      return say("page.did_face", { face: faces.at(-1) });
    }
    if (draft.marks || !event) {
      draft.marks = null;
      return say("page.did_choose");
    }
    adopt(new History(game.start, game.undone().listed)); // A chain that it cut short goes on.
    clearDraft(draft);
    return eventPhrase(event);
  };
}
