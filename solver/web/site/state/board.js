// What the keys act on: a game, and the taps that are not yet one of its events.

import { ordered } from "../logic/rules.js";
import { t } from "../text.js";

/** @import {Event, Game} from "../logic/engine.js" */
/** @import {Dice, Position} from "../logic/rules.js" */
/** @import {Actions} from "./undo.js" */
/**
 * @typedef {object} Draft
 * @property {Dice} taps The faces tapped since the last event.
 * @property {boolean} [surplus] Whether the first of them may belong to the throw before.
 * @property {number | null} picked Which of them the next face replaces.
 * @property {Dice} order The last throw as it was tapped. A record has it sorted.
 * @property {boolean[] | null} marks The player's own keep, once it departs from the advice.
 * @property {number} [touched] The die that was last marked or unmarked, which may be the wrong one.
 * @property {string} aside "hint" once the player has asked for hidden advice.
 * @property {Event} [stopped] The error that the tutor has stopped.
 */
/**
 * @typedef {object} Parts
 * @property {Game} game
 * @property {Draft} draft Changed in place.
 * @property {(game: Game) => string} adopt Stores a game, and says what its last event settled.
 */
/** @typedef {(event: Event, tapped?: string) => void} Play `tapped` echoes a throw's last face. */
/** @typedef {Parts & Actions & {play: Play}} Board */

/** @returns {Draft} */
export const freshDraft = () => ({
  taps: [],
  surplus: false,
  picked: null,
  order: [],
  marks: null,
  touched: undefined,
  aside: "",
  stopped: undefined,
});

/** @param {Draft} draft */
export const isBusy = ({ taps, marks }) => taps.length > 0 || marks !== null;

/** The dice of a throw, in the order tapped if that is known. @param {Draft} draft @param {Position} thrown */
export const asTapped = ({ order }, { dice }) =>
  ordered(order).join() === ordered(dice).join() ? order : dice;

/** @param {Event} event */
export const eventPhrase = ({ kind, name, values }) =>
  t(`page.did_${kind}`, { dice: values, n: values[0], name });

/** @param {Parts} parts @param {Actions} actions @param {Game} base What the next event follows. @returns {Board} */
export function makeBoard(parts, actions, base = parts.game) {
  /** @type {Play} */
  const play = (event, tapped) =>
    actions.act(() => {
      const settled = parts.adopt(base.upTo().play(event));
      Object.assign(parts.draft, freshDraft(), tapped && { order: event.values });
      if (event.kind === "hits") return `${eventPhrase(event)} ${settled}`;
      return settled || tapped || eventPhrase(event);
    });
  return { ...parts, ...actions, play };
}

/** What takes back the draft, or else the last event, if there is either. @param {Parts} parts */
export function lastTap({ game, draft, adopt }) {
  const event = game.events.at(-1);
  if (isBusy(draft)) {
    return () => {
      const face = draft.taps.pop();
      Object.assign(draft, { picked: null, surplus: false }, !face && { marks: null });
      return face ? t("page.did_face", { face }) : t("page.did_choose");
    };
  }
  if (!event) return null;
  return () => {
    adopt(game.upTo(game.events.length - 1));
    Object.assign(draft, freshDraft());
    return eventPhrase(event);
  };
}
