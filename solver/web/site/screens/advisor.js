// The advisor: tap a throw, see what to keep.

import { Game } from "../logic/engine.js";
import { Refusal, sameRules } from "../logic/rules.js";
import { NET, turnFor } from "../logic/valuation.js";
import { offline } from "../offline.js";
import { freshDraft, isBusy, lastTap, makeBoard, rowOf, setRow } from "../state/board.js";
import { page } from "../state/page.js";
import { remembered } from "../state/session.js";
import { chosenRules, settings } from "../state/settings.js";
import { freshTrail, undoable } from "../state/undo.js";
import { say, t, worded } from "../text.js";
import { changeable, handful, marked, marksFor, tray } from "../ui/dice.js";
import { bar, barButton, confirmButton, echo } from "../ui/dock.js";
import { SPOKEN, button, card, disclosure, h, link, muted, notice } from "../ui/dom.js";
import { faceKeys, keypad } from "../ui/faces.js";
import { goalFields } from "../ui/goal.js";
import { consequence } from "../ui/phrases.js";
import { totalVerdict, turnPanel, whichFace } from "../ui/turn-panel.js";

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
  goal: NO_GOAL,
  trail: freshTrail(),
});

/** @param {Rules} rules @param {Event[]} events */
const replay = (rules, events) => new Game(rules, ["", ""]).play(...events);

/** Once a turn is over, the next face starts another. @param {Game} game */
const onward = (game) => (game.now.total ? replay(chosenRules(), []) : game);

function currentBoard() {
  const turn = (state.turn ??= freshTurn());
  /** @param {Game} game */
  const adopt = ({ rules, events, now }) => {
    [turn.rules, turn.events, page.picked] = [rules, events, null];
    return now.total ? say("page.did_total", { n: now.total }) : "";
  };
  const parts = { game: replay(turn.rules, turn.events), draft: turn.draft, adopt, onward };
  const actions = undoable(state.trail, {
    save: () => ({ turn: state.turn, goal: state.goal }),
    restore: (saved) => ([state.turn, state.goal, page.picked] = [saved.turn, saved.goal, null]),
    takeBack: lastTap(parts),
  });
  return makeBoard(parts, actions);
}

/** A turn under way takes the rules of the settings, unless its throws break them. @param {Board} board */
function followRules(board) {
  if (board.game.now.total || sameRules(board.game.rules, chosenRules())) return board;
  const { base, faces } = rowOf(board);
  try {
    setRow(board, replay(chosenRules(), base.events), faces);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return currentBoard();
}

/** A die that was kept stays kept, so the later throws still fit. @param {Board} board @param {number[]} picked @param {number} face */
function changeDie({ game, adopt }, [index, die], face) {
  const events = structuredClone(game.events);
  const [thrown, keep] = events.slice(index);
  const [old, marks] = [thrown.values[die], keep && marksFor(thrown.values, keep.values)];
  thrown.values[die] = face;
  if (keep) keep.values = marked(thrown.values, marks);
  adopt(replay(game.rules, events));
  return say("page.did_replace", { old, face });
}

/** Every throw so far, each die a button that corrects it. @param {Event[]} events */
function throwsSoFar(events) {
  const rows = events.flatMap(({ kind, values }, index) => {
    if (kind !== "throw") return [];
    const marks = marksFor(values, events[index + 1]?.values ?? values);
    /** @param {number} die */
    const isPicked = (die) => page.picked?.join() === `${index},${die}`;
    return tray(
      `thrown-${index / 2}`,
      t("page.throw_number", { throw: index / 2 + 1 }),
      values,
      (die) => ({
        ...changeable(values[die], isPicked(die)),
        class: marks[die] ? "slot" : "slot faint",
      }),
      (die) => (page.picked = isPicked(die) ? null : [index, die]),
    );
  });
  /** @param {globalThis.Event} toggle */
  const ontoggle = ({ target }) => Reflect.get(target ?? {}, "open") || (page.picked = null);
  const how = muted(t("page.tap_wrong_die"));
  return rows.length > 0 && disclosure({ id: "log", ontoggle }, t("page.correct_die"), how, rows);
}

/** @param {Game} game */
function finished({ rules, now, events, moments }) {
  const dice = [...moments[events.length - 1].keeps.flat(), ...events[events.length - 1].values];
  return card(
    t("page.turn_over"),
    h("p", { class: "large" }, handful(dice)),
    totalVerdict(now.total, consequence(rules, now.total)),
  );
}

/** @param {Aim} aim */
const aiming = ({ kind, at }) => say("page.aiming", { aim: say(`page.aim_${kind}`, { n: at }) });

/**
 * What the advice plays for, unless that is the usual, and the way to change it.
 * @param {Aim} aim @param {boolean} missed @param {(aim: Aim) => void} setGoal
 */
const aimInForce = (aim, missed, setGoal) =>
  aim.kind !== NET.kind &&
  h(
    "div",
    { class: missed ? "aim missed" : "aim" },
    h("p", { id: "aim", ...SPOKEN }, worded(aiming(aim)), missed && [" ", t("page.out_of_reach")]),
    state.goal.kind
      ? button("no-goal", "×", () => setGoal(NO_GOAL), { "aria-label": t("page.drop_goal") })
      : link("to-settings", "settings", false, t("page.change_aim")),
  );

/** @returns {import("../ui/dom.js").Screen} */
export function screen() {
  const board = followRules(currentBoard());
  const [{ game, draft, act }, { picked }] = [board, page];
  const { rules, now } = onward(game);
  const begun = game.events.length > 0 || isBusy(draft);

  const aim = state.goal.kind ? state.goal : { ...NET, kind: settings.objective };
  const thrown = state.goal.kind && now.thrown;
  const missed = Boolean(thrown && !turnFor(rules, aim).options(thrown)[0].value);
  /** @type {import("../ui/turn-panel.js").Panel} */
  const panel =
    game.now.total && !isBusy(draft)
      ? { body: finished(game), prompt: t("page.next_turn") }
      : turnPanel(board, turnFor(rules, missed ? NET : aim));

  /** @param {Aim} goal */
  const setGoal = (goal) =>
    act(() => {
      state.goal = goal;
      return goal.kind ? aiming(goal) : say("page.did_drop_goal");
    });
  const newTurn = () =>
    act(() => {
      [state.turn, page.picked] = [freshTurn(), null];
      return say("page.did_new_turn");
    });

  return {
    scene: JSON.stringify([game.events, draft.taps]),
    badge: !begun && offline.copy === "ready" && h("p", { id: "ready" }, t("page.offline_ready")),
    pinned: aimInForce(aim, missed, setGoal),
    content: [
      panel.body,
      h(
        "div",
        { class: "extras" },
        throwsSoFar(game.events),
        disclosure("goals", t("page.choose_goal"), goalFields(rules, state.goal, setGoal)),
      ),
    ],
    feedback: [
      !sameRules(rules, chosenRules()) && notice(t("page.turn_keeps_rules")),
      picked ? whichFace(() => (page.picked = null)) : panel.warning,
      echo(state.trail, !picked && panel.prompt),
    ],
    dock: [
      picked ? keypad((face) => act(() => changeDie(board, picked, face))) : faceKeys(board),
      bar(
        board,
        barButton("new-turn", t("page.new_turn"), begun && newTurn, "Escape"),
        confirmButton(panel.confirm, panel.leadsTo, panel.idle),
      ),
    ],
  };
}
