// The advisor: tap a throw, see what to keep.

import { awaited } from "../data.js";
import { Refusal, effect, sameRules } from "../logic/rules.js";
import { GOALS, NET, aimAt, turnFor } from "../logic/valuation.js";
import { offline } from "../offline.js";
import {
  NO_GOAL,
  advisor,
  currentBoard,
  freshTurn,
  isOver,
  onward,
  replay,
  scoreOf,
  totalOf,
  withoutBonus,
} from "../state/advisor.js";
import { isBusy, rowOf, setRow } from "../state/board.js";
import { page } from "../state/page.js";
import { chosenRules, settings } from "../state/settings.js";
import { later, say, t, worded } from "../text.js";
import { handful } from "../ui/dice.js";
import { bar, barButton, confirmButton, echo } from "../ui/dock.js";
import { SPOKEN, button, disclosure, h, lead, link, muted, notice } from "../ui/dom.js";
import { consequence, loading, onceUnfolded } from "../ui/phrases.js";
import { faceKeys, totalVerdict, turnPanel } from "../ui/turn-panel.js";

/** @import {History} from "../logic/history.js" */
/** @import {Aim} from "../logic/valuation.js" */
/** @import {Board} from "../state/board.js" */
/** @import {Panel} from "../ui/turn-panel.js" */

// The first advice does without these.
const loadCounter = () => later("entry.js", () => import("../ui/entry.js"));
const loadAmend = () => later("amend.js", () => import("../ui/amend.js"));
const loadGoal = () => awaited("goal.js", () => import("../ui/goal.js"));

