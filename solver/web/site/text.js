// Words and numbers in the player's language, as in solver/text/__init__.py.

import { file } from "./data.js";
import { Refusal } from "./logic/rules.js";
import { language } from "./settings.js";

/** @type {Record<string, string>} */
let catalogue = {};
let french = false;

/** Switch to the chosen language if its catalogue has arrived, and say whether any is in use. */
export function adoptLanguage() {
  const wanted = file(`text-${language()}.json`);
  if (wanted && wanted !== catalogue) {
    catalogue = wanted;
    french = language() === "fr";
    document.documentElement.lang = language();
  }
  return Object.keys(catalogue).length > 0;
}

/** @param {string} key @param {Record<string, unknown>} values @returns {string} */
export function t(key, values = {}) {
  const forms = catalogue[key].split("|");
  const count = Number(String(values.n).replace(",", "."));
  const singular = french ? count < 2 : values.n === 1;
  return (singular ? forms[0] : forms[forms.length - 1]).replace(/{(\w+)}/g, (_, name) => {
    const value = values[name];
    if (value instanceof Refusal) return t(value.message, value.values);
    return Array.isArray(value) ? value.join(" ") : String(value);
  });
}

/** @param {number} value */
export const number = (value, digits = 2) => value.toFixed(digits).replace(".", french ? "," : ".");

/**
 * Only a certainty reads as 0% or 100%.
 * @param {number} chance
 */
export function percent(chance, digits = 1) {
  const [value, step] = [chance * 100, 10 ** -digits];
  let written = number(Math.abs(value), digits);
  if (value > 0 && value < step / 2) written = `<${number(step, digits)}`;
  if (value > 100 - step / 2 && value < 100 - 1e-10) written = `>${number(100 - step, digits)}`;
  return written + (french ? "\xa0%" : "%");
}
