// The turns so far, the latest first. A tap on one leads to its correction.

import { entries, isTurn } from "../logic/history.js";
import { outcome } from "../narration.js";
import { counterBoard, current } from "../state/current.js";
import { t, worded } from "../text.js";
import { undoBar } from "../ui/dock.js";
import { button, card, h, muted } from "../ui/dom.js";
import { doubtMarks } from "../ui/doubts.js";
import { noGame, scoreLine } from "../ui/score.js";
import { startFixing, unsavedFix } from "./fix.js";

/** @param {import("../state/games.js").Saved} saved @param {import("../state/board.js").Board} board */
function turnList(saved, board) {
  const items = entries(saved.game).map((entry) => {
    const score = h("small", {}, scoreLine(entry.after));
    const words = h("span", {}, worded(outcome(saved.game.rules, entry)), score);
    if (!isTurn(entry)) return h("li", { class: "change" }, words);
    const label = [h("strong", {}, entry.number), words];
    return h(
      "li",
      {},
      button(`turn-${entry.number}`, label, () => startFixing(saved, entry.number)),
      doubtMarks(board, entry),
    );
  });
  if (!items.length) return card(null, muted(t("error.no_turn_yet")));
  return card(
    t("counter.tap_a_turn"),
    h("ol", { class: "turns", reversed: true }, items.reverse()),
  );
}

/** @returns {import("../ui/dom.js").Screen} */
export function screen() {
  const saved = current();
  if (!saved) return noGame();
  const awake = saved.game.now.due !== "over";
  const board = counterBoard(saved);
  const { feedback, dock } = undoBar(board);
  return { awake, content: turnList(saved, board), feedback: [unsavedFix(saved), feedback], dock };
}
