// Every game on this device, and the players across them.

import { canShare, download, share, textFile } from "../device.js";
import { status } from "../narration.js";
import { current, resume } from "../state/current.js";
import { allGames, remove, unreadable } from "../state/games.js";
import { page } from "../state/page.js";
import { mistakesIn, reviewOf } from "../state/reviews.js";
import { language } from "../state/settings.js";
import { t } from "../text.js";
import { careers, halvesLine } from "../ui/accounts.js";
import { button, card, h, link, muted, notice, row } from "../ui/dom.js";
import { conflictCard, fileOf, importButton, importNews } from "../ui/files.js";
import { habitsCard } from "../ui/mistakes.js";
import { loading } from "../ui/phrases.js";
import { scoreLine } from "../ui/score.js";

/** @import {Saved} from "../state/games.js" */

addEventListener("hashchange", () => (page.summing = false));

/** A share sheet may offer no way to save, so a download is always there. @param {Saved[]} games @param {number | "all"} id */
function waysOut(games, id) {
  const ending = id === "all" ? "_all" : "";
  return [
    button(`export-${id}`, t(`games.export${ending}`), () => download(fileOf(games))),
    canShare() && button(`share-${id}`, t(`games.share${ending}`), () => share(fileOf(games))),
  ];
}

/** @param {Saved} saved @param {number} index */
function gameCard(saved, index) {
  const { now } = saved.game;
  const over = now.due === "over";
  const locale = navigator.languages.find((code) => code.startsWith(language())) ?? language();
  const when = new Date(saved.started).toLocaleString(locale, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const discard = () =>
    confirm(t("games.delete_sure", { names: now.names.join(", ") })) && remove(saved.key);
  return card(
    scoreLine(now),
    muted(saved.started > 0 && `${when} · `, status(saved.game)),
    h(
      "div",
      { class: "actions" },
      button(`resume-${index}`, t(over ? "games.open" : "games.resume"), () => resume(saved)),
      button(`review-${index}`, t("counter.review"), () => (location.hash = `review/${saved.key}`)),
      waysOut([saved], index),
      button(`delete-${index}`, t("counter.delete"), discard, { class: "danger" }),
    ),
  );
}

/** @param {Saved[]} games */
function season(games) {
  if (!page.summing) return button("season", t("games.season"), () => (page.summing = true));
  const reviews = games.toReversed().flatMap((saved) => reviewOf(saved) ?? []);
  if (reviews.length < games.length) return card(t("games.season"), loading());
  const played = games.map(({ game }) => game);
  const all = mistakesIn(games);
  return [
    card(t("games.season"), careers(played, reviews)),
    all.length > 0 && habitsCard(all, (name) => ({ worst: halvesLine(name, reviews) })),
  ];
}

/** @returns {import("../ui/dom.js").Screen} */
export function screen() {
  const games = allGames();
  current(); // This selects the counter's game now, so that an imported one cannot take its place.
  const rescues = unreadable().map((text, index) =>
    notice(
      t("games.unreadable"),
      button(`rescue-${index}`, t("games.export"), () =>
        download(textFile("6x6-unreadable.txt", text)),
      ),
    ),
  );
  const conflict = conflictCard();
  if (conflict) return { scene: "conflict", content: conflict, feedback: importNews() };
  return {
    feedback: importNews(),
    content: [
      rescues,
      games.length > 0
        ? [season(games), games.map(gameCard)]
        : card(null, muted(t("counter.no_game"))),
      row(importButton(), games.length > 0 && waysOut(games, "all")),
    ],
    dock: h(
      "div",
      { class: "row leading" },
      link("new-game", "setup", false, t("counter.new_game")),
    ),
  };
}
