// Playing against the solver, or with the page's dice. Advice stays hidden until it is asked for.

import { diceDue, livingPoints, moverOf } from "../logic/engine.js";
import { grade, judge } from "../logic/review.js";
import { optionFor } from "../logic/valuation.js";
import { isAwaited, toWin } from "../state/tables.js";
import { t } from "../text.js";
import { chooser, handful, marked, marksFor, roll, tray } from "./dice.js";
import { PRIMARY, SPOKEN, button, card, h, muted } from "./dom.js";
import { betterDeclined, chainCard, declineButton, entry } from "./entry.js";
import { costPhrase, loading } from "./phrases.js";
import { reason } from "./reason.js";
import { asTapped, commit, throwHeading } from "./turn-panel.js";
import { verdict } from "./verdict.js";

/** @import {Event, Game, Moment} from "../logic/engine.js" */
/** @import {Position} from "../logic/rules.js" */
/** @import {Saved} from "../state/games.js" */
/** @import {Entering} from "./entry.js" */
/** @import {Draft, Parts, Play} from "./turn-panel.js" */

/** @param {Saved} saved @param {Moment} now */
export const pageThrows = ({ thrown, solver }, now) => thrown || solver.includes(moverOf(now));

/** @param {Saved} saved @param {Entering} state @param {Play} play @returns {Parts} */
export function sparring(saved, state, play) {
  const [{ game }, { draft }] = [saved, state];
  const { rules, now } = game;
  /** @type {Play} */
  const done = (event) => commit(draft, play, event);
  if (saved.solver.includes(moverOf(now))) {
    return isAwaited(rules, livingPoints(now)) ? { body: loading() } : solversStep(game, done);
  }
  /** The tutor stops an error once. Doing it again plays it. @type {Play} */
  const tutored = (event) => {
    const decision = saved.tutor && judge(toWin(rules, livingPoints(now)), event, now);
    const errs = decision && grade("win", decision.cost) !== "slip";
    if (errs && draft.aside !== "warned") draft.aside = "warned";
    else done(event);
  };
  if (now.due === "keep" && now.thrown) return choose(game, now.thrown, draft, tutored);
  if (!saved.thrown) return entry(game, state, play);
  const advised = draft.aside === "warned";
  return {
    body: beforeThrow(game, advised),
    confirm: [declineButton(game, false, tutored), throwButton(game, tutored)],
  };
}

/** @param {Game} game @param {boolean} advised */
function beforeThrow(game, advised) {
  const { rules, now } = game;
  if (now.chainDice) return chainCard(game, advised);
  const places = tray(
    "die",
    t("page.chooser"),
    [],
    () => ({}),
    () => {},
    diceDue(rules, now),
  );
  return card(null, throwHeading(rules, now.keeps), places);
}

/** The dice are stored as they fall, so a reload shows the same ones. @param {Game} game @param {Play} play */
function throwButton({ rules, now }, play) {
  const [kind, n] = [now.chainDice ? "bonus" : "throw", diceDue(rules, now)];
  return button("throw", t("counter.throw", { n }), () => play({ kind, values: roll(n) }), PRIMARY);
}

/** @param {Game} game @param {Play} play @returns {Parts} */
function solversStep(game, play) {
  const { rules, now } = game;
  const name = moverOf(now);
  /** @param {Event} event */
  const next = (event) => button("next", t("learn.next"), () => play(event), PRIMARY);
  if (now.due === "keep" && now.thrown) {
    const turn = toWin(rules, livingPoints(now));
    const [best, runnerUp] = turn.options(now.thrown);
    const why = reason("win", best, runnerUp, turn.rough);
    const body = card(
      null,
      throwHeading(rules, now.keeps),
      h("p", { class: "large" }, handful(now.thrown.dice, marksFor(now.thrown.dice, best.keep))),
      h("p", { class: "keeps", ...SPOKEN }, t("counter.solver_keeps", { name, keep: best.keep })),
      h("p", { class: "why" }, t("counter.in_its_place", { why })),
    );
    return { body, confirm: next({ kind: "keep", values: best.keep }) };
  }
  const body = beforeThrow(game, false);
  return {
    body,
    confirm: betterDeclined(game) ? next({ kind: "pass", values: [] }) : throwButton(game, play),
  };
}

/** @param {Game} game @param {Position} position @param {Draft} draft @param {Play} play @returns {Parts} */
function choose({ rules, now }, position, draft, play) {
  const turn = toWin(rules, livingPoints(now));
  const [dice, options] = [asTapped(draft, position), turn.options(position)];
  const marks = draft.marks ?? dice.map(() => false);
  const [own, warned] = [optionFor(options, marked(dice, marks)), draft.aside === "warned"];
  const warning =
    own &&
    warned &&
    t(`counter.tutor_${grade("win", own.cost)}`, { cost: costPhrase("win", own.cost) });
  const hint = () =>
    Object.assign(draft, { aside: "hint", marks: own ? marks : marksFor(dice, options[0].keep) });
  const confirm = () => own && play({ kind: "keep", values: own.keep });
  return {
    body: card(
      null,
      throwHeading(rules, now.keeps),
      chooser(dice, marks, (chosen) =>
        Object.assign(draft, { marks: chosen }, warned && { aside: "" }),
      ),
      draft.aside === "hint" ? verdict(turn, position, options, own) : muted(t("learn.choose")),
    ),
    keys: warning && h("p", { class: "priced", ...SPOKEN }, warning),
    confirm: [
      button("hint", t("counter.hint"), hint, { disabled: draft.aside === "hint" }),
      button("confirm", t(warned ? "counter.anyway" : "page.confirm"), confirm, {
        ...PRIMARY,
        disabled: !own,
      }),
    ],
  };
}
