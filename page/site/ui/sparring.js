// Playing against the solver, or with the page's dice. Advice stays hidden until it is asked for.

import { diceDue, livingPoints, moverOf } from "../logic/engine.js";
import { grade, judge } from "../logic/review.js";
import { Refusal } from "../logic/rules.js";
import { clearDraft, eventPhrase } from "../state/board.js";
import { remembered } from "../state/session.js";
import { isAwaited, turnOf } from "../state/tables.js";
import { say, t } from "../text.js";
import { betterDeclined, bonusAdvice, chainCard, declineButton, isChoosing } from "./bonus.js";
import { marksFor, roll } from "./dice.js";
import { confirmButton } from "./dock.js";
import { PRIMARY, SPOKEN, button, h, notice } from "./dom.js";
import { entryPanel } from "./entry.js";
import { costPhrase, loading } from "./phrases.js";
import { announced } from "./question.js";
import { reason } from "./reason.js";
import { keptSum, stage, stageOrTray, thrownDice } from "./stage.js";
import { keepChooser, price, throwHeading } from "./turn-panel.js";
import { keepVerdict, why } from "./verdict.js";

/** @import {Event} from "../logic/engine.js" */
/** @import {History} from "../logic/history.js" */
/** @import {Position} from "../logic/rules.js" */
/** @import {Board} from "../state/board.js" */
/** @import {Setup} from "../state/games.js" */
/** @import {Action} from "./dom.js" */
/** @import {Entering} from "./entry.js" */
/** @import {Panel} from "./turn-panel.js" */

/**
 * Two keys, so that a doubled Confirm does not start a bonus.
 * @param {Action} start @param {Panel} panel
 */
const ownKeys = (start, panel = {}, label = "counter.throw") => [
  button("next", t(label), start, PRIMARY),
  confirmButton(panel),
];

/** @param {Board} board @param {Entering} state @param {Setup} setup @returns {Panel} */
export function sparring(board, state, setup) {
  const { game, draft } = board;
  const { rules, now } = game;
  if (setup.solver.includes(moverOf(now))) {
    if (isAwaited(rules, livingPoints(now))) return { body: loading(), keys: ownKeys(null) };
    return solversTurn(board, setup);
  }
  if (now.due === "keep" && now.thrown) {
    const panel = choose(board, now.thrown);
    return { ...panel, keys: ownKeys(null, panel) };
  }
  const hint = isChoosing(game) && draft.aside === "hint" && bonusAdvice(game);
  const beside = isChoosing(game) && [declineButton(board), hintButton(board)];
  const warning = hint && notice(hint);
  if (!setup.thrown) {
    const panel = now.chainDice ? chainCard(game, false) : entryPanel(board, state);
    const shown = now.due === "turn" && !draft.taps.length && stage(game);
    return {
      ...panel,
      body: shown || panel.body,
      warning: warning || panel.warning,
      beside,
      keys: ownKeys(null, panel),
    };
  }
  const throwDice = () => board.play(throwFor(game));
  const label = isChoosing(game) ? "learn.throw_bonus" : "counter.throw";
  return {
    body: stageOrTray(game),
    warning,
    beside,
    keys:
      now.chainDice && !isChoosing(game) ? autoplayKeys(throwDice) : ownKeys(throwDice, {}, label),
  };
}

/** A keep that the player has marked stays, and is priced. @param {Board} board */
function hintButton({ draft, act }) {
  function reveal() {
    if (!draft.marks?.includes(true)) draft.marks = null;
    draft.aside = "hint";
    draft.stopped = undefined;
    return say("learn.did_hint");
  }
  return button("hint", t("learn.hint"), draft.aside !== "hint" && (() => act(reveal)));
}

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
    body: [
      h(
        "section",
        { id: `fallen-${game.events.length}`, class: "card lead choosing" },
        throwHeading(game.rules, game.now.keeps),
        dice,
        !own && announced(position),
        hinted && keepVerdict(turn, position, options[0]),
      ),
      keptSum(position, own?.keep ?? []),
      hinted && why(turn, position, options, own),
    ],
    beside: hintButton(board),
    warning: hinted && price(turn, own),
    prompt: t("learn.choose"),
    confirm,
    leadsTo: own && t(own.keep.length < position.dice.length ? "learn.to_throw" : "learn.to_stop"),
  };
}

