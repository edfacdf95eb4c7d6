// Playing with dice that the page throws.

import { diceDue } from "../logic/engine.js";
import { clearDraft, eventPhrase } from "../state/board.js";
import { roll } from "./dice.js";

/** @import {Event, Game} from "../logic/engine.js" */
/** @import {Board} from "../state/board.js" */

/** @param {Game} game @returns {Event} */
export const throwFor = ({ rules, now }) => ({
  kind: now.chainDice ? "bonus" : "throw",
  values: roll(diceDue(rules, now)),
});

/** A keep throws the rest at once. @param {Game} game Played on. @param {Event} event */
export function playAndThrow(game, event) {
  game.play(event);
  return game.now.due === "throw" ? game.play(throwFor(game)) : game;
}

/** @param {Board} board @param {Game} played @param {Event} event What the echo tells, if nothing is settled. */
export function moveOn({ draft, trail, act, adopt }, played, event) {
  act(() => {
    const settled = adopt(played);
    clearDraft(draft);
    return settled || eventPhrase(event);
  });
  // Dice that the page has thrown stand, so Undo goes back no further.
  const { kind } = played.events[played.events.length - 1];
  if (kind === "throw" || kind === "bonus") trail.past.length = 0;
}

/** A board on which the page throws the dice. @template {Board} B @param {B} board @returns {B} */
export const withPageDice = (board) => ({
  ...board,
  /** @param {Event} event */
  play: (event) => moveOn(board, playAndThrow(board.game.upTo(), event), event),
});
