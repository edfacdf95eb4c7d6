// The settings screen.

import { CHOICES, choose, settings } from "../settings.js";
import { t } from "../text.js";
import { h, notice } from "../ui/dom.js";
import { radios, select } from "../ui/forms.js";

let stored = true;

/** @param {string} name */
const setter = (name) => (/** @type {string} */ value) => (stored = choose(name, value));

/** @param {string} name */
const group = (name) =>
  radios(
    name,
    t(`settings.${name}`),
    CHOICES[name].map((value) => [value, t(`settings.${name}_${value}`)]),
    settings[name],
    setter(name),
  );

export const settingsScreen = () => [
  !stored && notice(t("settings.not_stored")),
  h("section", { class: "card" }, group("language"), group("theme")),
  h(
    "section",
    { class: "card" },
    ["chain", "throws", "objective"].map(group),
    select("start-points", t("settings.start"), CHOICES.start, settings.start, setter("start")),
    h("p", { class: "muted" }, t("settings.note")),
  ),
];
