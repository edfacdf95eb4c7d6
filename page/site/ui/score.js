// A game's score.

import { betweenTurns, livingPoints } from "../logic/engine.js";
import { shortNames } from "../logic/names.js";
import { chancesByName } from "../logic/review.js";
import { placePhrase } from "../narration.js";
import { page } from "../state/page.js";
import { isAwaited, sourceFor } from "../state/tables.js";
import { shares, t } from "../text.js";
import { button, card, h, link, muted, table } from "./dom.js";
import { about } from "./phrases.js";

/** @import {Moment} from "../logic/engine.js" */
/** @import {History} from "../logic/history.js" */

/** More players than this take several rows. */
const MOST_ABREAST = 5;
/** With more players than this, a short screen has no room for their chances unless they are asked for. */
const MOST_UNFOLDED = 6;
/** How many characters of a name fit its place. */
const NAME_LENGTH = { abreast: 20, crowd: 9 };

/** @param {string} name */
export const named = (name) => h("bdi", {}, name);

export const noGame = () => ({
  content: card(
    null,
    muted(t("counter.no_game")),
    link("to-setup", "setup", false, t("counter.new_game")),
  ),
});

/**
 * Each player's points in their seat's place, with their chance as the turn began. A bonus moves the
 * points at each throw, so no chance is shown until it ends.
 * @param {History} game @param {boolean} isBusy Whether a throw or a bonus needs the room below.
 */
export function scoreboard(game, isBusy) {
  const { names, points, living, chainDice } = game.now;
  const start = betweenTurns(game.now) ? game.now : (game.entries.at(-1)?.before ?? game.now);
  const source = sourceFor(game.rules, livingPoints(start));
  const chances = chancesByName(start, source);
  const shown = shares([...chances.values()]).map((share) =>
    chainDice ? "…" : about(source.rough, share),
  );
  const notes = new Map([...chances.keys()].map((name, index) => [name, shown[index]]));
  for (const [name, place] of game.places()) notes.set(name, placePhrase(place));
  const kind = names.length === 2 ? "duel" : names.length > MOST_ABREAST ? "crowd" : "";
  const short = shortNames(names, kind === "crowd" ? NAME_LENGTH.crowd : NAME_LENGTH.abreast);
  const folds = names.length > MOST_UNFOLDED;
  const seats = names.map((name, seat) => {
    const role = points[seat] ? seat === living[1] && "next" : "out";
    return h(
      "li",
      { "aria-current": seat === living[0] && "true", class: role },
      named(short[seat]),
      h("strong", { class: "points" }, points[seat]),
      h("small", {}, notes.get(name)),
    );
  });
  const folded = folds && !page.showsChances && "folded";
  const yielding = kind === "crowd" && isBusy && "yielding";
  const look = ["scoreboard", kind, folded, yielding].filter(Boolean).join(" ");
  const list = h("ul", { class: look, tabindex: 0, "aria-label": t("counter.scoreboard") }, seats);
  const unfold = () => (page.showsChances = !page.showsChances);
  const expanded = { "aria-expanded": String(page.showsChances) };
  return [list, folds && button("chances", t("counter.chances"), unfold, expanded)];
}

/** The places of a finished game. @param {History} game */
export function ranking(game) {
  const { names, points } = game.now;
  return table(
    "ranking",
    [t("review.player"), t("review.points"), t("review.place")],
    [...game.places()]
      .sort(([, a], [, b]) => a - b)
      .map(([name, place]) => [
        named(name),
        h("strong", { class: "points" }, points[names.indexOf(name)]),
        placePhrase(place),
      ]),
  );
}

/** "Léa (20) · Tom (14)". @param {Moment} now @param {Iterable<number>} seats */
export const scoreLine = ({ names, points }, seats = names.keys()) =>
  [...seats].map((seat, index) => [
    index > 0 && " · ",
    h("span", { class: "standing" }, named(names[seat]), `\xa0(${points[seat]})`),
  ]);

/** A warning that the figures come from the race. For a coarse table, ≈ is enough. @param {{model?: string}} accuracy */
export const roughNote = ({ model }) =>
  model === "race" && h("p", { class: "note" }, t("counter.rough"));

/** That note for a score, unless it would only flash while a table is on its way. @param {History} game */
export function roughness({ rules, now }) {
  const points = livingPoints(now);
  return !isAwaited(rules, points) && roughNote(sourceFor(rules, points));
}
