// The tabs within the counter's tab. Turns shows how many doubts are unanswered.

import { doubtsOf } from "../logic/doubts.js";
import { current } from "../state/current.js";
import { t } from "../text.js";
import { h, link } from "./dom.js";

/** @param {string[]} parts @param {string} shown */
export function counterParts(parts, shown) {
  const saved = current();
  const n = saved ? doubtsOf(saved.game).length : 0;
  const count = { id: "doubts", role: "img", "aria-label": t("counter.doubts", { n }) };
  return parts.map((part) =>
    link(`part-${part}`, part, part === shown, [
      t(`page.part_${part}`),
      part === "turns" && n > 0 && h("b", count, `${n}?`),
    ]),
  );
}
