// The keys for totals and for hits, and the mending of one that was tapped twice.

import { deleteTurn, forceTurn } from "../logic/corrections.js";
import { betweenTurns } from "../logic/engine.js";
import { entries } from "../logic/history.js";
import { effect, span, totals } from "../logic/rules.js";
import { eventPhrase } from "../state/board.js";
import { t } from "../text.js";
import { key } from "./dock.js";
import { button, h, notice } from "./dom.js";
import { valueOf } from "./forms.js";
import { isRepeat } from "./input.js";

/** @import {Event, Game} from "../logic/engine.js" */
/** @import {Board} from "../state/board.js" */
/** @import {Entering} from "./entry.js" */

/** The highest totals each have a key. The rest are rare, and share a list. */
const KEYED_TOTALS = 17;
/** A doubled tap can be mended on the spot until this many more events have been played. */
const OFFERED_FOR = 6;

/** Both halves of a double tap count, and the second is marked. @param {Board} board @param {Entering} state @param {Event} event */
function enter({ game, play }, state, event) {
  const doubled = isRepeat() && repeats(game, game.events.length, event);
  play(event);
  if (doubled) state.doubled = game.events.length;
}

/** Whether an event at this index says the same as the one before. @param {Game} game @param {number} index @param {Event} event */
function repeats({ events }, index, { kind, values }) {
  return events[index - 1]?.kind === kind && events[index - 1].values[0] === values[0];
}

/** @param {Board} board @param {Entering} state @param {string | false} idle As for `key`. */
export function totalKeys(board, state, idle) {
  const { rules } = board.game;
  const [lower, keyed] = [
    totals(rules).slice(0, -KEYED_TOTALS),
    totals(rules).slice(-KEYED_TOTALS),
  ];
  const list = h(
    "select",
    {
      id: "lower",
      "aria-label": t("counter.lower"),
      disabled: Boolean(idle),
      onchange: (event) => board.play({ kind: "total", values: [Number(valueOf(event))] }),
    },
    h("option", { value: "", hidden: true, selected: true }, `<${keyed[0]}`),
    lower.reverse().map((total) => h("option", { value: total }, total)),
  );
  return h(
    "div",
    { class: "keys totals", role: "group", "aria-label": t("counter.total") },
    lower.length > 0 && list,
    keyed.map((total) => {
      const tap = () => enter(board, state, { kind: "total", values: [total] });
      return key(`total-${total}`, total, tap, idle, {
        class: !effect(rules, total).loss && "safe",
      });
    }),
  );
}

/** @param {Board} board @param {Entering} state @param {string | false} idle As for `key`. */
export function hitKeys(board, state, idle) {
  const { rules, now } = board.game;
  const refusal = now.chainDice ? "counter.too_many_hits" : "counter.no_chain";
  return h(
    "div",
    { class: "keys hits", role: "group", "aria-label": t("counter.hits") },
    span(0, rules.dice).map((n) => {
      const why = idle || ((!now.chainDice || n > now.chainDice) && refusal);
      const tap = () => enter(board, state, { kind: "hits", values: [n] });
      const label = [n, " ", h("small", {}, t("counter.hit", { n }))];
      return key(`hits-${n}`, label, tap, why, { "aria-keyshortcuts": !why && n });
    }),
  );
}

/** The game without one total or one throw of a chain. @param {Game} game @param {number} index */
function without(game, index) {
  const all = entries(game);
  const turn = all.findLast(({ first }) => first <= index) ?? all[0];
  if (turn.first === index) return deleteTurn(game, turn.number);
  const events = turn.events.toSpliced(index - turn.first, 1);
  const goesOn = turn !== all.at(-1) && !betweenTurns(game.upTo(turn.first).play(...events).now);
  return forceTurn(game, turn.number, goesOn ? [...events, { kind: "hits", values: [0] }] : events);
}

/** @param {Board} board @param {Entering} state */
export function doubledNotice({ game, act, adopt }, state) {
  const index = state.doubled ?? -1;
  const event = game.events[index];
  if (!event || !repeats(game, index, event) || game.events.length > index + OFFERED_FOR)
    return null;
  // Once the seats have changed, only Turns, with its scores before and after, is safe.
  if (game.events.slice(index).some(({ name }) => name)) return null;
  const what = eventPhrase(event);
  const remove = () =>
    act(() => {
      const mended = without(game, index);
      adopt(mended.game);
      state.doubled = null;
      const notes = mended.notes.map(({ key, values }) => t(key, values));
      const changes = mended.scores
        .filter(({ before, after }) => before !== after)
        .map(({ name, before, after }) => t("counter.score_changed", { name, before, after }));
      return [t("counter.did_remove_one", { what }), ...notes, ...changes].join(" ");
    });
  return notice(
    t("counter.doubled", { what }),
    button("remove-double", t("counter.remove_one"), remove),
    button("keep-double", t("counter.dismiss"), () => (state.doubled = null)),
  );
}
