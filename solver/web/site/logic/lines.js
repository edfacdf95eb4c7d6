// One line of a record, as in solver/play/lines.py, but with dice in digits only.

import facts from "../data/games.js";
import { moverOf } from "./engine.js";
import { known, readNames } from "./names.js";
import { Refusal } from "./rules.js";

/** @import {Event, Game} from "./engine.js" */

/** The English keyword that a line starts with, if any, and the rest. @param {string} line */
export function splitKeyword(line) {
  const [, word, tail] = line.normalize("NFC").match(/^(\p{L}*)(.*)$/su) ?? [];
  if (!Object.hasOwn(facts.keywords, word.toLowerCase())) return ["", line];
  const keyword = facts.keywords[word.toLowerCase()];
  const takesName = ["set", "join", "leave"].includes(keyword);
  return [keyword, (takesName ? tail : tail.replace(/^:|^\s+:\s/, "")).trim()];
}

/** The player that a line names before a colon, and the rest. @param {string} line @param {string[]} names */
export function splitName(line, names) {
  for (const { index } of [...line.slice(0, 2 * facts.longestName).matchAll(/:/g)].reverse()) {
    const head = line.slice(0, index).normalize("NFC").trim();
    const name = !facts.reserved.includes(head.toLowerCase()) && known(head, names);
    if (name) return [name, line.slice(index + 1).trim()];
  }
  return ["", line];
}

/** @param {string} line @param {Game} game @returns {Event} */
export function readEvent(line, { rules, now }) {
  const [name, words] = splitName(line, now.names);
  if (name && name !== moverOf(now) && now.due !== "over") {
    throw new Refusal("error.not_their_turn", { name, mover: moverOf(now) });
  }
  const [keyword, rest] = splitKeyword(words);
  const isThrow = words.length === rules.dice && /^[1-6]+$/.test(words);
  const isTotal = now.due === "turn" && /^\d\d?$/.test(words) && !isThrow;
  const kind = keyword || (now.chainDice ? "bonus" : isTotal ? "total" : "throw");
  /** @param {string} typed */
  const player = (typed) => {
    const found = known(typed, now.names);
    if (found) return found;
    throw new Refusal("error.no_such_player", { name: typed, names: now.names.join(", ") });
  };
  const [, whose, points] = rest.match(/^(.+)\s(\d+)$/) ?? [];
  if (kind === "set" && whose) return { kind, name: player(whose), values: [Number(points)] };
  if (kind === "leave") return { kind, name: player(rest), values: [] };
  if (kind === "join") return { kind, name: readNames([...now.names, rest]).at(-1), values: [] };
  if (kind === "pass" && !rest) return { kind, values: [] };
  if (/^(total|hits) \d{1,3}$/.test(`${kind} ${rest}`)) return { kind, values: [Number(rest)] };
  if (/^(throw|keep|bonus) [[(]?[1-6][1-6\s,;.+\-\])]{0,60}$/.test(`${kind} ${rest}`)) {
    return { kind, values: [...rest.replace(/\D/g, "")].map(Number) };
  }
  throw new Refusal("counter.not_plain", { line: line.slice(0, 40) });
}
