// Players' names: which are allowed, as in solver/play/names.py, and how they are cut to fit.

import facts from "../data/games.js";
import { Refusal } from "./rules.js";

const DIRECTION_MARKS = /[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g;
const CONNECTOR = new RegExp(`\\s(?:${facts.connectors.join("|")})(?=\\s)|;`, "i");

/** @param {string} typed */
const tidy = (typed) =>
  typed
    .replace(DIRECTION_MARKS, "")
    .replace(/[\s\x85]+/g, " ")
    .trim()
    .normalize("NFC");

/** Unicode's case folding, in which the Turkish ı is no i. @param {string} text */
const caseless = (text) => text.replace(/[^ı]/gu, (letter) => letter.toLowerCase().toUpperCase());

/** The same for all the ways to type one name. @param {string} name */
export const identity = (name) => caseless(tidy(name).normalize("NFKC")).normalize("NFKC");

/** @param {string} typed @param {string[]} names */
export const known = (typed, names) => names.find((name) => identity(name) === identity(typed));

/** @param {string} name */
export const mayBeSeveral = (name) => CONNECTOR.test(name);

/** At commas, or where there is none, at semicolons and words such as "and". @param {string} line */
export function splitNames(line) {
  const text = line.replace(/[, ]+$/, "");
  return text.includes(",") ? text.split(",") : text.replace(/[; ]+$/, "").split(CONNECTOR);
}

/** The names in their plain form. @param {string[]} typed */
export function readNames(typed) {
  const [high, most] = [facts.mostPlayers, facts.longestName];
  if (typed.length < 2 || typed.length > high) {
    throw new Refusal("error.players", { low: 2, high, count: typed.length });
  }
  return typed.map(tidy).map((name, seat, names) => {
    const character = name.match(/^:(?= )|[,#\p{Cc}\p{Cs}]/u)?.[0];
    if (!name) throw new Refusal("error.name_empty");
    if ([...name].length > most) {
      throw new Refusal("error.name_long", { name: `${name.slice(0, most)}…`, most });
    }
    if (character) throw new Refusal("error.name_character", { name, character });
    if (known(name, names.slice(0, seat))) throw new Refusal("error.name_twice", { name });
    return name;
  });
}

/** How much of its start a name keeps when it is cut in the middle. */
const START = 3;

/** @param {string[]} one @param {string[]} other */
function sharedLength(one, other) {
  const at = one.findIndex((letter, index) => letter !== other[index]);
  return at < 0 ? one.length : at;
}

/** Keep a name's start. If another name starts the same way, keep where they differ too. @param {string[]} name @param {string[][]} others @param {number} most */
function cut(name, others, most) {
  if (name.length <= most) return name.join("");
  const shared = Math.max(...others.map((other) => sharedLength(name, other)));
  if (shared < most - 1) return `${name.slice(0, most - 1).join("")}…`;
  const room = most - START - 1;
  const end =
    shared + room >= name.length
      ? name.slice(-room)
      : [...name.slice(shared, shared + room - 1), "…"];
  return [...name.slice(0, START), "…", ...end].join("");
}

/**
 * Names cut to fit a scoreboard. Any that would still look alike are given their seat's number.
 * @param {string[]} names @param {number} most
 */
export function shortNames(names, most) {
  const letters = names.map((name) => [...name]);
  const short = letters.map((name, seat) => cut(name, letters.toSpliced(seat, 1), most));
  const isUnique = (/** @type {string} */ name) => short.indexOf(name) === short.lastIndexOf(name);
  return short.map((name, seat) => (isUnique(name) ? name : `#${seat + 1} ${name}`));
}
