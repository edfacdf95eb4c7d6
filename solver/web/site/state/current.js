// The game on the counter, and the changes to it that Undo can take back.

import { askToPersist } from "../device.js";
import { readRecords } from "../logic/record.js";
import { freshDraft } from "../ui/turn-panel.js";
import { add, allGames, find, update } from "./games.js";
import { remembered } from "./session.js";

/** @import {Game} from "../logic/engine.js" */
/** @import {Saved, Table} from "./games.js" */

const MOST_CORRECTIONS = 5;

export const counter = remembered("counter", {
  key: "",
  byTotal: false,
  draft: freshDraft(),
  /** The length of the record that the draft goes with. */
  draftAt: 0,
  /** @type {{before: string, solver: string[], after: string}[]} */
  corrections: [],
});

/** The game that was last opened, or else the latest. */
export function current() {
  const saved = find(counter.key) ?? allGames()[0] ?? null;
  if (saved && saved.key !== counter.key)
    Object.assign(counter, { key: saved.key, corrections: [], draftAt: 0 });
  if (saved && saved.record.length !== counter.draftAt) restartDraft(saved);
  return saved;
}

/** @param {Saved} saved @param {string} screen */
export function open(saved, screen) {
  Object.assign(
    counter,
    { key: saved.key, corrections: [] },
    saved.key !== counter.key && { draftAt: 0 },
  );
  location.hash = screen;
}

/** @param {Game} game @param {Table} table */
export function begin(game, table) {
  askToPersist();
  open(add(game, table), "counter");
}

/** The caller sees to the draft. @param {Saved} saved @param {Game} game @param {Partial<Table>} table */
export function advance(saved, game, table = {}) {
  const next = update(saved, game, table);
  counter.draftAt = next.record.length;
  return next;
}

/** A change other than one more event. @param {Saved} saved @param {Game} game */
export function correct(saved, game, solver = saved.solver) {
  const after = restartDraft(advance(saved, game, { solver })).record;
  const correction = { before: saved.record, solver: saved.solver, after };
  counter.corrections = [...counter.corrections, correction].slice(-MOST_CORRECTIONS);
}

/** What takes back a correction, if that was the last change. @param {Saved} saved */
export function correctionUndoer(saved) {
  const last = counter.corrections.at(-1);
  if (last?.after !== saved.record) return null;
  return () => {
    restartDraft(advance(saved, readRecords(last.before)[0], { solver: last.solver }));
    counter.corrections.pop();
  };
}

/** @param {Saved} saved */
function restartDraft(saved) {
  Object.assign(counter, { draft: freshDraft(), draftAt: saved.record.length });
  return saved;
}
