// The counter: the score of a game, with advice that follows it.

import { erasesIdleSites } from "../device.js";
import { notCounted } from "../logic/corrections.js";
import { betweenTurns, moverOf } from "../logic/engine.js";
import { newGame } from "../logic/history.js";
import { mayBeSeveral } from "../logic/names.js";
import { sameRules } from "../logic/rules.js";
import { outcome, status } from "../narration.js";
import { begin, counter, counterBoard, current } from "../state/current.js";
import { page } from "../state/page.js";
import { choose, chosenRules, settings } from "../state/settings.js";
import { t, worded } from "../text.js";
import { declineButton } from "../ui/bonus.js";
import { bar, confirmButton, echo } from "../ui/dock.js";
import { SPOKEN, button, h, link, muted, notice, row } from "../ui/dom.js";
import { doubtMarks } from "../ui/doubts.js";
import { entryKeys, entryPanel, modeButton } from "../ui/entry.js";
import { rulesPhrase } from "../ui/phrases.js";
import { named, ranking, roughness, scoreboard } from "../ui/score.js";
import { sparring, tutored, tutorsWarning, withPageDice } from "../ui/sparring.js";
import { stage } from "../ui/stage.js";
import { unsavedFix } from "./fix.js";
import { screen as setup } from "./setup.js";

/** @import {History} from "../logic/history.js" */
/** @import {Rules} from "../logic/rules.js" */
/** @import {Saved} from "../state/games.js" */
/** @import {Panel} from "../ui/turn-panel.js" */
/** @typedef {ReturnType<typeof counterBoard>} Board */

const RECENT_TURNS = 5;

/** Those who did not leave the game. @param {History} game */
function stayers({ events, now }) {
  const latest = new Map(events.map(({ name, kind }) => [name, kind]));
  return now.names.filter((name) => latest.get(name) !== "leave");
}

/** The result. Rematch is at the top, away from the key that ended the game. @param {Saved} saved @param {Board} board @returns {Panel} */
function gameOver(saved, board) {
  const { game, thrown, tutor } = saved;
  const [names, same] = [stayers(game), sameRules(game.rules, chosenRules())];
  const solver = saved.solver.filter((name) => names.includes(name));
  /** @param {string} id @param {string} label @param {Rules} rules */
  const rematch = (id, label, rules) =>
    button(id, t(label), () => begin(newGame(rules, names), { solver, thrown, tutor }), {
      class: id === "rematch" && "primary",
    });
  const again =
    names.length < 2
      ? link("to-setup", "setup", false, t("counter.new_game"))
      : [
          rematch("rematch", same ? "counter.rematch" : "counter.rematch_same", game.rules),
          !same && rematch("rematch-new", "counter.rematch_new", chosenRules()),
        ];
  return {
    body: [
      h("p", { class: "status advised", ...SPOKEN }, status(game)),
      notCounted(game).map((each) => notice(worded(each))),
      game.entries.at(-1)?.losesEvents &&
        row(link("to-turns", "turns", false, t("counter.ended_early"))),
      row(again, link("to-review", "review", false, t("counter.review"))),
      game.entries.map(doubtMarks(board, "counter.doubled_in")),
      ranking(game),
      (thrown || solver.length > 0) && stage(game),
    ],
  };
}

/** The last few turns and their doubts, latest first. One that the echo tells is not repeated. @param {Board} board */
function recentTurns(board) {
  const { game, trail } = board;
  const turns = game.entries.slice(-RECENT_TURNS).reverse();
  const marksOf = doubtMarks(board);
  return turns.map((turn, age) => {
    const line = worded(outcome(turn));
    const isTold = !betweenTurns(game.now) || (!trail.how && worded(trail.said).includes(line));
    return h("div", { class: "recent" }, marksOf(turn), (age > 0 || !isTold) && muted(line));
  });
}

/** The notices about this game that the player has not yet dismissed. @param {Saved} saved */
function reminders({ key, game }) {
  const rules = `${key} ${JSON.stringify(chosenRules())}`;
  const keepsItsOwn = game.now.due !== "over" && !sameRules(game.rules, chosenRules());
  if (keepsItsOwn && page.toldOfRules !== rules) {
    return notice(
      t("counter.keeps_rules", { rules: rulesPhrase(game.rules) }),
      button("told-rules", t("counter.dismiss"), () => (page.toldOfRules = rules)),
    );
  }
  if (erasesIdleSites() && settings.safari !== "told") {
    const told = button("told", t("counter.dismiss"), () => choose("safari", "told"));
    return notice(t("counter.safari"), told);
  }
  const ambiguous = game.events.length ? [] : game.now.names.filter(mayBeSeveral);
  return ambiguous.map((name) => notice(t("counter.one_player", { name })));
}

/** @returns {import("../ui/dom.js").Screen} */
export function screen() {
  const saved = current();
  if (!saved) return setup();
  const { game, thrown } = saved;
  const [over, solvers] = [game.now.due === "over", saved.solver.includes(moverOf(game.now))];
  const spars = thrown || saved.solver.length > 0;
  const own = { ...counterBoard(saved), unaided: spars && counter.draft.aside !== "hint" };
  const plain = thrown ? withPageDice(own) : own;
  const board = spars && saved.tutor ? tutored(plain) : plain;

  /** @type {Panel} */
  const panel = over
    ? gameOver(saved, own)
    : spars
      ? sparring(board, counter, saved)
      : { ...entryPanel(board, counter), beside: declineButton(board) };
  const closed = over ? "counter.over" : solvers && "counter.solvers_turn";
  const legend = !game.events.length && !panel.body && muted(t("counter.under_points"));
  const [latest, ...earlier] = over ? [] : recentTurns(own);
  // In a bonus, the mark of a doubled tap comes before the card, so that it needs no scrolling.
  const body = game.now.chainDice ? [latest, panel.body] : [panel.body, legend, latest];
  const isBusy = !betweenTurns(game.now) || board.draft.taps.length > 0;
  const prompt = panel.prompt ? [named(moverOf(game.now)), " · ", panel.prompt] : status(game);
  return {
    scene: `${saved.key} ${game.events.length}`,
    awake: !over,
    pinned: !over && scoreboard(game, isBusy),
    roomy: thrown,
    content: [body, earlier, !over && roughness(game)],
    feedback: [
      tutorsWarning(plain) ?? (panel.warning || unsavedFix(saved) || reminders(saved)),
      echo(board.trail, !over && prompt, panel.beside),
    ],
    dock: [
      !thrown && entryKeys(board, counter, closed),
      bar(board, !thrown && modeButton(board, counter), panel.keys ?? confirmButton(panel)),
    ],
  };
}
