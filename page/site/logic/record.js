// Game records, as in solver/play/record.py.

import facts from "../data/games.js";
import { Game, moverOf } from "./engine.js";
import { append, endChain, entered, entries, isTurn, onFullPoints, uncounted } from "./history.js";
import { mayBeTitle, readEvent, splitKeyword, splitName, withoutComment } from "./lines.js";
import { readNames, splitNames } from "./names.js";
import { Refusal, USUAL, isPlayable, ordered } from "./rules.js";

/** @import {Event} from "./engine.js" */
/** @import {Rules} from "./rules.js" */
/** @typedef {{number: number, words: string, mark: RegExpMatchArray | null}} Line */
/** @typedef {{line: string, words: string}} TitleNotice The values of the notice `play.in_title`. */

export const FIRST_LINE = /^6[x×]6\s+game\s+(\d{1,9})$/i;

const [NOT_COUNTED, IMPLIED] = ["# 6x6 not counted:", "hits 0 # 6x6 implied"];
const MARK = new RegExp(`^ (?:${NOT_COUNTED}([^#]*)|${IMPLIED})`.replaceAll(" ", "\\s*"), "i");

/** @param {Event} event */
const written = ({ kind, name, values }) =>
  [kind, name, ordered(values).join("")].filter(Boolean).join(" ");

/** @param {Game} game */
export function writeRecord(game) {
  const [{ rules }, { names, points }] = [game, game.moments[0]];
  const options = Object.entries(rules).filter(([name, value]) => facts.unwritten[name] !== value);
  const lines = [
    `6x6 game ${facts.format}`,
    `players ${names.join(", ")}`,
    `rules ${options.map((option) => option.join("=")).join(" ")}`,
  ];
  if (points.some((each) => each !== rules.start)) lines.push(`points ${points.join(", ")}`);
  for (const entry of entries(game)) {
    const [counted, rest] = [entry.events.filter((event) => !event.uncounted), uncounted(entry)];
    if (counted.length && isTurn(entry)) lines.push(`# ${moverOf(entry.before)}`);
    lines.push(...counted.map((event) => (event.implied ? IMPLIED : written(event))));
    if (rest.length) lines.push(`${NOT_COUNTED} ${rest.map(written).join("; ")}`);
  }
  return `${lines.join("\n")}\n`;
}

/**
 * The games of a file, which may hold several, one after the other. A title may stand above each.
 * @param {string} text
 * @param {TitleNotice[]} notices It gains each line of a title that may be a mistyped event instead.
 */
export function readRecords(text, notices = []) {
  /** @type {Line[][]} */
  const records = [];
  text.split(/\r\n|\r|\n/).forEach((line, index) => {
    const [words, mark] = [withoutComment(line), line.match(MARK)];
    if (FIRST_LINE.test(words)) records.push([]);
    if (words || mark) records.at(-1)?.push({ number: index + 1, words, mark });
  });
  if (!records.length) throw new Refusal("error.not_a_record");
  const count = records.length;
  return records.map((lines, index) => {
    const read = () => readLines(lines, index + 1 === count, notices);
    return count === 1 ? read() : within("error.in_game", { game: index + 1, count }, read);
  });
}

/**
 * Unless the record is the last, its lines may end with the next one's title.
 * @param {Line[]} lines @param {boolean} isLast @param {TitleNotice[]} notices
 */
