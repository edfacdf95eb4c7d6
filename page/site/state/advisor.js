// The advisor's turn: a game of one turn, between players who have no names.

import { betweenTurns } from "../logic/engine.js";
import { newGame } from "../logic/history.js";
import { aimAt } from "../logic/valuation.js";
import { say } from "../text.js";
import { freshDraft, lastTap, makeBoard } from "./board.js";
import { page } from "./page.js";
import { remembered } from "./session.js";
import { chosenRules } from "./settings.js";
import { freshTrail, undoable } from "./undo.js";

/** @import {Event} from "../logic/engine.js" */
/** @import {History} from "../logic/history.js" */
/** @import {Rules} from "../logic/rules.js" */

export const NO_GOAL = { kind: "", at: 0 };
/** With no score, the turn is played with so many points that nobody can be put out. */
const PLENTY = 1e6;

export const freshTurn = () => ({
  rules: chosenRules(),
  /** @type {number[] | null} The score as the turn began, the player's points first. */
  points: null,
  events: /** @type {Event[]} */ ([]),
  draft: freshDraft(),
});

export const advisor = remembered("advisor", {
  /** @type {ReturnType<typeof freshTurn> | null} */
  turn: null,
  goal: NO_GOAL,
  /** @type {number[]} The last score, as its turn left it. It is offered again, but never used unasked. */
  offered: [],
  /** @type {number[]} What the score's screen shows, until it is used. */
  edited: [],
  trail: freshTrail(),
});

/** @param {Rules} rules @param {Event[]} events @param {number[] | null} [score] */
export function replay(rules, events, score) {
  const points = score ?? [PLENTY, PLENTY];
  const names = points.map(() => "");
  return newGame(rules, names, points).play(...events);
}

/** @param {History} game */
export const scoreOf = ({ start: { points } }) => (points[0] < PLENTY ? points : null);
/** @param {History} game */
export const totalOf = ({ entries }) => entries[0]?.total ?? 0;
/** @param {History} game */
export const isOver = ({ events, now }) => events.length > 0 && betweenTurns(now);

/** @param {Event[]} events */
export const withoutBonus = (events) =>
  events.filter(({ kind }) => kind === "throw" || kind === "keep");

/** Once a turn is over, the next face starts another, with no score. @param {History} game */
export const onward = (game) =>
  game.now.chainDice ? null : isOver(game) ? replay(chosenRules(), []) : game;

export function currentBoard() {
  const turn = (advisor.turn ??= freshTurn());
  /** @param {History} game */
  function adopt(game) {
    const { rules, events, now } = game;
    Object.assign(turn, { rules, events, points: scoreOf(game) });
    page.picked = null;
    const playsOn = now.points[0] > 0 && now.due !== "over";
    if (turn.points) advisor.offered = playsOn ? now.points.filter(Boolean) : [];
    // A goal outlasts the score, and then names the points that it last had from it.
    if (turn.points) advisor.goal = aimAt(advisor.goal, advisor.offered);
    if (events.at(-1)?.doubted) return say("page.twice");
    return now.total && !now.hits ? say("page.did_total", { n: now.total }) : "";
  }
  const game = replay(turn.rules, turn.events, turn.points);
  const parts = { game, draft: turn.draft, adopt, onward };
  const actions = undoable(advisor.trail, {
    save: () => ({ turn: advisor.turn, goal: advisor.goal, offered: advisor.offered }),
    restore: (saved) => [Object.assign(advisor, saved), (page.picked = null)],
    takeBack: lastTap(parts),
  });
  return makeBoard(parts, actions);
}
