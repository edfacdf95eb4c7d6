// The player's choices, kept on this device.

import { CHAINS, USUAL, span } from "./logic/rules.js";

const KEY = "sixbysix.settings";
const VERSION = 1;

/** @type {Record<string, string[]>} The first of each is its default. */
export const CHOICES = {
  language: ["auto", "en", "fr"],
  theme: ["auto", "light", "dark"],
  chain: CHAINS,
  objective: ["net", "loss", "safe"],
  throws: [USUAL.throws, USUAL.dice].map(String),
  start: span(1, USUAL.start).reverse().map(String),
};

/** @type {Record<string, string>} */
export const settings = {};

export function loadSettings() {
  let stored;
  try {
    stored = JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    // The defaults serve. A storage that does not work is reported when something is saved.
  }
  for (const [name, choices] of Object.entries(CHOICES)) {
    settings[name] = choices.includes(stored?.[name]) ? stored[name] : choices[0];
  }
}

/**
 * Change a setting, and say whether it could be stored.
 * @param {string} name @param {string} value
 */
export function choose(name, value) {
  settings[name] = value;
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...settings }));
    return true;
  } catch {
    return false;
  }
}

/** @returns {import("./logic/rules.js").Rules} */
export const chosenRules = () => ({
  ...USUAL,
  chain: settings.chain,
  throws: Number(settings.throws),
  start: Number(settings.start),
});

export function language() {
  const wishes = [settings.language, ...navigator.languages].map((code) => code.slice(0, 2));
  return wishes.find((code) => CHOICES.language.includes(code)) ?? "en";
}