function readLines([first, ...lines], isLast, notices) {
  const [found, known] = [Number(first.words.match(FIRST_LINE)?.[1]), facts.format];
  if (!found) throw new Refusal("error.not_a_record");
  if (found > known) throw new Refusal("error.record_newer", { found, known });
  /** @type {{names?: string[], rules?: Rules, points?: string}} */
  const header = {};
  /** @type {Game | undefined} */
  let game;
  for (const [index, { number, words, mark }] of lines.entries()) {
    const isNamed = splitName(words, header.names ?? [])[0];
    const [keyword, rest] = game || isNamed ? [] : splitKeyword(words);
    if (keyword === "players" && !header.names)
      header.names = atLine(number, () => readNames(splitNames(rest)));
    else if (keyword === "rules" && !header.rules)
      header.rules = atLine(number, () => readRules(rest));
    else if (keyword === "points" && header.points === undefined) header.points = rest;
    else {
      const begun = (game ??= begin(header));
      try {
        atLine(number, () =>
          mark ? readMark(mark[1], begun) : begun.play(readEvent(words, begun)),
        );
      } catch (error) {
        const title = lines.slice(index);
        const isTitle = title.every((line) => mayBeTitle(line.words, begun.now.names));
        if (isLast || mark || !isTitle) throw error;
        const suspect = title.find((line) => /\d/.test(line.words) || begun.now.due === "bonus");
        if (suspect) notices.push({ line: `${suspect.number}`, words: suspect.words.slice(0, 40) });
        break;
      }
    }
  }
  return game ?? atLine(first.number, () => begin(header));
}

/** @param {string | undefined} marked What is not counted. An implied throw has nothing. @param {Game} game */
function readMark(marked, game) {
  const words = withoutComment(marked ?? "");
  const [keyword] = splitKeyword(words);
  const last = ["hits", "bonus"].includes(keyword) && entries(game).at(-1);
  if (!last) endChain(game);
  if (!words) return;
  if (["set", "join", "leave"].includes(keyword)) return append(game, [readEvent(words, game)]);
  const begun = last ? entered(last) : [];
  const turn = onFullPoints(game.rules, game.now).play(...begun);
  for (const line of words.split(";")) turn.play(readEvent(line.trim(), turn));
  append(game, turn.events.slice(begun.length));
}

/** @param {{names?: string[], rules?: Rules, points?: string}} header */
function begin({ names, rules = USUAL, points }) {
  if (!names) throw new Refusal("error.no_players");
  if (points === undefined) return new Game(rules, names);
  const score = points.split(/[\s,;]+/).filter(Boolean);
  const value = score.find((each) => !/^\d+$/.test(each) || +each < 1 || +each > rules.start);
  if (value) throw new Refusal("counter.bad_points", { value, start: rules.start });
  if (score.length !== names.length) {
    throw new Refusal("error.points_count", { count: score.length, players: names.length });
  }
  return new Game(rules, names, score.map(Number));
}

/** @param {string} text @returns {Rules} */
function readRules(text) {
  /** @type {Record<string, string | number>} */
  const given = {};
  for (const item of text.replace(/\s*=\s*/g, "=").match(/[^\s,]+/g) ?? []) {
    const [name, word, ...more] = item.split("=").map(inEnglish);
    const allowed = Object.hasOwn(facts.options, name) ? facts.options[name] : [];
    const value = allowed.find((each) => `${each}` === word?.replace(/^0+(?=\d)/, ""));
    if (!value || more.length || name in given) {
      throw new Refusal("counter.bad_rule", { rule: item.slice(0, 40) });
    }
    given[name] = value;
  }
  const rules = { ...USUAL, start: 6 * Number(given.dice ?? USUAL.dice), ...given };
  if (!isPlayable(rules)) throw new Refusal("counter.low_needs_dice");
  return rules;
}

/** A French term may lack its accents. @param {string} typed */
function inEnglish(typed) {
  const word = typed.toLowerCase();
  const bare = word.normalize("NFD").replace(/\p{M}/gu, "");
  return Object.hasOwn(facts.terms, bare) ? facts.terms[bare] : word;
}

/** @template T @param {number} number @param {() => T} read */
const atLine = (number, read) => within("error.line", { line: `${number}` }, read);

/**
 * A refusal gains the place where it arose.
 * @template T @param {string} key @param {object} place @param {() => T} read
 */
function within(key, place, read) {
  try {
    return read();
  } catch (cause) {
    throw cause instanceof Refusal ? new Refusal(key, { ...place, cause }) : cause;
  }
}
