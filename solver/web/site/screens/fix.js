// Mending a turn: enter it again, put another before it, or delete it. Nothing changes until Save.

import { deleteTurn, forceTurn, insertTurn } from "../logic/corrections.js";
import { betweenTurns, moverOf } from "../logic/engine.js";
import { entries, isTurn } from "../logic/history.js";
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
/** @import {Event, Game} from "../logic/engine.js" */
/** @import {Entry} from "../logic/history.js" */
/** @import {Saved} from "../state/games.js" */
/** @import {Screen} from "../ui/dom.js" */

const CORRECTIONS = { replace: forceTurn, insert: insertTurn, delete: deleteTurn };

const freshEntry = () => ({
  /** @type {Event[]} */
  events: [],
  byTotal: true,
  draft: freshDraft(),
  trail: freshTrail(),
});

const state = remembered("fix", {
  /** The record that the correction is for. It is empty once the correction is closed. */
  record: "",
  number: 0,
  /** @type {keyof typeof CORRECTIONS | ""} Empty until the player has chosen. */
  kind: "replace",
  ...freshEntry(),
});

/** A correction takes the place of Turns in the history, so Back never finds a closed one. @param {Saved} saved @param {number} number */
export function startFixing({ record }, number) {
  Object.assign(state, freshEntry(), { record, number, kind: "" });
  location.replace("#fix");
}

/** For the other screens, if the player walked away from a correction. @param {Saved} saved */
export const unsavedFix = ({ record }) =>
  state.record === record &&
  state.kind !== "" &&
  notice(
    t("counter.fix_left", { turn: state.number }),
    link("to-fix", "fix", false, t("counter.fix_return")),
  );

function close() {
  state.record = "";
  location.replace("#turns");
}

/** The game up to the turn, and what has been entered in its place. @param {Game} game @param {Entry} turn */
function boardOf(game, { first }) {
  /** @param {Game} next */
  const adopt = (next) => {
    state.events = next.events.slice(first);
    return state.events.length ? settled(next) : "";
  };
  /** @param {Game} next */
  const onward = (next) => (next.now.due === "throw" || next.events.length === first ? next : null);
  const parts = { game: game.upTo(first).play(...state.events), draft: state.draft, adopt, onward };
  const { events, byTotal, draft } = state;
  const actions = undoable(state.trail, {
    save: () => ({ events, byTotal, draft }),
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
      [state.kind, state.events, state.byTotal] = [kind, kept, kept[0]?.kind !== "throw"];
    });
  return [
    card(
      null,
      h("p", {}, worded(outcome(rules, turn))),
      dice.map(({ values }) => h("p", {}, handful(values))),
    ),
    choice("again", "replace"),
    events.length > 1 && choice("end", "replace", events.slice(0, -1)),
    choice("insert", "insert"),
    choice("delete", "delete"),
  ];
}

/** The later turns that go to another player than the one who had them. @param {Game} was @param {Game} becomes */
function newHands(was, becomes) {
  /** @param {Game} game @param {boolean} holdsIt Whether it has the turn being mended. */
  const later = (game, holdsIt) =>
    entries(game)
      .filter(isTurn)
      .slice(state.number - Number(!holdsIt));
  const former = later(was, state.kind !== "insert").map(({ before }) => moverOf(before));
  const rows = later(becomes, state.kind !== "delete").flatMap(({ number, total, before }, i) =>
    moverOf(before) === former[i]
      ? []
      : [[number, total || "…", named(former[i]), named(moverOf(before))]],
  );
  const titles = ["counter.turn", "page.at_total", "counter.before", "counter.after"];
  return (
    rows.length > 0 && [
      muted(t("counter.changes_hands")),
      table(
        "hands",
        titles.map((title) => t(title)),
        rows,
      ),
    ]
  );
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
    button("cancel", t("page.cancel"), close, {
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
  if (!state.record) {
    close();
    return { content: null };
  }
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
    if (correction)
      counterBoard(saved).correct(correction.game, say(`counter.did_${kind}`, values));
    close();
  };
  const pinned = heading(title, correction ? save : null);
  const content = correction && [beforeAndAfter(correction), newHands(game, correction.game)];
  const warnings = correction && sideEffects(game, correction).map((each) => notice(worded(each)));
  if (kind === "delete") {
    return {
      pinned,
      content: [muted(worded(outcome(game.rules, turn))), content],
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
      entryKeys(board, state, complete && "counter.fix_complete"),
      bar(board, modeButton(board, state), confirmButton(panel.confirm, panel.leadsTo, panel.idle)),
    ],
  };
}
