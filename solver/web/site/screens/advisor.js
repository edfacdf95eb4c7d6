// The advisor: tap a throw, see what to keep.

import { Game, diceDue } from "../logic/engine.js";
import { Refusal, sameRules } from "../logic/rules.js";
import { NET, turnFor } from "../logic/valuation.js";
import { offline } from "../offline.js";
import { freshDraft, isBusy, lastTap, makeBoard } from "../state/board.js";
import { remembered } from "../state/session.js";
import { chosenRules, settings } from "../state/settings.js";
import { freshTrail, undoable } from "../state/undo.js";
import { t } from "../text.js";
import { changeable, handful, marked, marksFor, tray } from "../ui/dice.js";
import { bar, barButton, confirmButton, echo } from "../ui/dock.js";
import { SPOKEN, button, card, disclosure, h, muted, notice } from "../ui/dom.js";
import { faceKeys, keypad, surplusNotice } from "../ui/faces.js";
import { goalFields } from "../ui/goal.js";
import { aimPhrase, consequence } from "../ui/phrases.js";
import { turnPanel } from "../ui/turn-panel.js";

/** @import {Event} from "../logic/engine.js" */
/** @import {Rules} from "../logic/rules.js" */
/** @import {Aim} from "../logic/valuation.js" */
/** @import {Board} from "../state/board.js" */

const NO_GOAL = { kind: "", at: 0 };

const freshTurn = () => ({
  rules: chosenRules(),
  events: /** @type {Event[]} */ ([]),
  draft: freshDraft(),
});

const state = remembered("advisor", {
  /** @type {ReturnType<typeof freshTurn> | null} */
  turn: null,
  /** @type {number[] | null} The event and the die that the next face replaces. */
  picked: null,
  goal: NO_GOAL,
  trail: freshTrail(),
});

/** @param {Rules} rules @param {Event[]} events */
const replay = (rules, events) => new Game(rules, ["", ""]).play(...events);

/** The turn under the rules of the settings, unless its throws break them. */
function currentTurn() {
  const turn = (state.turn ??= freshTurn());
  if (sameRules(turn.rules, chosenRules())) return turn;
  try {
    turn.rules = replay(chosenRules(), turn.events).rules;
    turn.draft.marks = null;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return turn;
}

/** Once a turn is over, the next throw starts another. @param {ReturnType<typeof freshTurn>} turn */
function boardOf(turn) {
  const game = replay(turn.rules, turn.events);
  /** @param {Game} next */
  const adopt = ({ events, now }) => {
    [turn.events, state.picked] = [events, null];
    return now.total ? t("page.did_total", { n: now.total }) : "";
  };
  const parts = { game, draft: turn.draft, adopt };
  const actions = undoable(state.trail, {
    save: () => ({ turn: state.turn, goal: state.goal }),
    restore: (saved) => Object.assign(state, saved, { picked: null }),
    takeBack: lastTap(parts),
  });
  return makeBoard(parts, actions, game.now.total ? game.upTo(0) : game);
}

/** A die that was kept stays kept, so the later throws still fit. @param {Board} board @param {number[]} picked @param {number} face */
function changeDie({ game, draft, adopt }, [index, die], face) {
  const events = structuredClone(game.events);
  const [thrown, keep] = events.slice(index);
  const [old, marks] = [thrown.values[die], keep && marksFor(thrown.values, keep.values)];
  thrown.values[die] = face;
  if (keep) keep.values = marked(thrown.values, marks);
  adopt(replay(game.rules, events));
  draft.marks = null;
  return t("page.did_replace", { old, face });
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
  return rows.length > 0 && disclosure("log", t("page.correct_die"), rows);
}

/** @param {Game} game */
function finished({ rules, now, events, moments }) {
  const dice = [...moments[events.length - 1].keeps.flat(), ...events[events.length - 1].values];
  return card(
    t("page.turn_over"),
    h("p", { class: "large" }, handful(dice)),
    h(
      "div",
      { class: "verdict", ...SPOKEN },
      h("p", { class: "advised" }, t("page.total", { total: now.total })),
      h("p", {}, consequence(rules, now.total)),
    ),
  );
}

/** What the advice plays for, unless that is the usual. @param {Aim} aim @param {(aim: Aim) => void} setGoal */
const aimInForce = (aim, setGoal) =>
  aim.kind !== NET.kind &&
  h(
    "div",
    { class: "aim" },
    h("p", { id: "aim", ...SPOKEN }, t("page.aiming", { aim: aimPhrase(aim) })),
    state.goal.kind &&
      button("no-goal", "×", () => setGoal(NO_GOAL), { "aria-label": t("page.drop_goal") }),
  );

/** @returns {import("../ui/dom.js").Screen} */
export function screen() {
  const board = boardOf(currentTurn());
  const [{ game, draft, act }, { picked }] = [board, state];
  const [{ rules, events }, over] = [game, game.now.total > 0];
  const now = over ? game.moments[0] : game.now;
  const begun = events.length > 0 || isBusy(draft);

  const aim = state.goal.kind ? state.goal : { ...NET, kind: settings.objective };
  const missed = state.goal.kind && now.thrown && !turnFor(rules, aim).options(now.thrown)[0].value;
  const panel =
    over && !isBusy(draft)
      ? { body: finished(game) }
      : turnPanel(board, turnFor(rules, missed ? NET : aim), now);

  /** @param {Aim} goal */
  const setGoal = (goal) =>
    act(() => {
      [state.goal, draft.marks] = [goal, null];
      return goal.kind ? t("page.aiming", { aim: aimPhrase(goal) }) : t("page.did_drop_goal");
    });
  const newTurn = () =>
    act(() => {
      Object.assign(state, { turn: freshTurn(), picked: null });
      return t("page.did_new_turn");
    });

  return {
    scene: JSON.stringify([events, draft.taps]),
    badge: !begun && offline.copy === "ready" && h("p", { id: "ready" }, t("page.offline_ready")),
    pinned: aimInForce(aim, setGoal),
    content: [
      panel.body,
      over && isBusy(draft) && muted(t("page.last_turn", { total: game.now.total })),
      h(
        "div",
        { class: "extras" },
        throwsSoFar(events),
        disclosure("goals", t("page.choose_goal"), goalFields(rules, state.goal, setGoal)),
      ),
    ],
    feedback: [
      !sameRules(rules, chosenRules()) && notice(t("page.turn_keeps_rules")),
      missed && notice(t("page.out_of_reach")),
      picked ? notice(t("page.which_face")) : (surplusNotice(board) ?? panel.warning),
      echo(state.trail),
    ],
    dock: [
      picked
        ? keypad((face) => act(() => changeDie(board, picked, face)))
        : faceKeys(board, now.due === "keep" ? 0 : diceDue(rules, now), "page.confirm_first"),
      bar(
        board,
        barButton("new-turn", t("page.new_turn"), begun && newTurn, "Escape"),
        confirmButton(panel.confirm),
      ),
    ],
  };
}
