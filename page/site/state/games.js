// The games on this device. Nothing stored is overwritten unseen, or thrown away unread.

import { storedDoubts, withDoubts } from "../logic/doubts.js";
import { readRecords, writeRecord } from "../logic/record.js";
import { Refusal } from "../logic/rules.js";
import { VERSIONS, migratedGame } from "./migrations.js";
import { page } from "./page.js";
import { KEYS, keys, parse, read, unsaved, write } from "./storage.js";

/** @import {History} from "../logic/history.js" */
/**
 * @typedef {object} Setup How a game is played.
 * @property {string[]} solver The names that the solver plays.
 * @property {boolean} thrown Whether the page throws for the others too.
 * @property {boolean} tutor
 */
/** @typedef {Setup & {key: string, started: number, record: string, game: History}} Saved */

/** @type {Setup} */
export const REAL_DICE = { solver: [], thrown: false, tutor: false };

/** @type {Map<string, {text: string | null, saved: Saved | null}>} What this tab last read or wrote. */
const seen = new Map();

/** A game as it is now stored, or as it is in memory if that failed. @param {string} key */
export function find(key) {
  const text = read(key);
  if (!unsaved.has(key) && seen.get(key)?.text !== text)
    seen.set(key, { text, saved: open(key, text) });
  return seen.get(key)?.saved ?? null;
}

const allKeys = () =>
  [...new Set([...keys(KEYS.game), ...unsaved])].filter((k) => k.startsWith(KEYS.game));

/** The latest first. */
export const allGames = () =>
  allKeys()
    .flatMap((key) => find(key) ?? [])
    .sort((a, b) => b.started - a.started);

/** The stored games that cannot be read, as they are stored. */
export const unreadable = () =>
  [...keys(KEYS.unreadable), ...allKeys().filter((key) => !find(key))].map(
    (key) => read(key) ?? "",
  );

/** A game's id is the same on every device. It may be empty. @param {Saved} saved */
export const idOf = ({ key }) => key.slice(KEYS.game.length + 1);

/** @param {string} id */
export const findById = (id) => find(`${KEYS.game}.${id}`);

/** Now, or just after the last game that this tab added, so that games keep their order. */
const nextStart = () => (page.lastStart = Math.max(Date.now(), page.lastStart + 1));

/**
 * @param {History} game @param {Setup} setup
 * @param {{id?: string, started?: number}} origin For a game that began elsewhere.
 */
export function add(game, { solver, thrown, tutor }, { id, started = nextStart() } = {}) {
  const isFree = id && read(`${KEYS.game}.${id}`) === null && !unsaved.has(`${KEYS.game}.${id}`);
  const key = `${KEYS.game}.${isFree ? id : `${started}-${Math.random().toString(36).slice(2, 8)}`}`;
  return store({ key, started, solver, thrown, tutor, game, record: writeRecord(game) });
}

/**
 * Store a change to a game, unless another tab has changed it since: then that stands.
 * @param {Saved} saved @param {History} game @param {Partial<Setup>} setup
 */
export function update(saved, game, setup = {}) {
  const text = read(saved.key);
  if (text !== null && text !== seen.get(saved.key)?.text) {
    if (unsaved.delete(saved.key)) add(game, saved); // This tab's turns are nowhere else.
    throw new Refusal("counter.other_tab");
  }
  return store({ ...saved, ...setup, game, record: writeRecord(game) });
}

/** Delete a game, then try again to store those for which there was no room. @param {string} key */
export function remove(key) {
  write(key, null);
  seen.delete(key);
  for (const saved of allGames()) if (unsaved.has(saved.key)) update(saved, saved.game);
}

/** @param {Saved} saved */
function store(saved) {
  const { key, started, solver, thrown, tutor, record } = saved;
  const doubts = storedDoubts(saved.game);
  const text = JSON.stringify({
    version: VERSIONS.game,
    doubts,
    started,
    solver,
    thrown,
    tutor,
    record,
  });
  seen.set(key, { text: write(key, text) ? text : read(key), saved });
  return saved;
}

/** @param {string} key @param {string | null} text @returns {Saved | null} */
function open(key, text) {
  const { doubts, started, solver, thrown, tutor, record } = migratedGame(parse(text)) ?? {};
  if (typeof record !== "string" || ![doubts, solver].every(Array.isArray)) return null;
  try {
    const game = withDoubts(readRecords(record)[0], doubts);
    return { key, started, solver, thrown, tutor, game, record: writeRecord(game) };
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
