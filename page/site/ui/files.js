// Games going out to a file, and coming in from one.

import facts from "../data/games.js";
import { textFile } from "../device.js";
import { labelled, readExport } from "../logic/exports.js";
import { Refusal } from "../logic/rules.js";
import { idOf } from "../state/games.js";

/** @import {TitleNotice} from "../logic/record.js" */
/** @import {Saved} from "../state/games.js" */

/** Several go in one file, oldest first. @param {Saved[]} games The latest first. */
export function fileOf(games) {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const when = `${local.slice(0, 10)}-${local.slice(11, 19).replaceAll(":", "")}`;
  const names = new Set(games.flatMap(({ game }) => game.now.names));
  const who = [...[...names].join("-").replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")].slice(0, 40).join("");
  const records = games.map((saved) => labelled(saved.record, { ...saved, id: idOf(saved) }));
  return textFile(`${`6x6-${when}-${who}`.replace(/-+$/, "")}.txt`, records.reverse().join("\n"));
}

/** @param {File} file @param {TitleNotice[]} notices As for `readExport`. */
export async function gamesIn(file, notices) {
  if (file.size > facts.mostBytes) {
    throw new Refusal("games.file_large", { most: facts.mostBytes / 1e6 });
  }
  const text = await readText(file);
  // Any other encoding leaves replacement marks, or the empty halves of wide characters.
  if (text.includes("\ufffd") || text.includes("\0")) throw new Refusal("games.file_encoding");
  return readExport(text, notices);
}

/** As UTF-8, or as UTF-16 if it starts with that encoding's mark. @param {File} file @returns {Promise<string>} */
const readText = (file) =>
  new Promise((done, fail) => {
    const reader = new FileReader();
    reader.onload = () => done(String(reader.result));
    reader.onerror = () => fail(new Refusal("games.file_unreadable"));
    reader.readAsText(file);
  });
