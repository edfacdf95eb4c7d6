// Games coming in from files, and going out to them.

import facts from "../data/games.js";
import { askToPersist, canShare, download, share, textFile } from "../device.js";
import { readRecords, writeRecord } from "../logic/record.js";
import { Refusal } from "../logic/rules.js";
import { REAL_DICE, add, allGames } from "../state/games.js";

/** @import {Saved} from "../state/games.js" */

/** Several go in one file, oldest first, which `6x6 review` and the import both read. @param {Saved[]} games */
export function exportGames(games) {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const when = `${local.slice(0, 10)}-${local.slice(11, 19).replaceAll(":", "")}`;
  const names = new Set(games.flatMap(({ game }) => game.now.names));
  const who = [...[...names].join("-").replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")].slice(0, 40).join("");
  const records = games.map(({ record }) => record).reverse();
  return (canShare() ? share : download)(
    textFile(`${`6x6-${when}-${who}`.replace(/-+$/, "")}.txt`, records.join("\n")),
  );
}

/** Add a file's games, except those already here, and say how many that is. @param {File} file */
export async function importGames(file) {
  if (file.size > facts.mostBytes) {
    throw new Refusal("error.record_large", { path: file.name, most: facts.mostBytes / 1e6 });
  }
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) throw new Refusal("counter.file_unreadable");
  const here = new Set(allGames().map(({ game }) => writeRecord(game)));
  const games = readRecords(decode(bytes)).filter((game) => !here.has(writeRecord(game)));
  for (const game of games) add(game, REAL_DICE);
  askToPersist();
  return games.length;
}

/** @param {ArrayBuffer} bytes */
function decode(bytes) {
  const [first, second] = new Uint8Array(bytes);
  const wide =
    first === 0xff || second === 0 ? "utf-16le" : first === 0xfe || first === 0 ? "utf-16be" : "";
  try {
    return new TextDecoder(wide || "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
