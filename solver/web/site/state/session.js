// Whatever is under way and is not yet part of a game. It is stored, so that it survives a reload.

import { parse, read, write } from "./storage.js";

const KEY = "sixbysix.session";
const VERSION = 1;

const stored = parse(read(KEY));
/** @type {Record<string, any>} */
const session = stored?.version === VERSION ? stored : { version: VERSION };
let written = JSON.stringify(session);

/**
 * A screen's own part. Changes to it are stored after each action.
 * @template {object} T @param {string} name @param {T} fresh @returns {T}
 */
export const remembered = (name, fresh) => (session[name] = { ...fresh, ...session[name] });

export function saveSession() {
  const text = JSON.stringify(session);
  if (text !== written && write(KEY, text)) written = text;
}
