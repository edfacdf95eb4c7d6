// Labelled controls.

import { h } from "./dom.js";

/** @import {Child} from "./dom.js" */

/** @param {Event} event */
export const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/** Scroll to a field that the action under way adds. @param {string} id */
export const bringIntoView = (id) =>
  requestAnimationFrame(() => document.getElementById(id)?.scrollIntoView({ block: "nearest" }));

/**
 * @template {string | number} T
 * @param {string} id @param {string} label @param {T[]} choices @param {T} chosen
 * @param {(value: T) => unknown} choose @param {(choice: T) => string} word
 */
export const select = (id, label, choices, chosen, choose, word = String) =>
  h(
    "label",
    { class: "field" },
    h("span", {}, label),
    h(
      "select",
      { id, onchange: (event) => choose(choices[Number(valueOf(event))]) },
      choices.map((choice, value) =>
        h("option", { value, selected: choice === chosen }, word(choice)),
      ),
    ),
  );

/** @param {string} id @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} choose */
export const checkbox = (id, label, checked, choose) =>
  h(
    "label",
    { class: "choice" },
    h("input", { id, type: "checkbox", checked, onchange: () => choose(!checked) }),
    label,
  );

/**
 * @param {string} name @param {string} legend @param {[value: string, label: Child][]} choices
 * @param {string} chosen @param {(value: string) => void} choose @param {Child} [note]
 */
export const radios = (name, legend, choices, chosen, choose, note) =>
  h(
    "fieldset",
    {},
    h("legend", {}, legend),
    note,
    choices.map(([value, label]) => {
      const control = { type: "radio", id: `${name}-${value}`, name, checked: value === chosen };
      return h(
        "label",
        { class: "choice" },
        h("input", { ...control, onchange: () => choose(value) }),
        h("span", {}, label),
      );
    }),
  );

/**
 * A name and its button, `${id}-submit`. Submitting closes the phone's keyboard, which would hide
 * the answer.
 * @param {string} id @param {string} label @param {string} value @param {string} action
 * @param {{type: (text: string) => unknown, submit: () => unknown}} on
 */
export const nameForm = (id, label, value, action, on) =>
  h(
    "form",
    {
      class: "row name",
      onsubmit(event) {
        event.preventDefault();
        document.getElementById(id)?.blur();
        on.submit();
      },
    },
    h("input", {
      id,
      value,
      placeholder: label,
      "aria-label": label,
      autocomplete: "off",
      oninput: (event) => on.type(valueOf(event)),
    }),
    h("button", { id: `${id}-submit` }, action),
  );
