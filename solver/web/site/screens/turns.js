// The turns so far, each a tap away from its correction, and the players.

import facts from "../data/games.js";
import { renamePlayer } from "../logic/corrections.js";
import { Game, betweenTurns } from "../logic/engine.js";
import { entries, isTurn } from "../logic/history.js";
import { readNames } from "../logic/names.js";
import { span } from "../logic/rules.js";
import { advance, correct, current } from "../state/current.js";
import { remembered } from "../state/session.js";
import { t } from "../text.js";
import { button, card, h, muted, row } from "../ui/dom.js";
import { select, valueOf } from "../ui/forms.js";
import { noGame, outcome } from "../ui/score.js";
import { startFixing } from "./fix.js";

/** @import {Event} from "../logic/engine.js" */
/** @import {Saved} from "../state/games.js" */

const state = remembered("turns", { newcomer: "", players: false });

/** @param {Saved} saved */
function turnList(saved) {
  const items = entries(saved.game).map((entry) => {
    const words = h(
      "span",
      {},
      outcome(saved.game.rules, entry),
      h("small", {}, entry.after.points.join(" · ")),
    );
    if (!isTurn(entry)) return h("li", { class: "change" }, words);
    const number = h("strong", {}, entry.number);
    return h(
      "li",
      {},
      button(`turn-${entry.number}`, [number, words], () => startFixing(saved, entry)),
    );
  });
  if (!items.length) return card(null, muted(t("error.no_turn_yet")));
  return card(
    t("counter.tap_a_turn"),
    h("ol", { class: "turns", reversed: true }, items.reverse()),
  );
}

/** @param {Saved} saved @param {Event} event */
const change = (saved, event) => advance(saved, saved.game.upTo().play(event));

/** Before the first event a score goes in the header, and is no swing. @param {Saved} saved @param {number} seat @param {number} value */
function setPoints(saved, seat, value) {
  const { rules, events, now } = saved.game;
  if (!events.length) correct(saved, new Game(rules, now.names, now.points.with(seat, value)));
  else change(saved, { kind: "set", name: now.names[seat], values: [value] });
}

/** @param {Saved} saved @param {number} seat @param {string} typed */
function rename(saved, seat, typed) {
  const { names } = saved.game.now;
  const [from, to] = [names[seat], readNames(names.with(seat, typed))[seat]];
  correct(
    saved,
    renamePlayer(saved.game, from, to).game,
    saved.solver.map((name) => (name === from ? to : name)),
  );
}

/** @param {Saved} saved @param {number} seat */
function playerRow(saved, seat) {
  const { rules, now } = saved.game;
  const [name, points] = [now.names[seat], now.points[seat]];
  const scores = betweenTurns(now) ? span(points ? 1 : 0, rules.start).reverse() : [points];
  const input = h("input", {
    id: `rename-${seat}`,
    value: typing?.seat === seat ? typing.text : name,
    "aria-label": t("counter.player", { seat: seat + 1 }),
    autocomplete: "off",
    oninput: (event) => (typing = { seat, text: valueOf(event) }),
    onchange: (event) => {
      typing = null;
      rename(saved, seat, valueOf(event));
    },
  });
  return h(
    "div",
    { class: "row seat" },
    input,
    select(`points-${seat}`, t("counter.points_of", { name }), scores, points, (value) =>
      setPoints(saved, seat, value),
    ),
    button(`leave-${seat}`, "×", () => change(saved, { kind: "leave", name, values: [] }), {
      class: "square",
      disabled: now.due !== "turn" || !points,
      "aria-label": t("counter.remove", { name }),
    }),
  );
}

/** @type {{seat: number, text: string} | null} A name that is being changed. */
let typing = null;

/** @param {Saved} saved */
function players(saved) {
  const { rules, now, events } = saved.game;
  const join = () => {
    const typed = state.newcomer.trim() || t("counter.player", { seat: now.names.length + 1 });
    change(saved, { kind: "join", name: readNames([...now.names, typed]).at(-1), values: [] });
    state.newcomer = "";
  };
  /** @param {number} first */
  const startWith = (first) => {
    const order = now.names.map((_, index) => (first + index) % now.names.length);
    correct(
      saved,
      new Game(
        rules,
        order.map((i) => now.names[i]),
        order.map((i) => now.points[i]),
      ),
    );
  };
  const newcomer = h("input", {
    id: "newcomer",
    value: state.newcomer,
    placeholder: t("counter.newcomer"),
    "aria-label": t("counter.newcomer"),
    autocomplete: "off",
    oninput: (event) => (state.newcomer = valueOf(event)),
  });
  return card(
    t("counter.names_and_points"),
    !betweenTurns(now) && h("p", { class: "priced" }, t("counter.finish_turn")),
    now.names.map((_, seat) => playerRow(saved, seat)),
    now.names.length < facts.mostPlayers &&
      h(
        "div",
        { class: "row seat" },
        newcomer,
        button("join", t("counter.join"), join, { disabled: !betweenTurns(now) }),
      ),
    !events.length &&
      select(
        "first",
        t("counter.who_starts"),
        [...now.names.keys()],
        0,
        startWith,
        (i) => now.names[i],
      ),
  );
}

/** @returns {import("../ui/dom.js").Screen} */
export function screen() {
  const saved = current();
  if (!saved) return noGame();
  const views = [false, true].map((shown) =>
    button(
      shown ? "show-players" : "show-turns",
      t(shown ? "counter.players" : "counter.turns"),
      () => (state.players = shown),
      {
        "aria-pressed": String(state.players === shown),
      },
    ),
  );
  const content = state.players ? players(saved) : turnList(saved);
  return { scene: state.players, awake: saved.game.now.due !== "over", content, dock: row(views) };
}