/** @param {History} game @returns {Event} */
function solversMove(game) {
  const { due, thrown } = game.now;
  if (betterDeclined(game)) return { kind: "pass", values: [] };
  if (due !== "keep" || !thrown) return throwFor(game);
  return { kind: "keep", values: turnOf(game).options(thrown)[0].keep };
}

/** @param {Board} board @param {Setup} setup @returns {Panel} */
function solversTurn(board, { solver, thrown }) {
  const { game } = board;
  const { now } = game;
  const step = () => withPageDice(board).play(solversMove(game));
  function skip() {
    const played = game.copy();
    while (played.now.due !== "over") playAndThrow(played, solversMove(played));
    moveOn(board, played, played.events[played.events.length - 1]);
  }
  const alone = now.living.every((seat) => solver.includes(now.names[seat]));
  // Undo cannot go back past the solver's first throw, so the solver waits after a turn entered by hand.
  const waits = !thrown && now.due === "turn";
  return {
    body: now.due === "keep" && now.thrown ? solversKeep(game, now.thrown) : stageOrTray(game),
    beside: alone && button("skip", t("learn.skip"), skip),
    keys: waits ? ownKeys(step) : autoplayKeys(step),
  };
}

/** @param {History} game @param {Position} position */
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
    keptSum(position, best.keep),
    autoplay.paused && h("p", { class: "why" }, reason(turn, position)),
  );
}

/** @param {History} game @returns {Event} */
const throwFor = ({ now }) => ({
  kind: now.chainDice ? "bonus" : "throw",
  values: roll(diceDue(now)),
});

/** A keep throws the rest at once. @param {History} game Played on. @param {Event} event */
function playAndThrow(game, event) {
  game.play(event);
  return game.now.due === "throw" ? game.play(throwFor(game)) : game;
}

/** @param {Board} board @param {History} played @param {Event} event What the echo tells, if nothing is settled. */
function moveOn({ draft, trail, act, adopt }, played, event) {
  act(() => {
    const settled = adopt(played);
    clearDraft(draft);
    return settled || eventPhrase(event);
  });
  // Dice that the page has thrown stand, so Undo goes back no further.
  const { kind } = played.events[played.events.length - 1];
  if (kind === "throw" || kind === "bonus") trail.past.length = 0;
}

/** A board on which the page throws the dice. @template {Board} B @param {B} board @returns {B} */
export const withPageDice = (board) => ({
  ...board,
  /** @param {Event} event */
  play: (event) => moveOn(board, playAndThrow(board.game.copy(), event), event),
});

const autoplay = remembered("autoplay", { paused: false });

/**
 * What needs no choice from a player goes on by itself, a step at a time, until it is paused. Each
 * step follows the animation of the bar across Pause, so nothing is played while that key is hidden.
 * @param {() => void} step
 */
function autoplayKeys(step) {
  const { paused } = autoplay;
  const toggle = () => (autoplay.paused = !paused);
  const clock = { ...PRIMARY, class: "primary clock", onanimationiteration: step };
  return [
    button("next", t(paused ? "learn.play_on" : "learn.pause"), toggle, paused ? PRIMARY : clock),
    button("confirm", t("learn.one_step"), paused && step, PRIMARY),
  ];
}

/** The decision that an event makes, if it is worse than a slip. @param {History} game @param {Event} event */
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
  const checked = (event) => {
    if (!errorIn(game, event)) play(event);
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
  return notice(
    t(`learn.tutor_${grade("win", decision.cost)}`, { cost: costPhrase("win", decision.cost) }),
    button("anyway", t("learn.anyway"), () => play(stopped)),
  );
}
