// Whatever is under way and is not yet part of a game. It is stored, so that it survives a reload.

import { VERSIONS, migratedSession } from "./migrations.js";
import { page } from "./page.js";
import { KEYS, parse, read, write } from "./storage.js";

/** @type {Record<string, any>} */
const session = { ...migratedSession(parse(read(KEYS.session))), version: VERSIONS.session };
page.storedSession = JSON.stringify(session);

/**
 * A screen's own part. Changes to it are stored after each action.
 * @template {object} T @param {string} name @param {T} fresh @returns {T}
 */
export const remembered = (name, fresh) => (session[name] = { ...fresh, ...session[name] });

/** Tabs share the answers given in Learn. Each has its own of the other parts. */
export function takeUpAnswers() {
  const latest = parse(read(KEYS.session));
  for (const name of ["tutorial", "quiz", "practice"])
    Object.assign((session[name] ??= {}), latest?.[name]);
}

export function saveSession() {
  const text = JSON.stringify(session);
  if (text !== page.storedSession && write(KEYS.session, text)) page.storedSession = text;
}