/** A turn under way takes the rules of the settings, unless its throws or its score break them. @param {Board} board */
function followRules(board) {
  const [{ game }, rules] = [board, chosenRules()];
  const fits = (scoreOf(game) ?? []).every((points) => points <= rules.start);
  if (totalOf(game) || !fits || sameRules(game.rules, rules)) return board;
  const { base, faces } = rowOf(board);
  try {
    setRow(board, replay(rules, base.events, scoreOf(game)), faces);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return currentBoard();
}

/** @param {History} game @returns {Panel} */
function finished(game) {
  const [{ rules, now }, { points }, total] = [game, game.start, totalOf(game)];
  const { event, before } = game.entries[0].steps()[withoutBonus(game.events).length - 1];
  const dice = [...before.keeps.flat(), ...event.values];
  const { face, seat } = effect(rules, total);
  const n = points[seat] - now.points[seat];
  const outcome = [
    face ? t(n ? "page.took" : "page.took_nothing", { n }) : consequence({ rules, points }, total),
    face && !now.points[seat] && t(now.due === "over" ? "page.you_won" : "page.next_out"),
  ];
  return {
    body: lead(
      h("h2", {}, t("page.turn_over")),
      h("p", { class: "large" }, handful(dice)),
      totalVerdict(total, outcome.filter(Boolean).join(" ")),
    ),
    prompt: t("page.next_turn"),
  };
}

/** @param {Aim} aim */
const aiming = ({ kind, at }) =>
  say(GOALS.includes(kind) ? "page.aiming" : "page.aim", {
    aim: say(`page.aim_${kind}`, { n: at }),
  });

/**
 * What the advice plays for, unless that is points, and the way to change it.
 * @param {Aim} aim @param {boolean} missed @param {(aim: Aim) => void} setGoal
 */
const aimInForce = (aim, missed, setGoal) =>
  aim.kind !== NET.kind &&
  h(
    "div",
    { class: missed ? "aim missed" : "aim" },
    h("p", { id: "aim", ...SPOKEN }, worded(aiming(aim)), missed && [" ", t("page.out_of_reach")]),
    advisor.goal.kind
      ? button("no-goal", "×", () => setGoal(NO_GOAL), { "aria-label": t("page.drop_goal") })
      : link("to-settings", "settings", false, t("page.change_aim")),
  );

/** A score lapses once its turn is over. @param {History} game */
const scoreInForce = (game) => (isOver(game) ? null : scoreOf(game));

/** The button above the advice, which shows the score in force and leads to its screen. @param {History} game */
function scoreButton(game) {
  const inForce = scoreInForce(game);
  const [own, ...others] = game.now.points;
  const label = inForce
    ? t("page.score", { own, others: others.join(", ") })
    : t(advisor.offered.length ? "page.score_again" : "page.give_score");
  function open() {
    advisor.edited = inForce || advisor.offered;
    location.hash = "score";
  }
  return button("score", label, open, inForce ? { class: "given", ...SPOKEN } : { class: "quiet" });
}

/** @param {History} game @param {(goal: Aim) => void} setGoal */
function extras(game, setGoal) {
  const { rules } = onward(game) ?? game;
  const throws = onceUnfolded("log", () => loadAmend()?.throwsSoFar(game.events));
  const score = scoreInForce(game);
  const goals = onceUnfolded("goals", () =>
    loadGoal()?.goalFields(rules, advisor.goal, setGoal, { hasScore: Boolean(score) }),
  );
  /** @param {Event} toggle */
  const ontoggle = ({ target }) => Reflect.get(target ?? {}, "open") || (page.picked = null);
  return h(
    "div",
    { class: "extras" },
    game.events.length > 0 && disclosure({ id: "log", ontoggle }, t("page.correct_die"), throws),
    disclosure("goals", t("page.goal"), goals),
  );
}

/** @param {Board} board @param {Aim} aim @param {boolean} toWin @returns {Panel} */
function panelOf(board, aim, toWin) {
  const { game } = board;
  const { rules, now } = game;
  if (isOver(game)) return finished(game);
  if (!toWin && !now.chainDice) return turnPanel(board, turnFor(rules, aim, scoreOf(game)));
  const counter = loadCounter();
  if (!counter) return { body: loading() };
  const panel = toWin
    ? counter.entryPanel(board, { byTotal: false })
    : counter.chainCard(game, false);
  return {
    ...panel,
    body: [panel.body, toWin && counter.roughness(game)],
    beside: scoreOf(game) && counter.declineButton(board),
  };
}

/** @returns {import("../ui/dom.js").Screen} */
export function screen() {
  const board = followRules(currentBoard());
  const [{ game, draft, act }, { picked }, { goal }] = [board, page, advisor];
  const { rules, now } = onward(game) ?? game;
  const begun = game.events.length > 0 || isBusy(draft);
  // After the first keep a bonus may come, and should not have to wait for the network.
  const counter = game.events.length > 1 || now.chainDice ? loadCounter() : null;
  const hitKeys = now.chainDice > 0 && counter?.hitKeys(board);

  const score = scoreInForce(game);
  const toWin = Boolean(score) && !goal.kind;
  const aim = goal.kind ? aimAt(goal, score) : { ...NET, kind: settings.objective };
  const thrown = goal.kind && !now.total && now.thrown;
  const missed = Boolean(thrown && !turnFor(rules, aim, score).options(thrown)[0].value);
  // With a score, a goal that is missed must still avoid a fatal stop.
  const panel = panelOf(board, missed && !score ? NET : aim, toWin);
  const correction = picked ? loadAmend()?.correction(board, picked) : null;

  /** @param {Aim} goal */
  const setGoal = (goal) =>
    act(() => {
      advisor.goal = aimAt(goal, score);
      return goal.kind ? aiming(advisor.goal) : say("page.did_drop_goal");
    });
  /** @param {string} key What to say of it. */
  const newTurn = (key) => () =>
    act(() => {
      [advisor.turn, page.picked] = [freshTurn(), null];
      return [say(key), score ? say("page.did_drop_score") : ""];
    });
  const leave = now.hits ? "stop_bonus" : "skip_bonus";
  const skip = hitKeys && button("skip", t(`page.${leave}`), newTurn(`page.did_${leave}`));
  const lacksScore = advisor.offered.length > 0 && !scoreOf(game) && game.now.due === "keep";

  return {
    scene: JSON.stringify([game.events, draft.taps]),
    badge: scoreButton(game),
    pinned: !toWin && aimInForce(aim, missed, setGoal),
    content: [
      h("div", { class: "stack" }, panel.body, lacksScore && muted(t("page.no_score"))),
      extras(game, setGoal),
      !begun && offline.copy === "ready" && h("p", { id: "ready" }, t("page.offline_ready")),
    ],
    feedback: [
      !sameRules(rules, chosenRules()) && notice(t("page.turn_keeps_rules")),
      (correction ?? panel).warning,
      picked ? echo(advisor.trail) : echo(advisor.trail, panel.prompt, panel.beside || skip),
    ],
    dock: [
      correction?.keys ?? [hitKeys, faceKeys(board, now.chainDice > 0 && "page.bonus_first")],
      bar(
        board,
        barButton("new-turn", t("page.new_turn"), begun && newTurn("page.did_new_turn"), "Escape"),
        confirmButton(panel),
      ),
    ],
  };
}
