// Mending a turn: enter it again, put another before it, or delete it. Nothing changes until Save.

import { deleteTurn, forceTurn, insertTurn } from "../logic/corrections.js";
import { betweenTurns, moverOf } from "../logic/engine.js";
import { entries, isTurn } from "../logic/history.js";
import { outcome, settled } from "../narration.js";
import { freshDraft, lastTap, makeBoard } from "../state/board.js";
import { counterBoard, current } from "../state/current.js";
import { remembered } from "../state/session.js";
import { freshTrail, undoable } from "../state/undo.js";
import { t } from "../text.js";
import { declineButton } from "../ui/bonus.js";
import { handful } from "../ui/dice.js";
import { bar, confirmButton, echo, notTwice } from "../ui/dock.js";
import { SPOKEN, button, card, h, muted, notice, table } from "../ui/dom.js";
import { entryKeys, entryPanel, modeButton, slips } from "../ui/entry.js";
import { named, noGame } from "../ui/score.js";

/** @import {Correction} from "../logic/corrections.js" */
/** @import {Event, Game} from "../logic/engine.js" */
/** @import {Entry} from "../logic/history.js" */
/** @import {Saved} from "../state/games.js" */
/** @import {Screen} from "../ui/dom.js" */

const CORRECTIONS = { replace: forceTurn, insert: insertTurn, delete: deleteTurn };

const freshEntry = () => ({
  /** @type {Event[]} */
  events: [],
  byTotal: true,
  /** @type {number | null} */
  doubled: null,
  draft: freshDraft(),
  trail: freshTrail(),
});

const state = remembered("fix", {
  /** The record that the correction is for. */
  record: "",
  number: 0,
  /** @type {keyof typeof CORRECTIONS | ""} Empty until the player has chosen. */
  kind: "replace",
  ...freshEntry(),
});

/** @param {Saved} saved @param {number} number */
export function startFixing({ record }, number) {
  Object.assign(state, freshEntry(), { record, number, kind: "" });
  location.hash = "fix";
}

/** The game up to the turn, and what has been entered in its place. @param {Game} game @param {Entry} turn */
function boardOf(game, { first }) {
  /** @param {Game} next */
  const adopt = (next) => {
    state.events = next.events.slice(first);
    return state.events.length ? settled(next) : "";
  };
  const parts = { game: game.upTo(first).play(...state.events), draft: state.draft, adopt };
  const { events, byTotal, doubled, draft } = state;
  const actions = undoable(state.trail, {
    save: () => ({ events, byTotal, doubled, draft }),
    restore: (saved) => Object.assign(state, saved),
    takeBack: events.length > 0 ? lastTap(parts) : null,
  });
  return makeBoard(parts, actions);
}

/** @param {Game} game @param {Entry} turn */
function choices({ rules }, turn) {
  const { events } = turn;
  const dice = events.filter(({ kind }) => kind === "throw" || kind === "bonus");
  /** @param {string} id @param {keyof typeof CORRECTIONS} kind @param {Event[]} kept */
  const choice = (id, kind, kept = []) =>
    button(id, t(`counter.fix_${id}`), () => {
      Object.assign(state, { kind, events: kept, byTotal: kept[0]?.kind !== "throw" });
    });
  return [
    card(
      null,
      h("p", {}, outcome(rules, turn)),
      dice.map(({ values }) => h("p", {}, handful(values))),
    ),
    choice("again", "replace"),
    events.length > 1 && choice("end", "replace", events.slice(0, -1)),
    choice("insert", "insert"),
    choice("delete", "delete"),
  ];
}

/** Whether a later turn goes to another player than the one who had it. @param {Game} was @param {Game} becomes */
function changesHands(was, becomes) {
  /** @param {Game} game @param {boolean} holdsIt Whether it has the turn being mended. */
  const later = (game, holdsIt) =>
    entries(game)
      .filter(isTurn)
      .slice(state.number - Number(!holdsIt))
      .map(({ before }) => moverOf(before));
  const former = later(was, state.kind !== "insert");
  return later(becomes, state.kind !== "delete").some((name, index) => name !== former[index]);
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

/** What else the correction changes. @param {Game} game @param {Correction} correction */
const sideEffects = (game, correction) => [
  changesHands(game, correction.game) && notice(t("counter.changes_hands")),
  correction.notes.map(({ key, values }) => notice(t(key, values))),
];

/** @param {string} title @param {(() => void) | null} save */
const heading = (title, save) =>
  h(
    "div",
    { class: "heading" },
    button("cancel", t("page.cancel"), () => (location.hash = "turns"), {
      "aria-keyshortcuts": "Escape",
    }),
    h("h2", SPOKEN, title),
    button(
      "save",
      t(state.kind === "delete" ? "counter.delete" : "counter.fix_save"),
      save ?? (() => {}),
      {
        class: "primary",
        disabled: !save,
      },
    ),
  );

/** @returns {Screen} */
export function screen() {
  const saved = current();
  if (!saved) return noGame();
  const [{ game }, { kind, number, events }] = [saved, state];
  const turn = entries(game).find((each) => isTurn(each) && each.number === number);
  if (!turn || saved.record !== state.record) {
    return { pinned: heading("", null), content: muted(t("counter.fix_gone")) };
  }
  const values = { turn: number, name: moverOf(turn.before) };
  const title = t(`counter.fixing_${kind || "replace"}`, values);
  if (!kind) return { pinned: heading(title, null), content: choices(game, turn) };

  const board = boardOf(game, turn);
  const complete = kind === "delete" || (events.length > 0 && betweenTurns(board.game.now));
  const correction = complete && CORRECTIONS[kind](game, number, events);
  const save = () => {
    if (correction) counterBoard(saved).correct(correction.game, t(`counter.did_${kind}`, values));
    location.hash = "turns";
  };
  const pinned = heading(title, correction ? save : null);
  const content = correction && beforeAndAfter(correction);
  const warnings = correction && sideEffects(game, correction);
  if (kind === "delete") {
    return { pinned, content: [muted(outcome(game.rules, turn)), content], feedback: warnings };
  }

  const panel = complete ? {} : entryPanel(board, state);
  return {
    scene: events.length,
    awake: true,
    pinned,
    content: content || panel.body || muted(t("counter.enter_total", values)),
    feedback: [
      slips(board, state) ?? panel.warning,
      warnings,
      echo(board.trail, declineButton(board), complete && t("counter.unsaved")),
    ],
    dock: [
      entryKeys(board, state, complete && "counter.fix_complete"),
      bar(
        board,
        modeButton(board, state),
        confirmButton(complete ? notTwice(save) : panel.confirm),
      ),
    ],
  };
}
