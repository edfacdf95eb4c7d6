// A turn entered die by die, with advice. The advisor, the counter and its corrections all use it.

import { diceDue } from "../logic/engine.js";
import { ordered, span } from "../logic/rules.js";
import { optionFor } from "../logic/valuation.js";
import { asTapped } from "../state/board.js";
import { page } from "../state/page.js";
import { t } from "../text.js";
import { changeable, chooser, handful, marked, marksFor, tray } from "./dice.js";
import { toggling } from "./dock.js";
import { SPOKEN, card, h, notice } from "./dom.js";
import { costPhrase } from "./phrases.js";
import { verdict } from "./verdict.js";

/** @import {Moment} from "../logic/engine.js" */
/** @import {Dice, Position, Rules} from "../logic/rules.js" */
/** @import {Option, Valuation} from "../logic/valuation.js" */
/** @import {Board} from "../state/board.js" */
/** @import {Child} from "./dom.js" */
/**
 * @typedef {object} Panel
 * @property {Child} [body]
 * @property {Child} [warning]
 * @property {Child} [beside] A button beside the echo.
 * @property {(() => void) | false} [confirm] What the Confirm key does.
 * @property {Child} [keys] They take the place of the main button.
 * @property {() => void} [next] What the key does that has the page throw, or the solver play.
 */

/** @param {Board} board @param {Valuation} turn @param {Moment} now @returns {Panel} */
export function turnPanel(board, turn, now = board.game.now) {
  const panel =
    now.due === "keep" && now.thrown
      ? choose(board, turn, now.thrown)
      : enter(board, diceDue(turn.rules, now));
  if (now.due !== "keep") rehearse(turn);
  return { ...panel, body: card(null, throwHeading(turn.rules, now.keeps), panel.body) };
}

/** @param {Board} board @param {number} due @returns {Panel} */
function enter({ draft }, due) {
  const { taps, picked } = draft;
  const n = due - taps.length;
  return {
    body: [
      tray(
        "die",
        t("page.entered", { dice: taps, n }),
        taps,
        (i) => changeable(taps[i], i === picked),
        (i) => (draft.picked = i === picked ? null : i),
        due,
      ),
      h("p", { class: "muted", ...SPOKEN }, t("page.tap", { n })),
    ],
    warning: picked !== null && notice(t("page.which_face")),
  };
}

/**
 * The dice of a throw to choose from, and the keep that is marked.
 * @param {Board} board @param {Option[]} options @param {Position} position
 * @param {Dice} usual What is marked until the player taps a die.
 */
export function keepChooser({ draft, act, play }, options, position, usual) {
  const dice = asTapped(draft, position);
  const marks = draft.marks ?? marksFor(dice, usual);
  const own = optionFor(options, marked(dice, marks));
  /** @param {number} index */
  const toggle = (index) => {
    Object.assign(draft, {
      marks: marks.with(index, !marks[index]),
      touched: index,
      stopped: undefined,
    });
    return t(marks[index] ? "page.did_release" : "page.did_hold", { face: dice[index] });
  };
  return {
    own,
    dice: chooser(dice, marks, (index) => toggling(() => act(() => toggle(index)))()),
    confirm: own && (() => play({ kind: "keep", values: own.keep })),
  };
}

/** @param {Board} board @param {Valuation} turn @param {Position} position @returns {Panel} */
function choose(board, turn, position) {
  const options = turn.options(position);
  const { own, dice, confirm } = keepChooser(board, options, position, options[0].keep);
  const advice = verdict(turn, position, options, own);
  return {
    body: [dice, h("div", { class: board.draft.surplus ? "stack doubtful" : "stack" }, advice)],
    warning: price(turn, own),
    confirm,
  };
}

/** @param {Valuation} turn @param {Option} [own] */
export function price({ objective }, own) {
  if (!own) return notice(t("page.keep_one"));
  const { keep, cost } = own;
  return cost > 0 && notice(t("page.own_costs", { keep, cost: costPhrase(objective, cost) }));
}

const FRAME_MS = 16;
/** Once the next frame is on the screen. @param {() => void} action */
const afterPaint = (action) => requestAnimationFrame(() => setTimeout(action, FRAME_MS));

/** @type {WeakSet<Valuation>} */
const rehearsed = new WeakSet();
/** The browser speeds up code that it has run a few times, so the first taps all rehearse. */
const COLD_RUNS = 6;

/**
 * While the thumb travels to the first face, solve the turn and lay out some advice unseen. That
 * work, compiling its code and loading its fonts would otherwise follow the last tap.
 * @param {Valuation} turn
 */
function rehearse(turn) {
  if ((rehearsed.has(turn) && page.rehearsals >= COLD_RUNS) || turn.rules.throws === 1) return;
  page.rehearsals += 1;
  rehearsed.add(turn);
  afterPaint(() => {
    const dice = span(1, turn.rules.dice).map((i) => 1 + (i % 6));
    const position = { throw: 1, kept: [], dice };
    const options = turn.options(position);
    const stage = h(
      "div",
      {},
      chooser(dice, marksFor(dice, options[0].keep), () => {}),
      verdict(turn, position, options, options[0]),
    );
    document.body.appendChild(stage).getBoundingClientRect();
    stage.remove();
  });
}

/** @param {Rules} rules @param {Dice[]} keeps */
export const throwHeading = (rules, keeps) =>
  h(
    "div",
    { class: "throw" },
    h(
      "h2",
      {},
      t("page.throw", { throw: keeps.length + 1, throws: Math.min(rules.throws, rules.dice) }),
    ),
    keeps.length > 0 &&
      h("p", { class: "kept" }, t("page.kept"), " ", handful(ordered(keeps.flat()))),
  );
