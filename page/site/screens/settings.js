// The settings, and what this device keeps.

import { arrivals } from "../data.js";
import { erasesIdleSites, isPersistent } from "../device.js";
import { USUAL, effect } from "../logic/rules.js";
import { offline } from "../offline.js";
import { page } from "../state/page.js";
import { CHOICES, choose, chosenRules, settings } from "../state/settings.js";
import { t } from "../text.js";
import { card, h } from "../ui/dom.js";
import { radios, select } from "../ui/forms.js";
import { otherDice } from "../ui/phrases.js";

/** @param {string} name */
const setter = (name) => (/** @type {string} */ value) => choose(name, value);

/** @param {string} name @param {string} value */
function label(name, value) {
  if (name !== "throws") return t(`settings.${name}_${value}`);
  const n = Number(value);
  return t(n < chosenRules().dice ? "settings.throws_capped" : "settings.throws_uncapped", { n });
}

/** @param {string} name @param {string} [note] A sentence that comes before the choices. */
const group = (name, note) =>
  radios(
    name,
    t(`settings.${name}`),
    CHOICES[name].map((value) => [value, label(name, value)]),
    settings[name],
    setter(name),
    note && h("p", { class: "note" }, note),
  );

/** @returns {import("../ui/dom.js").Screen} */
export function screen() {
  isPersistent().then((granted) => {
    if (granted === page.persistent) return;
    page.persistent = granted;
    arrivals.dispatchEvent(new Event("change"));
  });
  const copy = offline.copy === "coming" && offline.wrong ? "refused" : offline.copy;
  const kept = page.persistent ? "persistent" : "evictable";
  return {
    content: [
      card(null, group("language"), group("theme")),
      card(
        t("settings.rules"),
        h("p", { class: "note" }, t("settings.rules_note")),
        otherDice(chosenRules()),
        select("start-points", t("settings.start"), CHOICES.start, settings.start, setter("start")),
        group("throws"),
        group(
          "chain",
          t("settings.chain_note", effect({ ...chosenRules(), dice: USUAL.dice }, 33)),
        ),
        group("low"),
      ),
      card(null, group("objective", t("settings.objective_note"))),
      card(
        t("settings.device"),
        h("p", { id: "offline" }, t(`settings.offline_${copy}`, { name: offline.wrong })),
        h("p", { id: "persistent" }, t(`settings.${isSecureContext ? kept : "cannot_persist"}`)),
        h("p", { id: "address" }, t("settings.by_address", { address: location.host })),
        erasesIdleSites() && h("p", {}, t("counter.safari")),
      ),
    ],
  };
}
