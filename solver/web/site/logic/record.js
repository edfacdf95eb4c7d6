// Game records in the plain form that `6x6 play` writes.

import { Game } from "./engine.js";
import { CHAINS, MOST_PLAYERS, Refusal, USUAL, describe, ordered, span } from "./rules.js";

export const MOST_BYTES = 5_000_000;
const FORMAT = 1;
const LONGEST_NAME = 40;
const DIRECTION_MARKS = /[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g;

/** @type {Record<string, (string | number)[]>} */
const OPTIONS = {
  dice: span(2, 8),
  throws: span(1, 8),
  chain: CHAINS,
  start: span(1, 100),
  bonus: ["optional", "forced"],
};

/** @param {Game} game */
export function writeRecord({ rules, names, events, moments }) {
  const lines = [`6x6 game ${FORMAT}`, `players ${names.join(", ")}`, `rules ${describe(rules)}`];
  events.forEach(({ kind, values }, index) => {
    const { due, mover } = moments[index];
    if (due === "turn" && kind !== "keep") lines.push(`# ${names[mover]}`);
    lines.push(`${kind} ${ordered(values).join("")}`.trim());
  });
  return `${lines.join("\n")}\n`;
}

/** @param {string} text */
export function readRecord(text) {
  const [first, ...lines] = text
    .split(/\r\n|\r|\n/)
    .map((line, index) => ({ number: index + 1, words: line.split("#")[0].trim() }))
    .filter(({ words }) => words);
  const found = Number(first?.words.match(/^6x6\s+game\s+(\d+)$/i)?.[1]);
  if (!found) throw new Refusal("error.not_a_record");
  if (found > FORMAT) throw new Refusal("error.record_newer", { found, known: FORMAT });

  let game = new Game(USUAL, []);
  for (const { number, words } of lines) {
    const keyword = words.split(/\s/, 1)[0];
    const [kind, rest] = [keyword.toLowerCase(), words.slice(keyword.length).trim()];
    try {
      if (kind === "players" && !game.names.length) {
        game = new Game(game.rules, readNames(rest.split(",")));
      } else if (kind === "rules" && game.rules === USUAL && !game.events.length) {
        game = new Game(readRules(rest), game.names);
      } else if (game.names.length) {
        game.play(readEvent(kind, rest));
      } else break;
    } catch (cause) {
      throw cause instanceof Refusal ? new Refusal("error.line", { line: number, cause }) : cause;
    }
  }
  if (!game.names.length) throw new Refusal("error.no_players");
  return game;
}

/**
 * The names in their plain form, under the same conditions as in solver/names.py.
 * @param {string[]} typed
 */
export function readNames(typed) {
  if (typed.length < 2 || typed.length > MOST_PLAYERS) {
    throw new Refusal("error.players", { low: 2, high: MOST_PLAYERS, count: typed.length });
  }
  const seen = new Set();
  return typed.map((each) => {
    const name = each.replace(DIRECTION_MARKS, "").replace(/\s+/g, " ").trim().normalize("NFC");
    const identity = name.normalize("NFKC").toLowerCase().toUpperCase().normalize("NFKC");
    const character = name.match(/^:(?= )|[,#\p{Cc}\p{Cs}]/u)?.[0];
    if (!name) throw new Refusal("error.name_empty");
    if ([...name].length > LONGEST_NAME) {
      const shown = `${name.slice(0, LONGEST_NAME)}…`;
      throw new Refusal("error.name_long", { name: shown, most: LONGEST_NAME });
    }
    if (character) throw new Refusal("error.name_character", { name, character });
    if (seen.has(identity)) throw new Refusal("error.name_twice", { name });
    seen.add(identity);
    return name;
  });
}

/** @param {string} text */
function readRules(text) {
  /** @type {Record<string, string | number>} */
  const given = {};
  for (const item of text.toLowerCase().match(/\S+/g) ?? []) {
    const [name, word] = item.split("=");
    const value = Object.hasOwn(OPTIONS, name) && OPTIONS[name].find((each) => `${each}` === word);
    if (!value || name in given) throw new Refusal("page.not_plain");
    given[name] = value;
  }
  return { ...USUAL, start: 6 * Number(given.dice ?? USUAL.dice), ...given };
}

/** @param {string} kind @param {string} rest */
function readEvent(kind, rest) {
  const line = `${kind} ${rest}`;
  if (/^(total|hits) \d{1,2}$/.test(line)) return { kind, values: [Number(rest)] };
  if (/^((throw|keep|bonus) [1-6 ]{1,20}|pass )$/.test(line)) {
    return { kind, values: [...rest.replaceAll(" ", "")].map(Number) };
  }
  throw new Refusal("page.not_plain");
}
