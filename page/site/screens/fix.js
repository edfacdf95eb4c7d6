// Correcting an entry: enter it again, put a turn before it, or delete it. Nothing changes until Save.

import { correct } from "../logic/corrections.js";
import { betweenTurns, moverOf } from "../logic/engine.js";
import { History, fits, onFullPoints } from "../logic/history.js";
import { outcome, settled, sideEffects } from "../narration.js";
import { freshDraft, lastTap, makeBoard } from "../state/board.js";
import { counterBoard, current } from "../state/current.js";
import { remembered } from "../state/session.js";
import { freshTrail, undoable } from "../state/undo.js";
import { say, t, worded } from "../text.js";
import { declineButton } from "../ui/bonus.js";
import { handful } from "../ui/dice.js";
import { bar, confirmButton, echo } from "../ui/dock.js";
import { SPOKEN, button, card, h, link, muted, notice, table } from "../ui/dom.js";
import { entryKeys, entryPanel, modeButton } from "../ui/entry.js";
import { named, noGame } from "../ui/score.js";

/** @import {Correction} from "../logic/corrections.js" */
/** @import {Event} from "../logic/engine.js" */
/** @import {Entry} from "../logic/history.js" */
/** @import {Saved} from "../state/games.js" */
/** @import {Screen} from "../ui/dom.js" */
/** @typedef {"replace" | "insert" | "delete"} Kind */

const freshEntry = () => ({
  /** @type {Event[]} */
  events: [],
  byTotal: true,
  draft: freshDraft(),
  trail: freshTrail(),
});

const state = remembered("fix", {
  /** The game that the correction is for. */
  key: "",
  /** Its record when the correction began. It is empty once the correction is closed. */
  record: "",
  number: 0,
  /** The entry's place among those of its number: a turn, and the changes of seats after it. */
  offset: 0,
  /** @type {Kind | ""} Empty until the player has chosen. */
  kind: "replace",
  ...freshEntry(),
});

/** @param {History} game @param {number} number */
const numbered = (game, number) =>
  game.numbered().flatMap((each) => (each.number === number ? each.entry : []));

/**
 * This screen replaces Turns in the browser's history, so Back never leads to a closed correction.
 * @param {Saved} saved @param {number} number @param {Entry} entry
 */
export function startFixing({ key, record, game }, number, entry) {
  const offset = numbered(game, number).indexOf(entry);
  Object.assign(state, freshEntry(), { key, record, number, offset, kind: "" });
  location.replace("#fix");
}

/** Whether a correction of this game is open. @param {Saved} saved */
const isFixing = ({ key }) => state.record && state.key === key;

/** A correction still applies after later turns, but not after another correction. @param {Saved} saved */
const applies = ({ record }) => record.startsWith(state.record);

/** For the other screens, if the player walked away from a correction. @param {Saved} saved */
export function unsavedFix(saved) {
  if (!isFixing(saved) || !state.kind) return false;
  const values = { turn: state.number };
  if (applies(saved)) {
    const back = link("to-fix", "fix", false, t("counter.fix_return"));
    return notice(t("counter.fix_left", values), back);
  }
  const dismiss = button("fix-dropped", t("counter.dismiss"), () => (state.record = ""));
  return notice(t("counter.fix_dropped", values), dismiss);
}

function close() {
  state.record = "";
  location.replace("#turns");
}

/** The turn that has been entered, at its real score. It is null unless all of it fits there. @param {Entry} entry @param {Event[]} events */
const atItsScore = ({ before }, events) =>
  before.due !== "over" && fits(before, events) ? new History(before).play(...events) : null;

/** Whether the turn can be saved. A chain may stop after any throw, as a knock-out would stop it. @param {History} game */
const isEndable = ({ now }) => betweenTurns(now) || now.due === "chain";

/**
 * The turn is checked against the rules and not the score, which another correction may change.
 * So a chain can go on after a knock-out. Advice uses the real score for as long as the turn fits it.
 * @param {Entry} turn
 */
function boardOf(turn) {
  const real = atItsScore(turn, state.events);
  const isReal = real && (!state.events.length || !betweenTurns(real.now));
  const shown = isReal ? real : onFullPoints(turn.before).play(...state.events);
  /** @param {History} next */
  const adopt = (next) => {
    state.events = next.events;
    const played = state.events.length > 0 && atItsScore(turn, state.events);
    return played ? settled(played) : "";
  };
  /** @param {History} next */
  const onward = (next) => (next.now.due === "throw" || !next.entries.length ? next : null);
  const parts = { game: shown, draft: state.draft, adopt, onward };
  const { events, byTotal, draft } = state;
  const actions = undoable(state.trail, {
    save: () => ({ events, byTotal, draft }),
    restore: (saved) => Object.assign(state, saved),
    takeBack: events.length > 0 ? lastTap(parts) : null,
  });
  const isComplete = events.length > 0 && !isReal && isEndable(shown);
  return { ...makeBoard(parts, actions), unaided: !real, isComplete };
}

