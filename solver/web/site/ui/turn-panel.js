// A turn entered die by die, with advice. The advisor, the counter and its corrections all use it.

import { diceDue } from "../logic/engine.js";
import { ordered, span } from "../logic/rules.js";
import { optionFor } from "../logic/valuation.js";
import { t } from "../text.js";
import { changeable, chooser, handful, keypad, marked, marksFor, tray } from "./dice.js";
import { PRIMARY, REPEATS, SPOKEN, afterPaint, button, card, h } from "./dom.js";
import { verdict } from "./verdict.js";

/** @import {Event, Game} from "../logic/engine.js" */
/** @import {Dice, Position, Rules} from "../logic/rules.js" */
/** @import {Valuation} from "../logic/valuation.js" */
/** @import {Child} from "./dom.js" */
/**
 * What has been tapped and is not yet an event.
 * @typedef {object} Draft
 * @property {Dice} taps The faces of a throw that is not yet complete.
 * @property {number | null} picked Which of them the next face replaces.
 * @property {Dice} order The last throw as it was tapped. A record has it sorted.
 * @property {boolean[] | null} marks The player's own keep, once it departs from the advice.
 * @property {string} aside What else has been asked for: all the totals, a hint, or a warning.
 */
/** @typedef {{body?: Child, keys?: Child, confirm?: Child}} Parts */
/** @typedef {(event: Event) => unknown} Play */

/** @returns {Draft} */
export const freshDraft = () => ({ taps: [], picked: null, order: [], marks: null, aside: "" });

/** @param {Draft} draft */
export const isBusy = ({ taps, marks }) => taps.length > 0 || marks !== null;

/** Play an event, and start the next draft. @param {Draft} draft @param {Play} play @param {Event} event */
export function commit(draft, play, event) {
  play(event);
  Object.assign(draft, freshDraft(), {
    order: event.kind === "throw" ? event.values : draft.order,
  });
}

/** The dice of a throw, in the order tapped if that is known. @param {Draft} draft @param {Position} thrown */
export const asTapped = ({ order }, { dice }) =>
  ordered(order).join() === ordered(dice).join() ? order : dice;

/**
 * Take back one tap: of the keep, of the throw, or else the game's last event.
 * @param {Draft} draft @param {Game} game @param {(game: Game) => unknown} adopt
 */
export function undoTap(draft, game, adopt) {
  [draft.picked, draft.aside] = [null, ""];
  if (draft.taps.length) return void draft.taps.pop();
  if (draft.marks) return void (draft.marks = null);
  const [event, earlier] = [game.events[game.events.length - 1], game.upTo(game.events.length - 1)];
  adopt(earlier);
  const { thrown } = event.kind === "throw" ? game.now : earlier.now;
  if (thrown && event.kind === "throw") draft.taps = asTapped(draft, thrown).slice(0, -1);
  else if (thrown && earlier.now.due === "keep")
    draft.marks = marksFor(asTapped(draft, thrown), event.values);
}

/** @param {Game} game @param {Valuation} turn @param {Draft} draft @param {Play} play @returns {Parts} */
export function turnPanel({ rules, now }, turn, draft, play) {
  const parts =
    now.due === "keep" && now.thrown
      ? choose(turn, now.thrown, draft, play)
      : enter(diceDue(rules, now), draft, play);
  if (now.due !== "keep") rehearse(turn);
  return { ...parts, body: card(null, throwHeading(rules, now.keeps), parts.body) };
}

/** @param {number} free @param {Draft} draft @param {Play} play @returns {Parts} */
function enter(free, draft, play) {
  const { taps, picked } = draft;
  /** @param {number} face */
  const tap = (face) => {
    if (picked !== null) [taps[picked], draft.picked] = [face, null];
    else if (taps.length + 1 < free) taps.push(face);
    else commit(draft, play, { kind: "throw", values: [...taps, face].slice(-free) });
  };
  const label = t("page.entered", { dice: taps, n: free - taps.length });
  const hint = picked === null ? t("page.tap", { n: free - taps.length }) : t("page.which_face");
  return {
    body: [
      tray(
        "die",
        label,
        taps,
        (i) => changeable(taps[i], i === picked),
        (i) => (draft.picked = i === picked ? null : i),
        free,
      ),
      h("p", { class: "muted", ...SPOKEN }, hint),
    ],
    keys: keypad(tap, picked === null && taps.length + 1 < free),
  };
}

/** @param {Valuation} turn @param {Position} position @param {Draft} draft @param {Play} play @returns {Parts} */
function choose(turn, position, draft, play) {
  const [dice, options] = [asTapped(draft, position), turn.options(position)];
  const marks = draft.marks ?? marksFor(dice, options[0].keep);
  const own = optionFor(options, marked(dice, marks));
  const confirm = () => own && commit(draft, play, { kind: "keep", values: own.keep });
  return {
    body: [
      chooser(dice, marks, (chosen) => (draft.marks = chosen)),
      verdict(turn, position, options, own),
    ],
    confirm: button("confirm", t("page.confirm"), confirm, { ...PRIMARY, disabled: !own }),
  };
}

/** @type {WeakSet<Valuation>} */
const rehearsed = new WeakSet();
/** The browser speeds up code that it has run a few times, so the first taps all rehearse. */
let coldRuns = 6;

/**
 * While the thumb travels to the first face, solve the turn and lay out some advice unseen. That
 * work, compiling its code and loading its fonts would otherwise follow the last tap.
 * @param {Valuation} turn
 */
function rehearse(turn) {
  if (rehearsed.has(turn) && coldRuns <= 0) return;
  coldRuns -= 1;
  rehearsed.add(turn);
  const run = () => {
    const position = { throw: 1, kept: [], dice: span(1, turn.rules.dice).map((i) => 1 + (i % 6)) };
    if (turn.rules.throws === 1) return;
    const { body, confirm } = choose(turn, position, freshDraft(), () => {});
    const stage = document.body.appendChild(h("div", {}, body, confirm));
    stage.getBoundingClientRect();
    stage.remove();
  };
  afterPaint(run);
}

/** @param {() => unknown} action @param {boolean} possible */
export const undoButton = (action, possible) =>
  button("undo", t("page.undo"), action, {
    ...REPEATS,
    disabled: !possible,
    "aria-keyshortcuts": "Backspace",
  });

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
