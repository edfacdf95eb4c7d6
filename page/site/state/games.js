// The games on this device. Nothing stored is overwritten unseen, or thrown away unread.

import { storedDoubts, withDoubts } from "../logic/doubts.js";
import { readRecords, writeRecord } from "../logic/record.js";
import { Refusal } from "../logic/rules.js";
import { page } from "./page.js";
import { keys, parse, read, unsaved, write } from "./storage.js";

/** @import {History} from "../logic/history.js" */
/**
 * @typedef {object} Setup How a game is played.
 * @property {string[]} solver The names that the solver plays.
 * @property {boolean} thrown Whether the page throws for the others too.
 * @property {boolean} tutor
 */
/** @typedef {Setup & {key: string, started: number, record: string, game: History}} Saved */

/** A game's key is this, a dot and its id. Version 1 had one game, whose key is this alone. */
const PREFIX = "sixbysix.game";
/** Where version 1 put a game that it could not read. */
const UNREADABLE = "sixbysix.unreadable.";
/** Version 2 adds the setup, and version 3 the doubts. */
const VERSION = 3;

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
  [...new Set([...keys(PREFIX), ...unsaved])].filter((k) => k.startsWith(PREFIX));

/** The latest first. */
export const allGames = () =>
  allKeys()
    .flatMap((key) => find(key) ?? [])
    .sort((a, b) => b.started - a.started);

/** The stored games that cannot be read, as they are stored. */
export const unreadable = () =>
  [...keys(UNREADABLE), ...allKeys().filter((key) => !find(key))].map((key) => read(key) ?? "");

/** A game's id is the same on every device. It is empty for the game of version 1. @param {Saved} saved */
export const idOf = ({ key }) => key.slice(PREFIX.length + 1);

/** @param {string} id */
export const findById = (id) => find(`${PREFIX}.${id}`);

/** Now, or just after the last game that this tab added, so that games keep their order. */
const nextStart = () => (page.lastStart = Math.max(Date.now(), page.lastStart + 1));

/**
 * @param {History} game @param {Setup} setup
 * @param {{id?: string, started?: number}} origin For a game that began elsewhere.
 */
export function add(game, { solver, thrown, tutor }, { id, started = nextStart() } = {}) {
  const isFree = id && read(`${PREFIX}.${id}`) === null && !unsaved.has(`${PREFIX}.${id}`);
  const key = `${PREFIX}.${isFree ? id : `${started}-${Math.random().toString(36).slice(2, 8)}`}`;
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
  const text = JSON.stringify({ version: VERSION, doubts, started, solver, thrown, tutor, record });
  seen.set(key, { text: write(key, text) ? text : read(key), saved });
  return saved;
}

/** @param {string} key @param {string | null} text @returns {Saved | null} */
function open(key, text) {
  const stored = parse(text);
  if (![1, 2, VERSION].includes(stored?.version) || typeof stored.record !== "string") return null;
  try {
    const { doubts = [], ...saved } = { ...REAL_DICE, started: 0, ...stored, key };
    if (![doubts, saved.solver].every(Array.isArray)) return null;
    const game = withDoubts(readRecords(stored.record)[0], doubts);
    return { ...saved, game, record: writeRecord(game) };
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
