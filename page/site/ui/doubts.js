// A doubt asks whether a total, or a number of hits, was tapped twice. It stays until it is answered.

import { correct } from "../logic/corrections.js";
import { doubtsOf, storedDoubts, withDoubts } from "../logic/doubts.js";
import { fits, onFullPoints } from "../logic/history.js";
import { Refusal } from "../logic/rules.js";
import { sideEffects } from "../narration.js";
import { eventPhrase, isBusy } from "../state/board.js";
import { say, t } from "../text.js";
import { button, h } from "./dom.js";

/** @import {Entry} from "../logic/history.js" */
/** @typedef {ReturnType<typeof import("../state/current.js").counterBoard>} Board */
/** @typedef {ReturnType<typeof doubtsOf>[number]} Doubt */

/** @param {Board} board @param {Entry} entry */
const numberOf = ({ game }, entry) => game.numbered().find((each) => each.entry === entry)?.number;

/** The game without one total, or one throw of a chain. @param {Board} board @param {Doubt} doubt */
function without(board, { entry, event }) {
  const rest = entry.entered.filter((each) => each !== event);
  if (event.kind === "total") return correct(board.game, entry, 1, []);
  if (!fits(onFullPoints(entry.before).start, rest))
    throw new Refusal("counter.doubt_needed", { turn: numberOf(board, entry) });
  return correct(board.game, entry, 1, [rest], isBusy(board.draft));
}

/** @param {Board} board @param {Doubt} doubt @param {string} question */
function mark(board, doubt, question) {
  const [{ game }, { index, entry, event }] = [board, doubt];
  const what = eventPhrase(event);
  function remove() {
    const mended = without(board, doubt);
    const changes = mended.scores
      .filter(({ before, after }) => before !== after)
      .map((score) => say("counter.score_changed", score));
    // Play and Turns say which turns come after the end, for as long as that is true.
    const effects = sideEffects(game, mended).filter(({ key }) => key !== "play.after_the_end");
    board.correct(mended.game, [say("counter.did_remove_one", { what }), changes, effects]);
  }
  function accept() {
    const others = storedDoubts(game).filter((each) => each !== index);
    board.correct(withDoubts(game, others), say("counter.did_accept", { what }));
  }
  return h(
    "div",
    { class: "notice doubt" },
    h("p", {}, t(question, { what, turn: numberOf(board, entry) })),
    button(`remove-doubt-${index}`, t("counter.remove_one"), remove),
    button(`accept-doubt-${index}`, t("counter.accept"), accept),
  );
}

/** A function that draws the doubts of an entry, each with its two answers. @param {Board} board */
export function doubtMarks(board, question = "counter.doubled") {
  const doubts = doubtsOf(board.game);
  return (/** @type {Entry} */ entry) =>
    doubts.filter((each) => each.entry === entry).map((each) => mark(board, each, question));
}
