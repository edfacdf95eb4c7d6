// A turn entered die by die, with advice. The advisor and the counter both use it.

import { markedOption, rank } from "../logic/advice.js";
import { Game } from "../logic/engine.js";
import { ordered, span, target, without } from "../logic/rules.js";
import { percent, t } from "../text.js";
import { chooser, filling, handful, keypad, marksFor } from "./dice.js";
import { PRIMARY, SPOKEN, button, h } from "./dom.js";
import { costPhrase, ending, loading, netPhrase } from "./phrases.js";

/** @import {Option, Values} from "../logic/advice.js" */
/** @import {Event} from "../logic/engine.js" */
/** @import {Dice, Position, Rules} from "../logic/rules.js" */
/** @import {Child} from "./dom.js" */
/**
 * @typedef {object} Adviser
 * @property {string} objective
 * @property {Values} values
 * @property {boolean} [solved]
 * @property {(total: number) => boolean} [declines]
 */
/** @typedef {{body: Child, keys?: Child, confirm?: Child}} Parts */

export class TurnPanel {
  /** @type {Dice} The faces of a throw that is not yet complete. */
  taps = [];
  /** @type {boolean[] | null} The player's own keep, once it departs from the advice. */
  marks = null;
  #hasAdvised = false;

  /** @param {(event: Event) => void} play */
  constructor(play) {
    this.play = play;
  }

  get busy() {
    return this.taps.length > 0 || this.marks !== null;
  }

  clear() {
    this.taps = [];
    this.marks = null;
  }

  /**
   * Take back one tap: of the keep, of the throw, or else the game's last event.
   * @param {() => Event | undefined} undoEvent
   */
  undo(undoEvent) {
    if (this.marks) this.marks = null;
    else if (this.taps.length) this.taps.pop();
    else {
      const event = undoEvent();
      if (event?.kind === "throw") this.taps = event.values.slice(0, -1);
    }
  }

  /** @param {Game} game @param {Adviser | null} adviser @returns {Parts} */
  draw({ rules, now }, adviser) {
    const kept = ordered(now.keeps.flat());
    if (adviser && !this.#hasAdvised && this.taps.length) this.#rehearse(rules, adviser);
    const heading = throwHeading(rules, now.keeps.length + 1, kept);
    const parts =
      now.due === "keep" && now.thrown
        ? this.#choose(rules, now.thrown, adviser)
        : this.#enter(rules.dice - kept.length);
    return { ...parts, body: h("section", { class: "card" }, heading, parts.body) };
  }

  /**
   * While the thumb travels to the next face, lay out some advice unseen. Compiling that code and
   * loading its fonts would otherwise come between the last tap and the first advice.
   * @param {Rules} rules @param {Adviser} adviser
   */
  #rehearse(rules, adviser) {
    const rehearse = () => {
      const game = new Game(rules, ["", ""]);
      game.play({ kind: "throw", values: span(1, rules.dice).map((index) => 1 + (index % 6)) });
      const { body, confirm } = new TurnPanel(() => {}).draw(game, adviser);
      const stage = document.body.appendChild(h("div", {}, body, confirm));
      stage.getBoundingClientRect();
      stage.remove();
    };
    requestAnimationFrame(() => setTimeout(rehearse));
  }

  /** @param {number} free @returns {Parts} */
  #enter(free) {
    const keys = keypad((face) => {
      this.taps.push(face);
      if (this.taps.length >= free)
        this.play({ kind: "throw", values: this.taps.splice(0).slice(-free) });
    });
    const hint = h(
      "p",
      { class: "muted", ...SPOKEN },
      t("page.tap", { n: free - this.taps.length }),
    );
    return { body: [filling(this.taps, free), hint], keys };
  }

  /** @param {Rules} rules @param {Position} position @param {Adviser | null} adviser @returns {Parts} */
  #choose(rules, position, adviser) {
    const { dice } = position;
    if (!adviser) return { body: [filling(dice, dice.length), loading()] };
    this.#hasAdvised = true;
    const options = rank(rules, position, adviser.values);
    const marks = this.marks ?? marksFor(dice, options[0].keep);
    const own = markedOption(options, dice, marks);
    const confirm = () => {
      if (!own) return;
      this.clear();
      this.play({ kind: "keep", values: own.keep });
    };
    return {
      body: [
        chooser(dice, marks, (chosen) => (this.marks = chosen)),
        h(
          "div",
          { class: "verdict", ...SPOKEN },
          h("p", { class: "advised" }, t("advice.keep", { keep: options[0].keep })),
          own !== options[0] && h("p", { class: "priced" }, price(adviser, own)),
          own && prospects(rules, position, adviser, own),
        ),
      ],
      confirm: button("confirm", t("page.confirm"), confirm, {
        ...PRIMARY,
        disabled: !own,
      }),
    };
  }
}

/** @param {Adviser} adviser @param {Option | undefined} own */
function price({ objective }, own) {
  if (!own) return t("error.empty_keep");
  if (!own.cost) return t("advice.tried_best", { keep: own.keep });
  return t("advice.tried", { keep: own.keep, cost: costPhrase(objective, own.cost) });
}

/** @param {Rules} rules @param {Position} position @param {Adviser} adviser @param {Option} option */
function prospects(rules, { dice }, adviser, option) {
  const rest = ordered(without(dice, option.keep) ?? []);
  const win = adviser.solved ? "advice.win_solved" : "advice.win_approximate";
  return [
    rest.length
      ? t("advice.throw_again", { dice: rest })
      : ending(rules, option.total, adviser.declines?.(option.total)),
    rest.length > 0 && t("advice.safe", { target: target(rules), chance: percent(option.safe) }),
    option.net === undefined
      ? t(win, { chance: percent(-option.score) })
      : t("page.on_average", { net: netPhrase(option.net) }),
  ].map((line) => line && h("p", {}, line));
}

/** @param {() => void} action @param {boolean} possible */
export const undoButton = (action, possible) =>
  button("undo", t("page.undo"), action, { disabled: !possible, "aria-keyshortcuts": "Backspace" });

/** @param {Rules} rules @param {number} number @param {Dice} kept */
export const throwHeading = (rules, number, kept) =>
  h(
    "div",
    { class: "throw" },
    h("h2", {}, t("page.throw", { throw: number, throws: Math.min(rules.throws, rules.dice) })),
    kept.length > 0 && h("p", { class: "kept" }, t("page.kept"), " ", handful(kept)),
  );
