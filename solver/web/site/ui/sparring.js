// Playing against the solver, or with the page's dice. Advice stays hidden until it is asked for.

import { diceDue, livingPoints, moverOf } from "../logic/engine.js";
import { grade, judge } from "../logic/review.js";
import { Refusal } from "../logic/rules.js";
import { eventPhrase, freshDraft } from "../state/board.js";
import { isAwaited, toWin } from "../state/tables.js";
import { t } from "../text.js";
import { betterDeclined, bonusAdvice, chainCard, declineButton, isChoosing } from "./bonus.js";
import { marksFor, roll, tray } from "./dice.js";
import { notTwice } from "./dock.js";
import { SPOKEN, button, card, disclosure, h, muted, notice } from "./dom.js";
import { entryPanel } from "./entry.js";
import { costPhrase, loading } from "./phrases.js";
import { reason } from "./reason.js";
import { stage, thrownDice } from "./stage.js";
import { keepChooser, price, throwHeading } from "./turn-panel.js";
import { verdict } from "./verdict.js";

/** @import {Event, Game} from "../logic/engine.js" */
/** @import {Position} from "../logic/rules.js" */
/** @import {Board} from "../state/board.js" */
/** @import {Table} from "../state/games.js" */
/** @import {Entering} from "./entry.js" */
/** @import {Panel} from "./turn-panel.js" */

/** @param {Game} game */
const turnOf = ({ rules, now }) => toWin(rules, livingPoints(now));

/** @param {Game} game @returns {Event} */
const throwFor = ({ rules, now }) => ({
  kind: now.chainDice ? "bonus" : "throw",
  values: roll(diceDue(rules, now)),
});

/** Dice that the page has thrown stand, so Undo goes back no further. @param {Board} board */
const forgetPast = ({ trail }) => (trail.past.length = 0);

/**
 * A board on which the page throws the dice: a keep throws the rest at once.
 * @template {Board} B @param {B} board @returns {B}
 */
export function withPageDice(board) {
  const { game, draft, act, adopt } = board;
  /** @type {Board["play"]} */
  function play(event) {
    const played = game.upTo().play(event);
    if (played.now.due === "throw") played.play(throwFor(played));
    act(() => {
      const settled = adopt(played);
      Object.assign(draft, freshDraft());
      return settled || eventPhrase(event);
    });
    if (["throw", "bonus"].includes(played.events.at(-1)?.kind ?? "")) forgetPast(board);
  }
  return { ...board, play };
}

/** The decision that an event makes, if it is worse than a slip. @param {Game} game @param {Event} event */
function errorIn(game, event) {
  const decision = judge(turnOf(game), event, game.now);
  return decision && grade("win", decision.cost) !== "slip" ? decision : null;
}

/**
 * A board on which an error or a blunder is held back, until the player insists.
 * @template {Board} B @param {B} board @returns {B}
 */
export function tutored(board) {
  const { game, draft, play } = board;
  /** @type {Board["play"]} */
  const checked = (event, tapped) => {
    if (!errorIn(game, event)) play(event, tapped);
    else if (draft.stopped?.kind === event.kind) throw new Refusal("learn.tutor_waits");
    else draft.stopped = event;
  };
  return { ...board, play: checked };
}

/** @param {Board} board Without its tutor. */
export function tutorsWarning(board) {
  const [{ game, play }, { stopped }] = [board, board.draft];
  const decision = stopped && errorIn(game, stopped);
  if (!decision) return null;
  const insist = () => {
    play(stopped);
    if (stopped.kind === "bonus") forgetPast(board);
  };
  return notice(
    t(`learn.tutor_${grade("win", decision.cost)}`, { cost: costPhrase("win", decision.cost) }),
    button("anyway", t("learn.anyway"), insist),
  );
}

