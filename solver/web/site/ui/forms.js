// Labelled controls.

import { h } from "./dom.js";

/** @param {Event} event */
export const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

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
 * @param {string} name @param {string} legend @param {[value: string, label: string][]} choices
 * @param {string} chosen @param {(value: string) => void} choose
 */
export const radios = (name, legend, choices, chosen, choose) =>
  h(
    "fieldset",
    {},
    h("legend", {}, legend),
    choices.map(([value, label]) => {
      const control = { type: "radio", id: `${name}-${value}`, name, checked: value === chosen };
      return h(
        "label",
        { class: "choice" },
        h("input", { ...control, onchange: () => choose(value) }),
        label,
      );
    }),
  );
