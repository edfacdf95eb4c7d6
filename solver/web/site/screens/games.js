// Every game on this device, and the players across them.

import { download, textFile } from "../device.js";
import { moverOf } from "../logic/engine.js";
import { identity } from "../logic/names.js";
import { sumUp } from "../logic/review.js";
import { current, resume } from "../state/current.js";
import { allGames, remove, unreadable } from "../state/games.js";
import { reviewOf } from "../state/reviews.js";
import { language } from "../state/settings.js";
import { percent, t } from "../text.js";
import { SPOKEN, button, card, h, link, muted, notice, row, table } from "../ui/dom.js";
import { exportGames, importGames } from "../ui/files.js";
import { about, loading } from "../ui/phrases.js";
import { named } from "../ui/score.js";
import { signed } from "./review.js";

/** @import {Saved} from "../state/games.js" */

/** @type {number | null} How many games the last import added. */
let imported = null;
let summing = false;
addEventListener("hashchange", () => ([imported, summing] = [null, false]));

/** @param {Saved} saved @param {number} index */
function gameCard(saved, index) {
  const { now } = saved.game;
  const over = now.due === "over";
  const when = new Date(saved.started).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const score = now.names.map((name, seat) => [
    seat > 0 && " · ",
    named(name),
    `\xa0${now.points[seat]}`,
  ]);
  const status = t(over ? "play.winner" : "play.to_play", { name: moverOf(now) });
  const discard = () =>
    confirm(t("counter.delete_sure", { names: now.names.join(", ") })) && remove(saved.key);
  return card(
    score,
    muted(saved.started > 0 && `${when} · `, status),
    h(
      "div",
      { class: "actions" },
      button(`resume-${index}`, t(over ? "counter.open" : "counter.resume"), () => resume(saved)),
      button(`review-${index}`, t("counter.review"), () => (location.hash = `review/${saved.key}`)),
      button(`export-${index}`, t("counter.export"), () => exportGames([saved])),
      button(`delete-${index}`, t("counter.delete"), discard, { class: "danger" }),
    ),
  );
}

/** @param {Saved[]} games */
function season(games) {
  if (!summing) return button("season", t("counter.season"), () => (summing = true));
  const reviews = games.toReversed().flatMap((saved) => reviewOf(saved) ?? []);
  if (reviews.length < games.length) return card(t("counter.season"), loading());
  const rows = sumUp(reviews).map(({ name, games, wins, decisions, cost, luck }) => {
    const rough = reviews.some(
      (each) => each.rough && each.players.some((p) => identity(p.name) === identity(name)),
    );
    const mean = decisions ? about(rough, percent(cost / decisions, 2)) : "–";
    const record = h("small", {}, t("counter.won", { n: wins, games }));
    return [[named(name), record], mean, about(rough, signed(luck))];
  });
  const titles = ["player", "per_decision", "luck"].map((name) => t(`review.${name}`));
  return card(
    t("counter.season"),
    table("figures season", titles, rows),
    muted(t("review.unit_win")),
  );
}

/** @param {Event} event */
async function pick({ target }) {
  const picker = /** @type {HTMLInputElement} */ (target);
  const files = [...(picker.files ?? [])];
  [picker.value, imported] = ["", null];
  for (const file of files) imported = (await importGames(file)) + (imported ?? 0);
}

/** @returns {import("../ui/dom.js").Screen} */
export function screen() {
  const games = allGames();
  current(); // which pins the game on the counter, so that an import cannot take its place
  const picker = {
    id: "picker",
    type: "file",
    hidden: true,
    multiple: true,
    accept: ".txt,text/plain",
    onchange: pick,
  };
  const rescues = unreadable().map((text, index) =>
    notice(
      t("counter.unreadable"),
      button(`rescue-${index}`, t("counter.export"), () =>
        download(textFile("6x6-unreadable.txt", text)),
      ),
    ),
  );
  return {
    feedback:
      imported !== null &&
      h(
        "p",
        { class: "praise", ...SPOKEN },
        t(imported ? "counter.imported" : "counter.none_new", { n: imported }),
      ),
    content: [
      rescues,
      games.length > 0
        ? [season(games), games.map(gameCard)]
        : card(null, muted(t("counter.no_game"))),
      row(
        button("import", t("counter.import"), () => document.getElementById("picker")?.click()),
        games.length > 0 && button("export-all", t("counter.export_all"), () => exportGames(games)),
      ),
      h("input", picker),
    ],
    dock: h(
      "div",
      { class: "row leading" },
      link("new-game", "setup", false, t("counter.new_game")),
    ),
  };
}
