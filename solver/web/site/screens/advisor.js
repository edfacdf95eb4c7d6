// The advisor: tap a throw, see what to keep.

import { Game } from "../logic/engine.js";
import { sameRules } from "../logic/rules.js";
import { NET, turnFor } from "../logic/valuation.js";
import { remembered } from "../state/session.js";
import { chosenRules, settings } from "../state/settings.js";
import { t } from "../text.js";
import { changeable, handful, keypad, marked, marksFor, tray } from "../ui/dice.js";
import { SPOKEN, button, card, h, muted, notice, row, unhurried } from "../ui/dom.js";
import { goalFields } from "../ui/goal.js";
import { ending, goalPhrase, rulesNote } from "../ui/phrases.js";
import { freshDraft, isBusy, turnPanel, undoButton, undoTap } from "../ui/turn-panel.js";

/** @import {Event} from "../logic/engine.js" */
/** @import {Parts} from "../ui/turn-panel.js" */

const freshTurn = () => ({
  rules: chosenRules(),
  events: /** @type {Event[]} */ ([]),
  draft: freshDraft(),
});

const state = remembered("advisor", {
  /** @type {ReturnType<typeof freshTurn> | null} A turn keeps the rules that it began with. */
  turn: null,
  /** @type {ReturnType<typeof freshTurn> | null} The turn before, which Undo brings back. */
  former: null,
  /** @type {number[] | null} The event and the die that the next face replaces. */
  picked: null,
  goal: { kind: "", at: 0 },
});

function newTurn() {
  const turn = freshTurn();
  Object.assign(state, { turn, former: state.turn, picked: null });
  return turn;
}

/** A die that was kept stays kept, so the later throws still fit. @param {Event[]} events @param {number[]} picked @param {number} face */
function changeDie(events, [index, die], face) {
  const [thrown, keep] = events.slice(index);
  const marks = keep && marksFor(thrown.values, keep.values);
  thrown.values = thrown.values.with(die, face);
  if (keep) keep.values = marked(thrown.values, marks);
  state.picked = null;
}

/** Every throw so far, each die a button that corrects it. @param {Event[]} events */
function throwsSoFar(events) {
  const rows = events.flatMap(({ kind, values }, index) => {
    if (kind !== "throw") return [];
    const marks = marksFor(values, events[index + 1]?.values ?? values);
    /** @param {number} die */
    const isPicked = (die) => state.picked?.join() === `${index},${die}`;
    return tray(
      `thrown-${index / 2}`,
      t("page.throw_number", { throw: index / 2 + 1 }),
      values,
      (die) => ({
        ...changeable(values[die], isPicked(die)),
        class: marks[die] ? "slot" : "slot faint",
      }),
      (die) => (state.picked = isPicked(die) ? null : [index, die]),
    );
  });
  return (
    rows.length > 0 && h("section", { class: "card log" }, h("h2", {}, t("page.mistyped")), rows)
  );
}

/** @param {Game} game @returns {Parts} */
function finished({ rules, now, events, moments }) {
  const dice = [...moments[events.length - 1].keeps.flat(), ...events[events.length - 1].values];
  const total = h("p", { class: "advised" }, t("page.total", { total: now.total }));
  return {
    body: card(
      t("page.turn_over"),
      h("p", { class: "large" }, handful(dice)),
      h("div", { class: "verdict", ...SPOKEN }, total, h("p", {}, ending(rules, now.total))),
    ),
    keys: keypad((face) => newTurn().draft.taps.push(face), true),
  };
}

/** The goal's valuation, or net's once the goal is out of reach. @param {Game} game */
function valuationOf({ rules, now }) {
  const turn = turnFor(rules, state.goal.kind ? state.goal : { ...NET, kind: settings.objective });
  const missed =
    state.goal.kind && now.due === "keep" && now.thrown && !turn.options(now.thrown)[0].value;
  return { turn: missed ? turnFor(rules, NET) : turn, missed };
}

/** @returns {import("../ui/dom.js").Screen} */
export function screen() {
  const begun = Boolean(state.turn && (isBusy(state.turn.draft) || state.turn.events.length));
  const { rules, events, draft } = (state.turn = state.turn && begun ? state.turn : freshTurn());
  const game = new Game(rules, ["", ""]).play(...events);
  const [{ turn, missed }, { picked }, over] = [valuationOf(game), state, game.now.total > 0];
  const parts = over ? finished(game) : turnPanel(game, turn, draft, (event) => events.push(event));
  const undo = () => {
    if (begun) undoTap(draft, game, () => events.pop());
    else [state.turn, state.former] = [state.former, null];
  };
  const restart = button("new-turn", t("page.new_turn"), newTurn, {
    disabled: !begun,
    class: over && "primary",
    "aria-keyshortcuts": over ? "Enter Escape" : "Escape",
  });
  const cancel = button("cancel", t("page.cancel"), () => (state.picked = null), {
    "aria-keyshortcuts": "Escape",
  });
  return {
    scene: events.length,
    notices: missed && notice(t("advice.out_of_reach", { goal: goalPhrase(state.goal) })),
    content: [
      parts.body,
      unhurried(() =>
        h(
          "div",
          { class: "stack" },
          game.now.due === "keep" && muted(t("page.try_another")),
          throwsSoFar(events),
          goalFields(rules, state.goal),
          rulesNote(rules, turn.objective),
          !sameRules(rules, chosenRules()) && muted(t("page.turn_keeps_rules")),
        ),
      ),
    ],
    dock: picked
      ? [
          h("p", SPOKEN, t("page.which_face")),
          keypad((face) => changeDie(events, picked, face), false),
          row(cancel),
        ]
      : [parts.keys, row(undoButton(undo, begun || state.former !== null), restart, parts.confirm)],
  };
}
