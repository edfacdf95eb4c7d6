// Game records, as in solver/play/record.py, but in the digits 0 to 9 only.

import facts from "../data/games.js";
import { moverOf, stepIfLegal } from "./engine.js";
import { newGame, onFullPoints } from "./history.js";
import { known, readNames, splitNames } from "./names.js";
import { Refusal, USUAL, isPlayable, ordered, sum } from "./rules.js";

/** @import {Event} from "./engine.js" */
/** @import {History} from "./history.js" */
/** @import {Dice, Rules} from "./rules.js" */
/** @typedef {{number: number, words: string, mark: RegExpMatchArray | null}} Line */
/** @typedef {{line: string, words: string}} TitleNotice A line of a title that may be a mistyped event. */

export const FIRST_LINE = /^6[x×]6\s+game\s+(\d{1,9})$/i;

const [NOT_COUNTED, IMPLIED] = ["# 6x6 not counted:", "hits 0 # 6x6 implied"];
const MARK = new RegExp(`^ (?:${NOT_COUNTED}([^#]*)|${IMPLIED})`.replaceAll(" ", "\\s*"), "i");

/** @param {Event} event */
const written = ({ kind, name, values }) =>
  [kind, name, ordered(values).join("")].filter(Boolean).join(" ");

/** @param {History} game */
export function writeRecord(game) {
  const { rules, names, points } = game.start;
  const options = Object.entries(rules).filter(([name, value]) => facts.unwritten[name] !== value);
  const lines = [
    `6x6 game ${facts.format}`,
    `players ${names.join(", ")}`,
    `rules ${options.map((option) => option.join("=")).join(" ")}`,
  ];
  if (points.some((each) => each !== rules.start)) lines.push(`points ${points.join(", ")}`);
  for (const { entered, before, counted, uncounted, isTurn, isCutShort } of game.entries) {
    if (counted && isTurn) lines.push(`# ${moverOf(before)}`);
    lines.push(...entered.slice(0, counted).map(written));
    if (isCutShort) lines.push(IMPLIED);
    if (uncounted.length) lines.push(`${NOT_COUNTED} ${uncounted.map(written).join("; ")}`);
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
  const found = Number(first.words.match(FIRST_LINE)?.[1]);
  if (!found) throw new Refusal("error.not_a_record");
  if (found > facts.format) throw new Refusal("error.record_newer", { found, known: facts.format });
  /** @type {{names?: string[], rules?: Rules, points?: string}} */
  const header = {};
  /** @type {History | undefined} */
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
        atLine(number, () => readLine(lines[index], begun));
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

/** Add to the game what a line has. @param {Line} line @param {History} game */
function readLine({ words, mark }, game) {
  if (!mark) return playLine(words, game);
  const marked = withoutComment(mark[1] ?? "");
  const [keyword] = splitKeyword(marked);
  if (!marked) return game.endTurn();
  if (["set", "join", "leave"].includes(keyword)) return game.append([readEvent(marked, game)]);
  const last = ["hits", "bonus"].includes(keyword) ? game.entries.pop() : null; // Its chain goes on.
  const turn = onFullPoints(last?.before ?? game.now).play(...(last?.entered ?? []));
  for (const line of marked.split(";")) turn.play(readEvent(line.trim(), turn));
  game.append(turn.listed.flat());
}

/** @param {string} words @param {History} game */
function playLine(words, game) {
  const event = readEvent(words, game);
  if (game.now.due === "over" && !stepIfLegal(game.now, event))
    throw new Refusal("error.record_over");
  game.play(event);
}

/** @param {{names?: string[], rules?: Rules, points?: string}} header */
function begin({ names, rules = USUAL, points }) {
  if (!names) throw new Refusal("error.no_players");
  if (points === undefined) return newGame(rules, names);
  const score = points.split(/[\s,;]+/).filter(Boolean);
  const value = score.find((each) => !/^\d+$/.test(each) || +each < 1 || +each > rules.start);
  if (value) throw new Refusal("counter.bad_points", { value, start: rules.start });
  if (score.length !== names.length) {
    throw new Refusal("error.points_count", { count: score.length, players: names.length });
  }
  return newGame(rules, names, score.map(Number));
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
 * Read something, and add this place to the message if it is refused.
 * @template T @param {string} key @param {object} place @param {() => T} read
 */
function within(key, place, read) {
  try {
    return read();
  } catch (cause) {
    throw cause instanceof Refusal ? new Refusal(key, { ...place, cause }) : cause;
  }
}

// eslint-disable-next-line no-control-regex -- Python takes these separators for spaces.
const SPACES = /[\s\x1c-\x1f\x85]/g;

/** A line without its comment and its file's marks, and with plain spaces. @param {string} line */
export const withoutComment = (line) =>
  line.split("#")[0].replaceAll("\ufeff", "").replaceAll("\x1a", "").replace(SPACES, " ").trim();

/** The English keyword that a line starts with, if any, and the rest. @param {string} line */
function splitKeyword(line) {
  const [, word, tail] = line.normalize("NFC").match(/^(\p{L}*)(.*)$/su) ?? [];
  if (!Object.hasOwn(facts.keywords, word.toLowerCase())) return ["", line];
  const keyword = facts.keywords[word.toLowerCase()];
  const takesName = ["set", "join", "leave"].includes(keyword);
  return [keyword, (takesName ? tail : tail.replace(/^:|^\s+:\s/, "")).trim()];
}

/** The player that a line names before a colon, and the rest. @param {string} line @param {string[]} names */
function splitName(line, names) {
  for (const { index } of [...line.slice(0, 2 * facts.longestName).matchAll(/:/g)].reverse()) {
    const head = line.slice(0, index).normalize("NFC").trim();
    const name = !facts.reserved.includes(head.toLowerCase()) && known(head, names);
    if (name) return [name, line.slice(index + 1).trim()];
  }
  return ["", line];
}

/**
 * Whether a line may be a title: it has no keyword or player's name, and is not just digits.
 * @param {string} line @param {string[]} names
 */
const mayBeTitle = (line, names) =>
  !(splitKeyword(line)[0] || splitName(line, names)[0] || /^[\d\s]+$/.test(line));

/** @param {string} line @param {History} game @returns {Event} */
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
