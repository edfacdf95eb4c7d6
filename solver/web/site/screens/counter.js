// The counter: the score of a game, with advice that follows it.

import { erasesIdleSites } from "../device.js";
import { Game, moverOf } from "../logic/engine.js";
import { mayBeSeveral } from "../logic/names.js";
import { sameRules } from "../logic/rules.js";
import { advance, begin, correctionUndoer, counter, current } from "../state/current.js";
import { choose, chosenRules, settings } from "../state/settings.js";
import { t } from "../text.js";
import { PRIMARY, SPOKEN, button, h, link, muted, notice, row, unhurried } from "../ui/dom.js";
import { entry } from "../ui/entry.js";
import { rulesNote } from "../ui/phrases.js";
import { everyone, lastResult, pair } from "../ui/score.js";
import { pageThrows, sparring } from "../ui/sparring.js";
import { isBusy, undoButton, undoTap } from "../ui/turn-panel.js";
import { screen as setup } from "./setup.js";

/** @import {Saved} from "../state/games.js" */
/** @import {Parts, Play} from "../ui/turn-panel.js" */

/** @param {Saved} saved @returns {Parts} */
function gameOver(saved) {
  const { rules, now } = saved.game;
  const same = sameRules(rules, chosenRules());
  /** @param {typeof rules} chosen */
  const rematch = (chosen) => () => begin(new Game(chosen, now.names), saved);
  return {
    keys: [
      !same && muted(t("counter.rules_changed")),
      row(
        link("to-review", "review", false, t("counter.review")),
        !same && button("rematch-new", t("counter.rematch_new"), rematch(chosenRules())),
      ),
    ],
    confirm: button(
      "rematch",
      t(same ? "counter.rematch" : "counter.rematch_same"),
      rematch(rules),
      PRIMARY,
    ),
  };
}

/** Undo takes back taps, corrections and events, but never dice that the page threw. @param {Saved} saved */
function undo(saved) {
  const { game } = saved;
  const [last, before] = [game.events.at(-1), game.moments.at(-2)];
  const fell =
    before && pageThrows(saved, before) && (last?.kind === "throw" || last?.kind === "bonus");
  const correction = !isBusy(counter.draft) && correctionUndoer(saved);
  const tap = () =>
    undoTap(counter.draft, game, (earlier) => {
      advance(saved, earlier);
      if (last?.kind === "throw" || last?.kind === "total") counter.byTotal = last.kind === "total";
    });
  return undoButton(
    correction || tap,
    Boolean(correction || isBusy(counter.draft) || (last && !fell)),
  );
}

/** @returns {import("../ui/dom.js").Screen} */
export function screen() {
  const saved = current();
  if (!saved) return setup();
  const { game } = saved;
  const over = game.now.due === "over";
  /** @type {Play} */
  const play = (event) => advance(saved, game.upTo().play(event));
  const spars = saved.thrown || saved.solver.length > 0;
  const parts = over
    ? gameOver(saved)
    : spars
      ? sparring(saved, counter, play)
      : entry(game, counter, play);
  const status = h(
    "strong",
    {},
    t(over ? "play.winner" : "play.to_play", { name: moverOf(game.now) }),
  );
  const speaks = game.now.due !== "keep" && game.now.due !== "throw";
  const told = button("told", t("counter.dismiss"), () => choose("safari", "told"));
  return {
    scene: `${saved.key} ${game.events.length}`,
    awake: !over,
    notices: erasesIdleSites() && settings.safari !== "told" && notice(t("counter.safari"), told),
    pinned: !over && unhurried(() => pair(game)),
    content: [
      speaks &&
        h(
          "p",
          { class: `status ${game.now.due}`, ...SPOKEN },
          lastResult(game),
          " ",
          !game.now.chainDice && status,
        ),
      parts.body,
      unhurried(() =>
        h(
          "div",
          { class: "stack" },
          everyone(game),
          game.now.names
            .filter(mayBeSeveral)
            .map((name) => muted(t("counter.one_player", { name }))),
          rulesNote(game.rules, "win"),
        ),
      ),
    ],
    dock: [parts.keys, row(undo(saved), parts.confirm)],
  };
}
