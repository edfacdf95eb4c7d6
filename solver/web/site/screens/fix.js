// Correcting a turn: it is entered again, and the later turns stay.

import { fixTurn } from "../logic/corrections.js";
import { betweenTurns, moverOf } from "../logic/engine.js";
import { entries, isTurn } from "../logic/history.js";
import { correct, current } from "../state/current.js";
import { remembered } from "../state/session.js";
import { t } from "../text.js";
import { handful } from "../ui/dice.js";
import { PRIMARY, SPOKEN, button, card, h, muted, row } from "../ui/dom.js";
import { entry } from "../ui/entry.js";
import { noGame, outcome } from "../ui/score.js";
import { freshDraft, isBusy, undoButton, undoTap } from "../ui/turn-panel.js";

/** @import {Event} from "../logic/engine.js" */
/** @import {Entry} from "../logic/history.js" */
/** @import {Saved} from "../state/games.js" */

const state = remembered("fix", {
  /** The record that the correction is for. */
  record: "",
  number: 0,
  /** @type {Event[]} */
  events: [],
  byTotal: true,
  draft: freshDraft(),
});

/** It opens on the turn as it stands, so that Undo reaches a slip near its end. @param {Saved} saved @param {Entry} turn */
export function startFixing({ record }, { number, events }) {
  const byTotal = events[0].kind === "total";
  const kept = events.length > 1 || !byTotal ? [...events] : [];
  Object.assign(state, { record, number, events: kept, byTotal, draft: freshDraft() });
  location.hash = "fix";
}

/** @returns {import("../ui/dom.js").Screen} */
export function screen() {
  const saved = current();
  if (!saved) return noGame();
  const { rules } = saved.game;
  const turn = entries(saved.game).find((each) => isTurn(each) && each.number === state.number);
  const cancel = button("cancel", t("page.cancel"), () => (location.hash = "turns"), {
    "aria-keyshortcuts": "Escape",
  });
  if (!turn || saved.record !== state.record)
    return { content: muted(t("counter.fix_gone")), dock: row(cancel) };

  const game = saved.game.upTo(turn.first).play(...state.events);
  const complete = state.events.length > 0 && betweenTurns(game.now);
  const save = () => {
    correct(saved, fixTurn(saved.game, turn.number, state.events).game);
    location.hash = "turns";
  };
  const again = () => Object.assign(state, { events: [], byTotal: true, draft: freshDraft() });
  const parts = complete
    ? {
        body: card(
          t("counter.fix_becomes"),
          h("p", SPOKEN, outcome(rules, entries(game).at(-1) ?? turn)),
          muted(t("counter.fix_hint")),
        ),
        keys: row(button("again", t("counter.fix_again"), again)),
        confirm: button("save", t("counter.fix_save"), save, PRIMARY),
      }
    : entry(game, state, (event) => state.events.push(event));
  const dice = turn.events.filter(({ kind }) => kind === "throw" || kind === "bonus");
  const undo = () => undoTap(state.draft, game, () => state.events.pop());
  return {
    scene: state.events.length,
    awake: true,
    pinned: h(
      "div",
      { class: "pair heading" },
      h("h2", {}, t("counter.fixing", { turn: turn.number, name: moverOf(turn.before) })),
      cancel,
    ),
    content: [
      parts.body,
      card(
        t("counter.fix_was"),
        h("p", {}, outcome(rules, turn)),
        dice.map(({ values }) => h("p", {}, handful(values))),
      ),
    ],
    dock: [
      parts.keys,
      row(undoButton(undo, state.events.length > 0 || isBusy(state.draft)), parts.confirm),
    ],
  };
}
