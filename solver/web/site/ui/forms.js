// Labelled controls.

import { h } from "./dom.js";

/** @param {Event} event */
export const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/**
 * @param {string} id @param {string} label @param {(string | number)[]} choices
 * @param {string | number} chosen @param {(value: string) => void} choose
 */
export const select = (id, label, choices, chosen, choose) =>
  h(
    "label",
    { class: "field" },
    label,
    h(
      "select",
      { id, onchange: (event) => choose(valueOf(event)) },
      choices.map((choice) => h("option", { selected: choice === chosen }, choice)),
    ),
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
