// The game on the counter, and the board through which every screen changes it.

import { askToPersist } from "../device.js";
import { moverOf } from "../logic/engine.js";
import { storedDoubts, withDoubts } from "../logic/doubts.js";
import { readRecords } from "../logic/record.js";
import { settled } from "../narration.js";
import { say } from "../text.js";
import { clearDraft, freshDraft, isBusy, lastTap, makeBoard } from "./board.js";
import { add, allGames, find, update } from "./games.js";
import { remembered } from "./session.js";
import { freshTrail, undoable } from "./undo.js";

/** @import {Moment} from "../logic/engine.js" */
/** @import {History} from "../logic/history.js" */
/** @import {Words} from "../text.js" */
/** @import {Saved, Setup} from "./games.js" */

export const counter = remembered("counter", {
  key: "",
  byTotal: false,
  draft: freshDraft(),
  /** The record's length when the draft was made. If that changes elsewhere, the draft is dropped. */
  draftAt: 0,
  trail: freshTrail(),
});

/** The game that was last opened, or else the latest. */
export function current() {
  const saved = find(counter.key) ?? allGames()[0] ?? null;
  if (saved && saved.key !== counter.key) select(saved);
  if (saved && saved.record.length !== counter.draftAt) {
    [counter.draft, counter.draftAt] = [freshDraft(), saved.record.length];
    [counter.trail.said, counter.trail.how] = ["", ""];
  }
  return saved;
}

/** @param {Saved} saved */
function select({ key }) {
  [counter.key, counter.trail, counter.draftAt] = [key, freshTrail(), 0];
}

/** Put a game on the counter, and go there. @param {Saved} saved */
export function resume(saved) {
  if (saved.key !== counter.key) select(saved);
  location.hash = "counter";
}

/** @param {History} game @param {Setup} setup */
export function begin(game, setup) {
  askToPersist();
  resume(add(game, setup));
}

/** @param {Setup} setup @param {Moment} now */
const pageThrows = ({ thrown, solver }, now) => thrown || solver.includes(moverOf(now));

/** Whether the last event is dice that the page threw, which Undo never takes back. @param {Saved} saved */
function justFell(saved) {
  const entry = saved.game.entries.at(-1);
  const kind = entry?.entered.at(-1)?.kind;
  return entry && pageThrows(saved, entry.before) && (kind === "throw" || kind === "bonus");
}

/** The throw or the keep that a game waits for. @param {History} game */
const awaited = ({ now }) => JSON.stringify([now.due, now.keeps, now.due === "keep" && now.thrown]);

/** @param {Saved} saved */
export function counterBoard(saved) {
  let latest = saved;
  /** @param {History} game @param {string[]} solver */
  function adopt(game, solver = latest.solver) {
    latest = update(latest, game, { solver });
    counter.draftAt = latest.record.length;
    return settled(game);
  }
  /** @param {History} game */
  const onward = (game) =>
    ["turn", "throw"].includes(game.now.due) && !pageThrows(saved, game.now) ? game : null;
  const parts = { game: saved.game, draft: counter.draft, adopt, onward };
  const actions = undoable(counter.trail, {
    mark: () => latest.record,
    save() {
      const [{ record, solver, game }, { draft, byTotal }] = [latest, counter];
      return { record, solver, doubts: storedDoubts(game), draft, byTotal };
    },
    restore({ record, solver, doubts, draft, byTotal }) {
      adopt(withDoubts(readRecords(record)[0], doubts), solver);
      [counter.draft, counter.byTotal] = [draft, byTotal];
    },
    takeBack: justFell(saved) && !isBusy(counter.draft) ? null : lastTap(parts),
  });
  /** Adopt a corrected game. The faces in the row stay if the same throw is still due. @param {History} game @param {Words} said */
  const correct = (game, said) =>
    actions.act(() => {
      const isLost = isBusy(counter.draft) && awaited(game) !== awaited(latest.game);
      adopt(game);
      if (!isLost) return said;
      clearDraft(counter.draft);
      return [said, say("counter.row_cleared")];
    });
  return { ...makeBoard(parts, actions), adopt, correct };
}