/** @param {Board} board @param {Entering} state @param {Table} table @returns {Panel} */
export function sparring(board, state, { solver, thrown }) {
  const { game, draft } = board;
  const { rules, now } = game;
  if (solver.includes(moverOf(now))) {
    return isAwaited(rules, livingPoints(now)) ? { body: loading() } : solversTurn(board, solver);
  }
  if (now.due === "keep" && now.thrown) return choose(board, now.thrown);
  const hint =
    isChoosing(game) &&
    (draft.aside === "hint" ? muted(bonusAdvice(turnOf(game), now.total)) : hintButton(board));
  if (!thrown) {
    const panel = now.chainDice ? chainCard(game, false) : entryPanel(board, state);
    const shown = now.due === "turn" && !draft.taps.length && stage(game);
    return { ...panel, body: [shown || panel.body, hint], beside: declineButton(board) };
  }
  const next = () => {
    board.play(throwFor(game));
    if (!draft.stopped) forgetPast(board);
  };
  return {
    body: [stage(game) ?? emptyTable(game), hint],
    beside: declineButton(board),
    next: isChoosing(game) ? notTwice(next) : next,
  };
}

/** @param {Game} game */
function emptyTable({ rules, now }) {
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

/** A keep that the player has marked stays, and is priced. @param {Board} board */
const hintButton = ({ draft, act }) =>
  button(
    "hint",
    t("learn.hint"),
    () =>
      act(() => {
        const marks = draft.marks?.includes(true) ? draft.marks : null;
        Object.assign(draft, { aside: "hint", stopped: undefined, marks });
        return t("learn.did_hint");
      }),
    { class: "quiet" },
  );

/** @param {Board} board @param {Position} position @returns {Panel} */
function choose(board, position) {
  const [{ game, draft }, turn] = [board, turnOf(board.game)];
  const [options, hinted] = [turn.options(position), draft.aside === "hint"];
  const { own, dice, confirm } = keepChooser(
    board,
    options,
    position,
    hinted ? options[0].keep : [],
  );
  return {
    body: h(
      "section",
      { id: `fallen-${game.events.length}`, class: "card choosing" },
      throwHeading(game.rules, game.now.keeps),
      dice,
      hinted
        ? verdict(turn, position, options, own)
        : [muted(t("learn.choose")), hintButton(board)],
    ),
    warning: hinted && price(turn, own),
    confirm,
  };
}

/** The solver's next choice, and the throw that follows it if its turn goes on. @param {Game} game Played on. */
function playSolversStep(game) {
  const { due, thrown } = game.now;
  if (betterDeclined(game)) return game.play({ kind: "pass", values: [] });
  if (due !== "keep" || !thrown) return game.play(throwFor(game));
  game.play({ kind: "keep", values: turnOf(game).options(thrown)[0].keep });
  return game.now.due === "throw" ? game.play(throwFor(game)) : game;
}

/** @param {Board} board @param {string[]} solver @returns {Panel} */
function solversTurn(board, solver) {
  const { game, draft, act, adopt } = board;
  const { now } = game;
  /** @param {Game} played */
  function show(played) {
    act(() => {
      const said = adopt(played);
      Object.assign(draft, freshDraft());
      return said || t("learn.did_throw", { name: moverOf(now) });
    });
    forgetPast(board);
  }
  function skip() {
    const played = game.upTo();
    while (played.now.due !== "over") playSolversStep(played);
    show(played);
  }
  const alone = now.living.every((seat) => solver.includes(now.names[seat]));
  return {
    body:
      now.due === "keep" && now.thrown
        ? solversKeep(game, now.thrown)
        : (stage(game) ?? emptyTable(game)),
    beside: alone && button("skip", t("learn.skip"), skip),
    next: () => show(playSolversStep(game.upTo())),
  };
}

/** @param {Game} game @param {Position} position */
function solversKeep(game, position) {
  const [{ rules, now, events }, turn] = [game, turnOf(game)];
  const [best] = turn.options(position);
  const keeps = t("learn.solver_keeps", { name: moverOf(now), keep: best.keep });
  return h(
    "section",
    { class: "card stage" },
    throwHeading(rules, now.keeps),
    thrownDice(events.length, position.dice, marksFor(position.dice, best.keep)),
    h("p", { class: "keeps", ...SPOKEN }, keeps),
    disclosure("why", t("page.why"), reason(turn, position)),
  );
}
