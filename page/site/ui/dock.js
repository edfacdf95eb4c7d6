// The bottom of a screen that takes taps: the echo of the last one, and keys that never move.

import { Refusal } from "../logic/rules.js";
import { t, worded } from "../text.js";
import { PRIMARY, SPOKEN, button, h, icon } from "./dom.js";

/** @import {Actions, Trail} from "../state/types.js" */
/** @import {Attributes, Child} from "./dom.js" */
/** @typedef {(() => unknown) | null | false | undefined} Action Without one, a button is disabled. */

const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  "new-turn": "M12 5v14M5 12h14",
  mode: "M7 4 3 8l4 4M3 8h15M17 12l4 4-4 4M21 16H6",
};

/** @param {Trail} trail @param {Child} [prompt] What is asked next. @param {Child} [beside] A button. */
export const echo = ({ said, how }, prompt, beside) =>
  h(
    "div",
    { class: "echo" },
    h(
      "p",
      { id: "echo", ...SPOKEN },
      how && h("strong", {}, t(`page.${how}`), " "),
      worded(said) || (how && t("page.did_change")), // A session of version 1 kept no words.
    ),
    prompt && h("p", { id: "prompt", ...SPOKEN }, prompt),
    beside,
  );

/**
 * A key that stays in its place when it has nothing to do. A tap on it then says why.
 * @param {string} id @param {Child} label @param {() => unknown} action
 * @param {string | false} idle The catalogue's entry for why not. @param {Attributes} more
 */
export function key(id, label, action, idle, more = {}) {
  if (!idle) return button(id, label, action, more);
  const refuse = () => {
    throw new Refusal(idle);
  };
  return button(id, label, refuse, { ...more, "aria-disabled": "true" });
}

/** @param {keyof typeof ICONS} id @param {string} label */
export const barLabel = (id, label) => [icon(ICONS[id]), h("span", {}, label)];

/** @param {keyof typeof ICONS} id @param {string} label @param {Action} action */
export const barButton = (id, label, action, shortcut = "") =>
  button(id, barLabel(id, label), action || (() => {}), {
    disabled: !action,
    "aria-keyshortcuts": shortcut || false,
  });

/** Enter presses it, while it has an action. @param {string} id @param {string} label @param {Action} action */
export const mainButton = (id, label, action) =>
  button(id, label, action || (() => {}), { ...PRIMARY, disabled: !action });

/** @param {Action} action @param {string} [leadsTo] @param {string | false} idle As for `key`. */
export const confirmButton = (action, leadsTo, idle = false) =>
  key(
    "confirm",
    [t("page.confirm"), leadsTo && [" ", h("small", {}, leadsTo)]],
    action || (() => {}),
    idle,
    {
      ...PRIMARY,
      disabled: !action && !idle,
    },
  );

/** @param {Actions} actions @param {Child[]} others */
export const bar = ({ undo, redo }, ...others) =>
  h(
    "div",
    { class: "keys bar" },
    barButton("undo", t("page.undo"), undo, "Backspace"),
    barButton("redo", t("page.redo"), redo),
    others,
  );

/** For a screen that changes a game, but has no other keys. @param {Actions} actions */
export const undoBar = (actions) => ({ feedback: echo(actions.trail), dock: bar(actions) });
