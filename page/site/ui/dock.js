// The bottom of a screen that takes taps: the echo of the last one, and keys that never move.

import { Refusal } from "../logic/rules.js";
import { t, worded } from "../text.js";
import { PRIMARY, SPOKEN, button, h, icon } from "./dom.js";

/** @import {Actions, Trail} from "../state/types.js" */
/** @import {Action, Attributes, Child} from "./dom.js" */
/** @import {Panel} from "./types.js" */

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
    h("p", { id: "echo", ...SPOKEN }, how && h("strong", {}, t(`page.${how}`), " "), worded(said)),
    prompt && h("p", { id: "prompt", ...SPOKEN }, prompt),
    beside,
  );

/**
 * A key that stays in its place when it has nothing to do. A tap on it then says why.
 * @param {string} id @param {Child} label @param {Action} action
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
  button(id, barLabel(id, label), action, { "aria-keyshortcuts": shortcut || false });

/** @param {Panel} panel */
export function confirmButton({ confirm, leadsTo, idle }) {
  const label = [t("page.confirm"), leadsTo && [" ", h("small", {}, leadsTo)]];
  return key("confirm", label, confirm, idle ?? false, PRIMARY);
}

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
