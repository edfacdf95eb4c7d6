// What earlier releases stored, brought up to date as it is loaded. No other file knows of them.

import { KEYS, parse, read, unsaved, write } from "./storage.js";

/** @typedef {Record<string, any>} Stored */

/** Settings of version 1 need no change: all that they hold counts as chosen. */
export const VERSIONS = { game: 3, session: 5, settings: 2 };

/** @param {Stored | null} stored @param {number} latest */
const isKnown = (stored, latest) =>
  Number.isInteger(stored?.version) && stored?.version >= 1 && stored?.version <= latest;

/** Version 2 added the date and the setup, and version 3 the doubts. @param {Stored | null} stored @returns {Stored | null} */
export const migratedGame = (stored) =>
  isKnown(stored, VERSIONS.game)
    ? { started: 0, solver: [], thrown: false, tutor: false, doubts: [], ...stored }
    : null;

/** @param {Stored | null} stored @returns {Stored} */
export function migratedSession(stored) {
  if (!stored || !isKnown(stored, VERSIONS.session)) return {};
  if (stored.version === VERSIONS.session) return stored;
  const session = stored.version === 1 ? fromVersion1(stored) : stored;
  const { doubled, ...counter } = session.counter ?? {};
  if (doubled) moveDoubt(counter, doubled);
  for (const step of [...(counter.trail?.past ?? []), ...(counter.trail?.future ?? [])]) {
    step.from = rewritten(step.from);
    const draft = { taps: [], picked: null, order: [], marks: null, aside: "" };
    step.state = { doubts: [], draft, byTotal: Boolean(counter.byTotal), ...step.state };
    step.state.record = rewritten(step.state.record);
  }
  const fix = { ...session.fix, key: session.fix?.key || counter.key };
  return { ...session, counter, fix: { ...fix, record: rewritten(fix.record) } };
}

/** Undo matches its steps against a game's record, which is now always written as version 2. @param {string} record */
const rewritten = (record = "") => record.replace(/^6x6 game 1/, "6x6 game 2");

/** Version 1 could undo only a new turn and corrections, and kept no words for them. @param {Stored} old @returns {Stored} */
function fromVersion1({ advisor, counter, learn, turns: players, ...others }) {
  const { former, ...turn } = advisor ?? {};
  const { corrections = [], ...game } = counter ?? {};
  const { practising, ...lesson } = learn ?? {};
  const said = { key: "page.did_change", values: {} };
  /** @param {object[]} past */
  const trail = (past) => ({ past, future: [], said: "", how: "" });
  const isBlank = !turn.turn?.events.length && !turn.turn?.draft.taps.length;
  const turns = former && isBlank ? [{ said, state: { turn: former }, from: "" }] : [];
  const fixes = corrections.map((/** @type {Stored} */ { before, solver, after }) => {
    return { said, state: { record: before, solver }, from: after };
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

/** A session of version 2 held one doubt, which now belongs to its game. @param {Stored} counter @param {number} doubt */
function moveDoubt({ key, draftAt }, doubt) {
  const game = key?.startsWith(KEYS.game) && migratedGame(parse(read(key)));
  if (!game || game.record?.length !== draftAt) return;
  write(key, JSON.stringify({ ...game, version: VERSIONS.game, doubts: [doubt] }));
  unsaved.delete(key); // If there was no room, the game still opens as it was stored.
}
