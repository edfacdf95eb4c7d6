// A doubt asks whether a total, or a number of hits, was tapped twice. It stays until it is answered.

import { correct } from "../logic/corrections.js";
import { playWhileLegal } from "../logic/engine.js";
import { doubtsOf, entered, onFullPoints, withDoubts } from "../logic/history.js";
import { Refusal } from "../logic/rules.js";
import { sideEffects } from "../narration.js";
import { eventPhrase, isBusy } from "../state/board.js";
import { say, t } from "../text.js";
import { button, h } from "./dom.js";

/** @import {Entry} from "../logic/history.js" */
/** @typedef {ReturnType<typeof import("../state/current.js").counterBoard>} Board */

/** The game without one total, or one throw of a chain. @param {Board} board @param {Entry} turn @param {number} index */
function without({ game, draft }, turn, index) {
  if (index === turn.first) return correct(game, turn, 1, []);
  const rest = entered(turn).toSpliced(index - turn.first, 1);
  if (!playWhileLegal(onFullPoints(game.rules, turn.before), rest))
    throw new Refusal("counter.doubt_needed", { turn: turn.number });
  return correct(game, turn, 1, [rest], isBusy(draft));
}

/** @param {Board} board @param {Entry} turn @param {number} index @param {string} question */
function mark(board, turn, index, question) {
  const { game } = board;
  const what = eventPhrase(game.events[index]);
  function remove() {
    const mended = without(board, turn, index);
    const changes = mended.scores
      .filter(({ before, after }) => before !== after)
      .map((score) => say("counter.score_changed", score));
    // Play and Turns say which turns come after the end, for as long as that is true.
    const effects = sideEffects(game, mended).filter(({ key }) => key !== "play.after_the_end");
    board.correct(mended.game, [say("counter.did_remove_one", { what }), changes, effects]);
  }
  function accept() {
    const others = doubtsOf(game).filter((each) => each !== index);
    board.correct(withDoubts(game, others), say("counter.did_accept", { what }));
  }
  return h(
    "div",
    { class: "notice doubt" },
    h("p", {}, t(question, { what, turn: turn.number })),
    button(`remove-doubt-${index}`, t("counter.remove_one"), remove),
    button(`accept-doubt-${index}`, t("counter.accept"), accept),
  );
}

/** The doubts of one turn, each with its two answers. @param {Board} board @param {Entry} turn */
export const doubtMarks = (board, turn, question = "counter.doubled") =>
  doubtsOf(turn).map((offset) => mark(board, turn, turn.first + offset, question));
