// Games going out to a file and coming in from one, with the choice between two versions of a game.

import facts from "../data/games.js";
import { askToPersist, textFile } from "../device.js";
import { labelled, readExport } from "../logic/exports.js";
import { Refusal } from "../logic/rules.js";
import { find, idOf } from "../state/games.js";
import { addArrival, freshIntake, replace, takeIn } from "../state/imports.js";
import { page } from "../state/page.js";
import { t } from "../text.js";
import { SPOKEN, button, card, h, notice } from "./dom.js";
import { scoreLine } from "./score.js";

/** @import {History} from "../logic/history.js" */
/** @import {TitleNotice} from "../logic/record.js" */
/** @import {Saved} from "../state/games.js" */
/** @typedef {typeof OUTCOMES[number]} Outcome */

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
async function gamesIn(file, notices) {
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

const OUTCOMES = /** @type {const} */ (["added", "updated", "known"]);

// Leaving Games clears the import's messages, but keeps the conflicts that are not yet settled.
addEventListener("hashchange", () => {
  page.intake &&= { ...freshIntake(), conflicts: page.intake.conflicts };
  page.refusedFiles = [];
});

/** A file that is refused does not stop the others. @param {Event} event */
async function pick({ target }) {
  const picker = /** @type {HTMLInputElement} */ (target);
  const files = [...(picker.files ?? [])];
  const intake = freshIntake();
  [picker.value, page.intake, page.refusedFiles] = ["", intake, []];
  for (const file of files) {
    try {
      takeIn(await gamesIn(file, intake.notices), intake);
    } catch (cause) {
      if (!(cause instanceof Refusal)) throw cause;
      page.refusedFiles.push({ name: file.name, cause });
    }
  }
  askToPersist();
}

export const importButton = () => [
  button("import", t("games.import"), () => document.getElementById("picker")?.click()),
  h("input", {
    id: "picker",
    type: "file",
    hidden: true,
    multiple: true,
    accept: ".txt,text/plain",
    onchange: pick,
  }),
];

export function importNews() {
  const { intake } = page;
  if (!intake) return null;
  const counts = OUTCOMES.filter((kind) => intake[kind] > 0).map((kind) =>
    t(`games.import_${kind}`, { n: intake[kind] }),
  );
  return [
    page.refusedFiles.map((values) => notice(t("games.import_refused", values))),
    intake.notices.map((values) => notice(t("play.in_title", values))),
    [...new Set(intake.unseated)].map((name) => notice(t("games.solver_renamed", { name }))),
    counts.length > 0 && h("p", { class: "praise", ...SPOKEN }, counts.join(" ")),
  ];
}

/** @param {string} key @param {History} game */
const version = (key, game) =>
  h(
    "p",
    { class: "version" },
    h("strong", {}, t(key, { n: game.numbered().at(-1)?.number ?? 0 })),
    h("br", {}),
    scoreLine(game.now),
  );

/** The next game of which this device and the file have different versions, if there is one. */
export function conflictCard() {
  const { intake } = page;
  if (!intake?.conflicts.length) return null;
  const [conflict] = intake.conflicts;
  const saved = find(conflict.key);
  /** @param {string} id @param {Outcome} outcome @param {() => unknown} action */
  const choice = (id, outcome, action) =>
    button(`keep-${id}`, t(`games.keep_${id}`), () => {
      action();
      intake.conflicts.shift();
      intake[outcome] += 1;
    });
  return card(
    h("span", SPOKEN, t("games.two_versions")),
    saved && version("games.version_stored", saved.game),
    version("games.version_file", conflict.game),
    choice("stored", "known", () => {}),
    choice("file", "updated", () => (saved ? replace(saved, conflict) : addArrival(conflict))),
    choice("both", "added", () => addArrival(conflict)),
  );
}
