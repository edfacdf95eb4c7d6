// Games coming in and going out: a new one, an import, an export, and one that cannot be read.

import { MOST_BYTES, readRecord, writeRecord } from "../logic/record.js";
import { Refusal } from "../logic/rules.js";
import { store } from "../storage.js";
import { t } from "../text.js";
import { button, download, h, notice, row } from "../ui/dom.js";

/** @import {Game} from "../logic/engine.js" */
/** @import {Child} from "../ui/dom.js" */

/** @type {Refusal | null} Why the last new or imported game was refused. */
let refusal = null;

/**
 * Make another game the current one, asking first if that ends one under way.
 * @param {() => Game} make
 */
export function replaceGame(make) {
  refusal = null;
  try {
    const game = make();
    const underWay = store.game?.events.length && store.game.now.due !== "over";
    if (!underWay || confirm(t("page.replace"))) store.save(game);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refusal = error;
  }
}

/** @param {Event} event */
async function importFile(event) {
  const picker = /** @type {HTMLInputElement} */ (event.target);
  const file = picker.files?.[0];
  if (!file) return;
  const bytes = await file
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .catch(() => null);
  picker.value = "";
  replaceGame(() => {
    if (file.size > MOST_BYTES) {
      throw new Refusal("error.record_large", { path: file.name, most: MOST_BYTES / 1e6 });
    }
    return readRecord(decode(bytes));
  });
}

/** @param {ArrayBuffer | null} bytes */
function decode(bytes) {
  if (!bytes) throw new Refusal("page.file_unreadable");
  const mark = new Uint8Array(bytes)[0];
  const encoding = mark === 0xff ? "utf-16le" : mark === 0xfe ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** @param {Game | null} game @param {Child} other A button to show beside import and export. */
export function gameFiles(game, other) {
  const name = `6x6-${new Date().toISOString().slice(0, 10)}.txt`;
  return [
    refusal &&
      notice(
        t(refusal.message, refusal.values),
        button("dismiss", t("page.dismiss"), () => (refusal = null)),
      ),
    row(
      other,
      game && button("export", t("page.export"), () => download(name, writeRecord(game))),
      button("import", t("page.import"), () => document.getElementById("picker")?.click()),
      h("input", {
        id: "picker",
        type: "file",
        hidden: true,
        accept: ".txt,text/plain",
        onchange: importFile,
      }),
    ),
  ];
}

export const unreadableGames = () =>
  store.unreadable().map((text, index) =>
    notice(
      t("page.unreadable"),
      button(`rescue-${index}`, t("page.download"), () => download("6x6-unreadable.txt", text)),
    ),
  );
