// The counter: the score of a real game, with advice that follows it.

import { oracle } from "../data.js";
import { Game, living } from "../logic/engine.js";
import { bonusFace, describe, mayDecline, span, totals } from "../logic/rules.js";
import { turnToWin } from "../logic/win.js";
import { store } from "../storage.js";
import { t } from "../text.js";
import { handful } from "../ui/dice.js";
import { PRIMARY, SPOKEN, button, dock, h, notice, row } from "../ui/dom.js";
import { rulesNote } from "../ui/phrases.js";
import { TurnPanel, undoButton } from "../ui/turn-panel.js";
import { gameFiles, unreadableGames } from "./counter-files.js";
import { lastResult, scoreboard } from "./counter-score.js";
import { isSettingUp, setUp, startSettingUp } from "./counter-setup.js";

/** @import {Event} from "../logic/engine.js" */
/** @import {Adviser, Parts} from "../ui/turn-panel.js" */

/** The highest totals get a key at once; the rest are rare, and one tap further. */
const USUAL_TOTALS = 17;

let byTotal = false;
let allTotals = false;
/** @type {{key: string, adviser: Adviser} | null} */
let solvedTurn = null;
/** @type {Game | null} The game that the panel's taps belong to. */
let shown = null;
const panel = new TurnPanel(play);

/** @param {Event} event */
function play(event) {
  allTotals = false;
  shown?.play(event);
  if (shown) store.save(shown);
}

/** @param {Game} game */
function undo(game) {
  panel.undo(() => {
    const event = game.undo();
    if (event?.kind === "throw" || event?.kind === "total") byTotal = event.kind === "total";
    store.save(event ? game : (store.former ?? game));
    return event;
  });
}

/**
 * The turn is solved as it starts, so that advice follows the last tap at once.
 * @param {Game} game
 */
function adviserFor({ rules, now }) {
  const points = living(now).map((seat) => now.points[seat]);
  const { evaluate, solved } = oracle(rules, points.length);
  const key = [describe(rules), solved, points].join();
  if (solvedTurn?.key !== key) {
    solvedTurn = {
      key,
      adviser: { objective: "win", solved, ...turnToWin(rules, evaluate, points) },
    };
  }
  return solvedTurn.adviser;
}

/** @param {string} kind @param {number} value */
const numberKey = (kind, value) =>
  button(`${kind}-${value}`, value, () => play({ kind, values: [value] }), {
    "aria-keyshortcuts": value < 10 && kind === "hits" && value,
  });

/** @param {Game} game @returns {Parts} */
function enterTotal({ rules }) {
  const some = totals(rules).slice(allTotals ? 0 : -USUAL_TOTALS);
  const lower =
    some.length < totals(rules).length &&
    button("lower", `<${some[0]}`, () => (allTotals = true), { "aria-label": t("page.lower") });
  const keys = h(
    "div",
    { class: "keypad numbers", role: "group", "aria-label": t("odds.total") },
    lower,
    some.map((total) => numberKey("total", total)),
  );
  return { body: null, keys };
}

/** @param {Game} game @returns {Parts} */
function enterHits(game) {
  const { rules, names, now } = game;
  const face = bonusFace(rules, now.total);
  const choosing = now.due === "bonus" && mayDecline(rules);
  const decline = choosing && adviserFor(game).declines?.(now.total);
  const body = h(
    "section",
    { class: "card", ...SPOKEN },
    h("h2", {}, t("page.chain_title"), " ", handful([face])),
    h(
      "p",
      {},
      t("page.chain", { name: names[living(now)[1]], n: now.chainDice, damage: now.damage }),
    ),
    choosing &&
      h(
        "p",
        { class: decline ? "priced" : "muted" },
        t(decline ? "page.better_decline" : "page.better_take"),
      ),
  );
  const keys = [
    h("p", { id: "how-many" }, t("page.how_many", { face })),
    h(
      "div",
      { class: "keypad numbers hits", role: "group", "aria-labelledby": "how-many" },
      span(0, now.chainDice).map((hits) => numberKey("hits", hits)),
    ),
  ];
  const pass = () => play({ kind: "pass", values: [] });
  return {
    body,
    keys,
    confirm: choosing && button("pass", t("page.decline"), pass, decline ? PRIMARY : {}),
  };
}

/** @param {Game} game @returns {Parts} */
function whatIsDue(game) {
  const { due } = game.now;
  if (due === "over") {
    const rematch = () => store.save(new Game(game.rules, game.names));
    return { body: null, confirm: button("rematch", t("page.rematch"), rematch, PRIMARY) };
  }
  if (due === "bonus" || due === "chain") return enterHits(game);
  const parts = due === "turn" && byTotal ? enterTotal(game) : panel.draw(game, adviserFor(game));
  const toggle = () => {
    byTotal = !byTotal;
    panel.clear();
  };
  const other = button("mode", t(byTotal ? "page.by_dice" : "page.by_total"), toggle);
  return due === "turn" ? { ...parts, confirm: other } : parts;
}

export function counter() {
  const { game, problem } = store;
  if (game !== shown) panel.clear();
  shown = game;
  const notices = [problem && notice(t(problem)), unreadableGames()];
  if (!game || isSettingUp(game)) return [notices, setUp(game)];

  const { body, keys, confirm } = whatIsDue(game);
  const status = t(game.now.due === "over" ? "play.winner" : "play.to_play", {
    name: game.names[game.now.mover],
  });
  return [
    notices,
    scoreboard(game),
    rulesNote(game.rules, "win"),
    gameFiles(
      game,
      button("new-game", t("page.new_game"), () => startSettingUp(game)),
    ),
    dock(
      h(
        "p",
        { class: `status ${game.now.due}`, ...SPOKEN },
        lastResult(game),
        " ",
        h("strong", {}, status),
      ),
      body,
      keys,
      row(
        undoButton(() => undo(game), panel.busy || game.events.length > 0 || store.former !== null),
        confirm,
      ),
    ),
  ];
}
