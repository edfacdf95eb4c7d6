// The counter's game on this device. Nothing stored is overwritten unseen, or thrown away unread.

import { readRecord, writeRecord } from "./logic/record.js";

/** @import {Game} from "./logic/engine.js" */

const KEY = "sixbysix.game";
const UNREADABLE = "sixbysix.unreadable.";
const VERSION = 1;

class Store {
  /** @type {Game | null} */
  game = null;
  /** @type {Game | null} The game that this one replaced, which undo can bring back. */
  former = null;
  /** @type {"" | "page.storage_failed" | "page.other_tab"} What the player must be told. */
  problem = "";
  /** @type {string | null} What this tab last read or wrote. */
  #seen = null;
  #readable = true;

  load() {
    try {
      this.#seen = localStorage.getItem(KEY);
    } catch {
      this.problem = "page.storage_failed";
    }
    this.game = this.#seen === null ? null : open(this.#seen);
    this.#readable = this.#seen === null || this.game !== null;
  }

  /** Take up what another tab has stored, unless this one holds a game that it could not store. */
  follow() {
    if (this.problem === "page.storage_failed" || localStorage.getItem(KEY) === this.#seen) return;
    this.load();
    this.problem = "page.other_tab";
  }

  /**
   * Store a game. If another tab has stored one in the meantime, that one stands.
   * @param {Game} game
   */
  save(game) {
    if (game !== this.game) this.former = game === this.former ? null : this.game;
    this.game = game;
    try {
      if (localStorage.getItem(KEY) !== this.#seen) return this.follow();
      if (!this.#readable) localStorage.setItem(UNREADABLE + Date.now(), this.#seen ?? "");
      this.#readable = true;
      const text = JSON.stringify({ version: VERSION, record: writeRecord(game) });
      localStorage.setItem(KEY, text);
      this.#seen = text;
      this.problem = "";
    } catch {
      this.problem = "page.storage_failed";
    }
  }

  /** The stored games that could not be read, as they were stored. */
  unreadable() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(UNREADABLE));
      return [...keys, ...(this.#readable ? [] : [KEY])].map((k) => localStorage.getItem(k) ?? "");
    } catch {
      return [];
    }
  }
}

/** @param {string} text */
function open(text) {
  try {
    const { version, record } = JSON.parse(text);
    return version === VERSION ? readRecord(record) : null;
  } catch {
    return null;
  }
}

export const store = new Store();
