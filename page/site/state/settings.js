// The player's choices, kept on this device.

import facts from "../data/rules.js";
import { USUAL, span } from "../logic/rules.js";
import { VERSIONS } from "./migrations.js";
import { page } from "./page.js";
import { KEYS, parse, read, unsaved, write } from "./storage.js";

/** @type {Record<string, string[]>} The first of each is its default. */
export const CHOICES = {
  language: ["auto", "en", "fr"],
  theme: ["auto", "light", "dark"],
  ...Object.fromEntries(
    Object.entries(facts.choices).map(([name, all]) => [name, all.map(String)]),
  ),
  objective: ["net", "loss", "safe"],
  start: [...new Set([facts.house.start, ...span(1, USUAL.start).reverse()])].map(String),
  safari: ["untold", "told"],
};

/** @type {Record<string, string>} */
export const settings = {};

export function loadSettings() {
  if (!unsaved.has(KEYS.settings)) page.chosen = { ...parse(read(KEYS.settings)) };
  for (const [name, choices] of Object.entries(CHOICES)) {
    settings[name] = choices.includes(page.chosen[name]) ? page.chosen[name] : choices[0];
  }
}

/** @param {string} name @param {string} value */
export function choose(name, value) {
  settings[name] = page.chosen[name] = value;
  write(KEYS.settings, JSON.stringify({ ...page.chosen, version: VERSIONS.settings }));
}

/** @returns {import("../logic/rules.js").Rules} */
export const chosenRules = () => ({
  ...facts.house,
  chain: settings.chain,
  throws: Number(settings.throws),
  start: Number(settings.start),
  low: settings.low,
});

export function language() {
  const wishes = [settings.language, ...navigator.languages].map((code) => code.slice(0, 2));
  return wishes.find((code) => CHOICES.language.includes(code)) ?? "en";
}
