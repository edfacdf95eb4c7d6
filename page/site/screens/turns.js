// The turns so far, the latest first. A tap on one leads to its correction.

import { notCounted } from "../logic/corrections.js";
import { outcome } from "../narration.js";
import { counterBoard, current } from "../state/current.js";
import { t, worded } from "../text.js";
import { undoBar } from "../ui/dock.js";
import { button, card, h, muted, notice } from "../ui/dom.js";
import { doubtMarks } from "../ui/doubts.js";
import { noGame, scoreLine } from "../ui/score.js";
import { startFixing, unsavedFix } from "./fix.js";

/** @param {import("../state/games.js").Saved} saved @param {ReturnType<typeof counterBoard>} board */
function turnList(saved, board) {
  const marksOf = doubtMarks(board);
  const items = saved.game.numbered().map(({ number, entry }, index) => {
    const { counted, isTurn, after } = entry;
    const words = h(
      "span",
      {},
      worded(outcome(entry)),
      counted > 0 && h("small", {}, scoreLine(after)),
    );
    const id = isTurn ? `turn-${number}` : `change-${index}`;
    return h(
      "li",
      { class: !counted && "uncounted" },
      button(id, [h("strong", {}, isTurn && number), words], () =>
        startFixing(saved, number, entry),
      ),
      marksOf(entry),
    );
  });
  if (!items.length) return card(null, muted(t("error.no_turn_yet")));
  return card(
    t("counter.tap_a_turn"),
    notCounted(saved.game).map((each) => notice(worded(each))),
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
