// One line of a record, as in solver/play/lines.py, but in the digits 0 to 9 only.

import facts from "../data/games.js";
import { moverOf } from "./engine.js";
import { known, readNames } from "./names.js";
import { Refusal, ordered, sum } from "./rules.js";

/** @import {Event, Game} from "./engine.js" */
/** @import {Dice} from "./rules.js" */

// eslint-disable-next-line no-control-regex -- Python takes these separators for spaces.
const SPACES = /[\s\x1c-\x1f\x85]/g;

/** A line without its comment and its file's marks, and with plain spaces. @param {string} line */
export const withoutComment = (line) =>
  line.split("#")[0].replaceAll("\ufeff", "").replaceAll("\x1a", "").replace(SPACES, " ").trim();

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

/**
 * Whether a line that cannot be played looks unlike a line of a game with a slip in it.
 * @param {string} line @param {string[]} names
 */
export const mayBeTitle = (line, names) =>
  !(splitKeyword(line)[0] || splitName(line, names)[0] || /^[\d\s]+$/.test(line));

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
  const player = (typed) => known(typed, now.names) ?? typed;
  const [, whose, points] = rest.match(/^(.+)\s(\d+)$/) ?? [];
  if (kind === "set" && whose) return { kind, name: player(whose), values: [Number(points)] };
  if (kind === "leave") return { kind, name: player(rest), values: [] };
  if (kind === "join") return { kind, name: readNames([...now.names, rest]).at(-1), values: [] };
  if (kind === "pass" && !rest) return { kind, values: [] };
  if (/^(total|hits) \d{1,19}$/.test(`${kind} ${rest}`)) return { kind, values: [Number(rest)] };
  const groups = ["throw", "keep", "bonus"].includes(kind) && readGroups(rest);
  if (!groups) throw new Refusal("counter.not_plain", { line: line.slice(0, 40) });
  const [keeps, kept] = [groups.slice(0, -1), now.keeps].map(writeKeeps);
  if (keeps && kind !== "throw") throw new Refusal("error.character", { character: "/" });
  if (keeps && keeps !== kept) throw new Refusal("error.other_keeps", { position: `${kept}…` });
  return { kind, values: groups[groups.length - 1] };
}

/** @param {Dice[]} keeps */
const writeKeeps = (keeps) => keeps.map((dice) => `${ordered(dice).join("")}/`).join("");

/**
 * The handfuls of a position such as `65/6+4+1+2=13`, as in solver/rules/notation.py.
 * @param {string} text @returns {Dice[] | null} Null if it is none.
 */
function readGroups(text) {
  if (text.length > facts.longestDice) return null;
  /** @type {Dice[]} */
  const groups = [];
  for (const group of text.replace(/[–−]/g, "-").split("/")) {
    const [, faces, claim] = group.match(/^([1-6\s,;.+\-[\]()]*)(?:=\s*(\d+)\s*)?$/) ?? [];
    const dice = faces?.match(/\d/g)?.map(Number);
    if (!dice || /(?:^|[,;[(])\s*-\d/.test(faces)) return null;
    groups.push(dice);
    if (claim && ![sum(dice), sum(groups.flat())].map(String).includes(claim)) return null;
  }
  return groups;
}