/** @param {Entry} entry */
function choices(entry) {
  const { entered: events, isTurn } = entry;
  const dice = events.filter(({ kind }) => kind === "throw" || kind === "bonus");
  /** @param {string} id @param {Kind} kind @param {Event[]} kept */
  const choice = (id, kind, kept = [], label = id) =>
    button(id, t(`counter.fix_${label}`), () => {
      [state.kind, state.events, state.byTotal] = [kind, kept, kept[0]?.kind !== "throw"];
    });
  return [
    card(
      null,
      h("p", {}, worded(outcome(entry))),
      dice.map(({ values }) => h("p", {}, handful(values))),
    ),
    isTurn && choice("again", "replace"),
    events.length > 1 && choice("end", "replace", events.slice(0, -1)),
    choice("insert", "insert"),
    choice("delete", "delete", [], isTurn ? "delete" : "delete_change"),
  ];
}

/** @param {Correction} correction */
function newHands({ moved }) {
  const rows = moved.map(({ number, entry, old }) => {
    return [number, entry.total || "…", named(moverOf(old.before)), named(moverOf(entry.before))];
  });
  const titles = [t("counter.turn"), t("page.at_total"), t("counter.before"), t("counter.after")];
  return rows.length > 0 && [muted(t("counter.changes_hands")), table("hands", titles, rows)];
}

/** @param {Correction} correction */
const beforeAndAfter = ({ scores }) =>
  table(
    "before-after",
    [t("review.player"), t("counter.before"), t("counter.after")],
    scores.map(({ name, before, after }) => [
      named(name),
      before,
      after === before ? after : h("strong", {}, after),
    ]),
  );

/** @param {string} title @param {(() => void) | null} save */
const heading = (title, save) =>
  h(
    "div",
    { class: "heading" },
    button("cancel", t("page.cancel"), close, { "aria-keyshortcuts": "Escape" }),
    h("h2", SPOKEN, title),
    button("save", t(state.kind === "delete" ? "counter.delete" : "counter.fix_save"), save, {
      class: "primary",
    }),
  );

/** @returns {Screen} */
export function screen() {
  const saved = current();
  if (!saved) return noGame();
  if (!isFixing(saved)) {
    location.replace("#turns");
    return { content: null };
  }
  const [{ game }, { kind, number, events }] = [saved, state];
  const turn = numbered(game, number)[state.offset];
  if (!turn || !applies(saved)) {
    return { pinned: heading("", null), content: muted(t("counter.fix_gone")) };
  }
  // A turn that is put before a change of seats comes after the turn whose number they share.
  const values = { turn: number + Number(!turn.isTurn), name: moverOf(turn.before) };
  const subject = turn.isTurn || kind === "insert" ? kind || "replace" : kind ? "change" : "seats";
  const isLate = turn.before.due === "over" && (subject === "replace" || subject === "insert");
  const title = t(`counter.fixing_${isLate ? "late" : subject}`, values);
  if (!kind) return { pinned: heading(title, null), content: choices(turn) };
  const board = boardOf(turn);
  const isOpen = !events.length || !betweenTurns(board.game.now);
  const complete = kind === "delete" || board.isComplete;
  const turns = kind === "delete" ? [] : [events];
  const correction = complete && correct(game, turn, kind === "insert" ? 0 : 1, turns);
  const save = () => {
    if (correction)
      counterBoard(saved).correct(correction.game, say(`counter.did_${subject}`, values));
    close();
  };
  const pinned = heading(title, correction ? save : null);
  const content = correction && [beforeAndAfter(correction), newHands(correction)];
  const warnings = correction && sideEffects(game, correction).map((each) => notice(worded(each)));
  if (kind === "delete") {
    return {
      pinned,
      content: [muted(worded(outcome(turn))), content],
      feedback: warnings,
    };
  }

  /** @type {import("../ui/turn-panel.js").Panel} */
  const panel = complete
    ? { prompt: t("counter.unsaved"), confirm: save }
    : entryPanel(board, state);
  return {
    scene: events.length,
    awake: true,
    pinned,
    content: content || panel.body,
    feedback: [panel.warning, warnings, echo(board.trail, panel.prompt, declineButton(board))],
    dock: [
      entryKeys(board, state, !isOpen && "counter.fix_complete"),
      bar(board, modeButton(board, state), confirmButton(panel)),
    ],
  };
}
