// The keys for totals and for hits.

import { effect, span, totals } from "../logic/rules.js";
import { page } from "../state/page.js";
import { t } from "../text.js";
import { key } from "./dock.js";
import { h } from "./dom.js";
import { valueOf } from "./forms.js";

/** @import {Board} from "../state/board.js" */

/** The highest totals each have a key. The rest are rare, and share a list. */
const KEYED_TOTALS = 17;

/** Both halves of a double tap count, and the second is doubted. @param {Board} board @param {string} kind @param {number} n */
function enter({ game, play }, kind, n) {
  const last = game.events.at(-1);
  play({
    kind,
    values: [n],
    doubted: page.repeated && last?.kind === kind && last.values[0] === n,
  });
}

/** @param {Board} board @param {string | false} idle As for `key`. */
export function totalKeys(board, idle) {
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
      const tap = () => enter(board, "total", total);
      return key(`total-${total}`, total, tap, idle, {
        class: !effect(rules, total).loss && "safe",
      });
    }),
  );
}

/** @param {Board} board */
export function hitKeys(board) {
  const { rules, now } = board.game;
  const refusal = now.chainDice ? "counter.too_many_hits" : "counter.no_chain";
  return h(
    "div",
    { class: "keys hits", role: "group", "aria-label": t("counter.hits") },
    span(0, rules.dice).map((n) => {
      const why = (!now.chainDice || n > now.chainDice) && refusal;
      const tap = () => enter(board, "hits", n);
      const label = [n, " ", h("small", {}, t(n ? "counter.hit" : "counter.hits_end", { n }))];
      return key(`hits-${n}`, label, tap, why, { "aria-keyshortcuts": !why && n });
    }),
  );
}
