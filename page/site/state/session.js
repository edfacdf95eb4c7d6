// Whatever is under way and is not yet part of a game. It is stored, so that it survives a reload.

import { page } from "./page.js";
import { parse, read, write } from "./storage.js";

const KEY = "sixbysix.session";
/** Versions 2 and 3 read as they are. Their advisor has no score, and version 2's echoes are text. */
const VERSION = 4;

// What Undo remembers is matched against the games' records, which are now all of version 2.
const stored = parse(read(KEY)?.replaceAll('"6x6 game 1', '"6x6 game 2') ?? null);
/** @type {Record<string, any>} */
const session = {
  ...([2, 3, VERSION].includes(stored?.version)
    ? stored
    : stored?.version === 1 && fromVersion1(stored)),
  version: VERSION,
};
page.storedSession = JSON.stringify(session);

/**
 * Version 1 could undo only a new turn and corrections, and kept no words for them.
 * @param {Record<string, any>} old
 */
function fromVersion1({ advisor, counter, learn, turns: players, ...others }) {
  const { former, ...turn } = advisor ?? {};
  const { corrections = [], ...game } = counter ?? {};
  const { practising, ...lesson } = learn ?? {};
  /** @param {object[]} past */
  const trail = (past) => ({ past, future: [], said: "", how: "" });
  const isBlank = !turn.turn?.events.length && !turn.turn?.draft.taps.length;
  const turns = former && isBlank ? [{ said: "", state: { turn: former }, from: "" }] : [];
  const fixes = corrections.map((/** @type {any} */ { before, solver, after }) => {
    return { said: "", state: { record: before, solver }, from: after };
  });
  return {
    ...others,
    advisor: { ...turn, trail: trail(turns) },
    counter: { ...game, trail: trail(fixes) },
    players: { newcomer: players?.newcomer ?? "" },
    learn: { part: practising ? "practice" : "tutorial" },
    tutorial: lesson,
  };
}

/**
 * A screen's own part. Changes to it are stored after each action.
 * @template {object} T @param {string} name @param {T} fresh @returns {T}
 */
export const remembered = (name, fresh) => (session[name] = { ...fresh, ...session[name] });

/** Tabs share the answers given in Learn. Each has its own of the other parts. */
export function takeUpAnswers() {
  const latest = parse(read(KEY));
  for (const name of ["quiz", "practice"]) Object.assign((session[name] ??= {}), latest?.[name]);
}

export function saveSession() {
  const text = JSON.stringify(session);
  if (text !== page.storedSession && write(KEY, text)) page.storedSession = text;
}
