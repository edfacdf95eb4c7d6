// The browser's local storage, which may be full or forbidden.

/** A game's key is `game`, a dot and its id. The one game of the first release has no id. */
export const KEYS = {
  game: "sixbysix.game",
  unreadable: "sixbysix.unreadable.", // where the first release put a game that it could not read
  session: "sixbysix.session",
  settings: "sixbysix.settings",
};

/** @type {Set<string>} The keys whose latest value is in memory only. */
export const unsaved = new Set();

/** @param {string} key */
export function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** What JSON holds, or null if it cannot be read. @param {string | null} text */
export function parse(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** Say whether it could be stored. @param {string} key @param {string | null} text Null removes. */
export function write(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    if (text === null) unsaved.delete(key);
    else unsaved.add(key);
  }
  return !unsaved.has(key);
}

/** @param {string} prefix */
export function keys(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}
