// The advisor: tap a throw, see what to keep.

import { turnTable, valuesOf } from "../data.js";
import { Game } from "../logic/engine.js";
import { describe, ordered } from "../logic/rules.js";
import { chosenRules, settings } from "../settings.js";
import { t } from "../text.js";
import { filling, keypad } from "../ui/dice.js";
import { PRIMARY, SPOKEN, button, dock, h, row } from "../ui/dom.js";
import { ending, rulesNote } from "../ui/phrases.js";
import { TurnPanel, undoButton } from "../ui/turn-panel.js";

/** @type {Game[]} Each turn is the opening of a game of its own. The last is the current one. */
const turns = [];
const current = () => turns[turns.length - 1];
const panel = new TurnPanel((event) => current().play(event));

function newTurn() {
  panel.clear();
  turns.push(new Game(chosenRules(), ["", ""]));
}

function undo() {
  panel.undo(() => {
    if (current().events.length) return current().undo();
    turns.pop();
    return undefined;
  });
}

/** After a change of rules, the turn goes on as far as the new ones allow. */
function followSettings() {
  const events = turns.splice(0).pop()?.events ?? [];
  turns.push(new Game(chosenRules(), ["", ""]));
  for (const event of events) if (!current().now.total) current().play(event);
  if (events.length !== current().events.length) panel.clear();
}

/** @param {Game} game @returns {import("../ui/turn-panel.js").Parts} */
function finished({ rules, now, events, moments }) {
  const dice = [
    ...ordered(moments[events.length - 1].keeps.flat()),
    ...events[events.length - 1].values,
  ];
  const verdict = h(
    "div",
    { class: "verdict", ...SPOKEN },
    h("p", { class: "advised" }, t("page.total", { total: now.total })),
    h("p", {}, ending(rules, now.total)),
  );
  const keys = keypad((face) => {
    newTurn();
    panel.taps.push(face);
  });
  return {
    body: h(
      "section",
      { class: "card" },
      h("h2", {}, t("page.turn_over")),
      filling(dice, dice.length),
      verdict,
    ),
    keys,
    confirm: button("new-turn", t("page.new_turn"), newTurn, PRIMARY),
  };
}

export function advisor() {
  if (!current() || describe(current().rules) !== describe(chosenRules())) followSettings();
  const [game, { objective }] = [current(), settings];
  const table = turnTable(game.rules, objective);
  const begun = panel.busy || game.events.length > 0;
  const { body, keys, confirm } = game.now.total
    ? finished(game)
    : panel.draw(game, table && { objective, values: valuesOf(table) });
  const restart =
    !game.now.total &&
    button("new-turn", t("page.new_turn"), newTurn, {
      disabled: !begun,
      "aria-keyshortcuts": "Escape",
    });
  return [
    body,
    game.now.due === "keep" && h("p", { class: "muted" }, t("page.try_another")),
    rulesNote(game.rules, objective),
    dock(keys, row(undoButton(undo, begun || turns.length > 1), restart, confirm)),
  ];
}
