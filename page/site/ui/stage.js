// When the page throws, it shows the latest dice, large, under what came before them.

import { diceDue, moverOf } from "../logic/engine.js";
import { effect, ordered, sum } from "../logic/rules.js";
import { t } from "../text.js";
import { handful, tray } from "./dice.js";
import { SPOKEN, card, h } from "./dom.js";
import { named } from "./score.js";
import { heading, throwHeading } from "./turn-panel.js";

/** @import {Entry, History} from "../logic/history.js" */
/** @import {Dice, Position} from "../logic/rules.js" */

/** Dice that fall, once for each `id`. @param {number} id @param {Dice} dice @param {boolean[]} [marks] */
export const thrownDice = (id, dice, marks) =>
  h("div", { id: `fallen-${id}`, class: "fallen" }, handful(dice, marks));

/** The latest turn that has a total, unless its dice were not entered. @param {History} game */
export function stage(game) {
  const turn = game.entries.findLast(({ counted }) => counted);
  if (!turn?.total) return null;
  const first = game.events.length - turn.events.length;
  const body = chain(turn, first) ?? finalDice(turn, first);
  return body && h("section", { class: "card stage" }, body);
}

/** @param {Entry} turn @param {number} first The index of its first event, which tells its dice from others. */
function finalDice(turn, first) {
  const { before, total } = turn;
  const last = turn.steps().findLast(({ event }) => event.kind === "throw")?.after.thrown;
  return (
    last && [
      heading(named(moverOf(before)), null),
      thrownDice(first, [...last.kept, ...last.dice]),
      h("p", { class: "advised" }, t("page.total", { total })),
    ]
  );
}

/** @param {Entry} turn @param {number} first */
function chain({ events, before, after, total }, first) {
  const throws = events.filter(({ kind }) => kind === "bonus").map(({ values }) => ordered(values));
  const [last, { face, seat }] = [throws.pop(), effect(before.rules, total)];
  if (!last) return null;
  const [earlier, victim] = [throws.flat().filter((die) => die === face), before.living[seat]];
  const hits = last.map((die) => die === face);
  const n = before.points[victim] - after.points[victim];
  return [
    heading(
      t("learn.chain_of", { name: moverOf(before), face }),
      earlier.length > 0 && [t("counter.hits"), " ", handful(earlier)],
    ),
    thrownDice(first + events.length, last, hits),
    h(
      "p",
      { class: "advised" },
      n ? t("learn.loses", { name: before.names[victim], n }) : t("learn.no_hit"),
    ),
  ];
}

/** The latest dice, or else the places where the first will fall. @param {History} game */
export function stageOrTray(game) {
  const { rules, now } = game;
  const places = tray(
    "die",
    t("page.chooser"),
    [],
    () => ({}),
    () => {},
    diceDue(now),
  );
  return stage(game) ?? card(null, throwHeading(rules, now.keeps), places);
}

/** @param {Position} position @param {Dice} keep */
export const keptSum = ({ kept }, keep) =>
  h("p", { id: "kept-sum", ...SPOKEN }, t("learn.kept_sum", { sum: sum([...kept, ...keep]) }));
