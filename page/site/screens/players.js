// The players of the game on the counter: their names and points, joining and leaving.

import facts from "../data/games.js";
import { renamePlayer } from "../logic/corrections.js";
import { betweenTurns } from "../logic/engine.js";
import { newGame } from "../logic/history.js";
import { known, readNames } from "../logic/names.js";
import { Refusal, span } from "../logic/rules.js";
import { settled } from "../narration.js";
import { counterBoard, current } from "../state/current.js";
import { remembered } from "../state/session.js";
import { say, t } from "../text.js";
import { undoBar } from "../ui/dock.js";
import { button, card, h, notice } from "../ui/dom.js";
import { nameForm, select } from "../ui/forms.js";
import { named, noGame } from "../ui/score.js";

/** @import {History} from "../logic/history.js" */
/** @import {Saved} from "../state/games.js" */
/** @typedef {ReturnType<typeof counterBoard>} Board */

const state = remembered("players", { newcomer: "", renaming: "", newName: "" });

/** A game that starts from this score, with these seats in this order. @param {History} game @param {number[]} seats */
function reseated({ rules, now }, seats) {
  const names = readNames(seats.map((seat) => now.names[seat]));
  const points = seats.map((seat) => now.points[seat]);
  return newGame(rules, names, points);
}

/**
 * Before the first turn a change goes in the record's header. It is then no swing of luck, and no
 * lost game for whoever is removed.
 * @param {Board} board @param {import("../logic/engine.js").Event} event
 */
function change({ game, correct }, event) {
  const changed = game.copy().play(event);
  const undoesJoin = event.kind === "leave" && !game.start.names.includes(event.name ?? "");
  const said = [settled(changed), undoesJoin ? say("counter.added_by_mistake") : ""];
  correct(game.entries.length ? changed : reseated(changed, changed.now.living), said);
}

/** @param {Board} board */
function join(board) {
  const { now } = board.game;
  const former = known(state.newcomer, now.names);
  if (now.due === "over") throw new Refusal("counter.join_over");
  if (!betweenTurns(now)) throw new Refusal("counter.finish_turn");
  if (former && !now.points[now.names.indexOf(former)]) {
    throw new Refusal("counter.join_again", { name: former });
  }
  const name = readNames([...now.names, state.newcomer]).at(-1);
  change(board, { kind: "join", name, values: [] });
  state.newcomer = "";
}

/** The throw under way stays as it is. @param {Board} board @param {string[]} solver */
function rename({ game, act, adopt }, solver) {
  const old = state.renaming;
  const { game: renamed, name } = renamePlayer(game, old, state.newName);
  const solverNames = solver.map((each) => (each === old ? name : each));
  act(() => {
    adopt(renamed, solverNames);
    return say("counter.did_rename", { old, name });
  });
  state.renaming = "";
}

/** @param {Board} board @param {Saved} saved @param {number} seat */
function playerRow(board, { solver }, seat) {
  const { rules, now } = board.game;
  const [name, points] = [now.names[seat], now.points[seat]];
  if (state.renaming === name) {
    const label = t("counter.new_name", { name });
    const form = nameForm("new-name", label, state.newName, t("counter.rename"), {
      type: (text) => (state.newName = text),
      submit: () => rename(board, solver),
    });
    const cancel = button("cancel", t("page.cancel"), () => (state.renaming = ""));
    return h("li", {}, form, cancel);
  }
  const startRenaming = () => {
    state.renaming = state.newName = name;
    queueMicrotask(() => {
      const field = document.querySelector("input#new-name");
      if (!(field instanceof HTMLInputElement)) return;
      field.focus();
      field.select();
    });
  };
  const leave = () => change(board, { kind: "leave", name, values: [] });
  const scores = betweenTurns(now) ? span(points ? 1 : 0, rules.start).reverse() : [points];
  return h(
    "li",
    {},
    h("h2", { class: !points && "out" }, named(name)),
    h(
      "div",
      { class: "row seat" },
      select(`points-${seat}`, t("counter.points_of", { name }), scores, points, (n) =>
        change(board, { kind: "set", name, values: [n] }),
      ),
      button(`rename-${seat}`, t("counter.rename"), startRenaming),
      button(`leave-${seat}`, t("counter.leave"), now.due === "turn" && points > 0 && leave),
    ),
  );
}

/** @param {Board} board */
function whoStarts(board) {
  const { names } = board.game.now;
  const seats = [...names.keys()];
  /** @param {number} first */
  const choose = (first) => {
    const order = [...seats.slice(first), ...seats.slice(0, first)];
    board.correct(reseated(board.game, order), say("play.to_play", { name: names[first] }));
  };
  return select("first", t("counter.who_starts"), seats, 0, choose, (seat) => names[seat]);
}

/** @returns {import("../ui/dom.js").Screen} */
export function screen() {
  const saved = current();
  if (!saved) return noGame();
  const [board, { now, entries }] = [counterBoard(saved), saved.game];
  const newcomer = nameForm("newcomer", t("counter.newcomer"), state.newcomer, t("counter.join"), {
    type: (text) => (state.newcomer = text),
    submit: () => join(board),
  });
  const rows = now.names.map((_, seat) => playerRow(board, saved, seat));
  return {
    awake: now.due !== "over",
    pinned: now.names.length < facts.mostPlayers && newcomer,
    content: [
      !betweenTurns(now) && notice(t("counter.finish_turn")),
      card(null, h("ul", { class: "players" }, rows), !entries.length && whoStarts(board)),
    ],
    ...undoBar(board),
  };
}
