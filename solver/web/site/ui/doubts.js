// A total or a number of hits that came twice in a row stays marked, until it is removed or accepted.

import { deleteTurn, forceTurn } from "../logic/corrections.js";
import { betweenTurns, isLegal } from "../logic/engine.js";
import { doubtsOf, withDoubts } from "../logic/history.js";
import { Refusal } from "../logic/rules.js";
import { sideEffects } from "../narration.js";
import { eventPhrase, isBusy } from "../state/board.js";
import { say, t } from "../text.js";
import { button, h } from "./dom.js";

/** @import {Correction} from "../logic/corrections.js" */
/** @import {Entry} from "../logic/history.js" */
/** @import {Board} from "../state/board.js" */

/**
 * The game without one total, or one throw of a chain. A chain that is then unfinished goes on if
 * nothing follows it, and otherwise ends with no hit.
 * @param {Board} board @param {Entry} turn @param {number} index @returns {Correction}
 */
function without({ game, draft }, { number, first, events }, index) {
  if (index === first) return deleteTurn(game, number);
  const [rest, played] = [events.toSpliced(index - first, 1), game.upTo(first)];
  for (const event of rest) {
    if (!isLegal(played, event)) throw new Refusal("counter.doubt_needed", { turn: number });
    played.play(event);
  }
  const isFollowed = first + events.length < game.events.length || isBusy(draft);
  if (betweenTurns(played.now) || !isFollowed) return forceTurn(game, number, rest);
  const ended = forceTurn(game, number, [...rest, { kind: "hits", values: [0] }]);
  ended.notes.unshift({ key: "counter.chain_closed", values: { turn: number } });
  return ended;
}

/** @param {Board} board @param {Entry} turn @param {number} index */
function mark(board, turn, index) {
  const { game, act, adopt } = board;
  const what = eventPhrase(game.events[index]);
  function remove() {
    const mended = without(board, turn, index);
    adopt(mended.game);
    const changes = mended.scores
      .filter(({ before, after }) => before !== after)
      .map((score) => say("counter.score_changed", score));
    return [say("counter.did_remove_one", { what }), sideEffects(game, mended), changes];
  }
  function accept() {
    adopt(
      withDoubts(
        game,
        doubtsOf(game).filter((each) => each !== index),
      ),
    );
    return say("counter.did_accept", { what });
  }
  return h(
    "div",
    { class: "notice doubt" },
    h("p", {}, t("counter.doubled", { what })),
    button(`remove-doubt-${index}`, t("counter.remove_one"), () => act(remove)),
    button(`accept-doubt-${index}`, t("counter.accept"), () => act(accept)),
  );
}

/** The open marks of one turn. @param {Board} board @param {Entry} turn */
export const doubtMarks = (board, turn) =>
  doubtsOf(turn).map((offset) => mark(board, turn, turn.first + offset));
