// Reviews, worked out a slice at a time so that the screen stays alive.

import { arrivals } from "../data.js";
import { livingPoints, moverOf } from "../logic/engine.js";
import { identity } from "../logic/names.js";
import { review } from "../logic/review.js";
import { page } from "./page.js";
import { isAwaited, sourceFor } from "./tables.js";

/** @import {Mistake, Review} from "../logic/review.js" */
/** @import {Saved} from "./games.js" */
/** @typedef {{saved: Saved, mistake: Mistake}} Past A mistake, and the game that it was made in. */

const SLICE_MS = 20;

/** @type {Map<string, {of: string, steps: Generator<void, Review>, result?: Review}>} By game. */
const jobs = new Map();

/** A game's review, or null while it is being made. @param {Saved} saved */
export function reviewOf({ key, record, game }) {
  // The first score with each number of players decides which tables it needs.
  const sizes = new Map(
    game.entries.toReversed().map(({ before }) => [before.living.length, before]),
  );
  const scores = [...sizes.values(), game.now].map(livingPoints);
  if (scores.filter((points) => isAwaited(game.rules, points)).length) return null;
  const of = record + scores.map((points) => sourceFor(game.rules, points).model);
  if (jobs.get(key)?.of !== of) {
    jobs.set(key, { of, steps: review(game, (points) => sourceFor(game.rules, points)) });
    if (!page.reviewing) setTimeout(work);
    page.reviewing = true;
  }
  return jobs.get(key)?.result ?? null;
}

function work() {
  const end = performance.now() + SLICE_MS;
  for (const job of jobs.values()) {
    while (!job.result) {
      if (performance.now() > end) return void setTimeout(work);
      job.result = job.steps.next().value ?? undefined;
    }
  }
  page.reviewing = false;
  arrivals.dispatchEvent(new Event("change"));
}

/** The mistakes in those of the games that have been reviewed, worst first. @param {Saved[]} games @returns {Past[]} */
export const mistakesIn = (games) =>
  games
    .flatMap((saved) => (reviewOf(saved)?.mistakes ?? []).map((mistake) => ({ saved, mistake })))
    .sort((a, b) => b.mistake.cost - a.mistake.cost);

/** Who made them, starting with whoever made the first. @param {Past[]} all */
export function culprits(all) {
  const names = [...new Set(all.map(({ mistake }) => moverOf(mistake.before)))];
  const firstSpelling = new Map(names.toReversed().map((name) => [identity(name), name]));
  return names.filter((name) => firstSpelling.get(identity(name)) === name);
}

/** @param {string} name @param {Past[]} all */
export const madeBy = (name, all) =>
  all.filter(({ mistake }) => identity(moverOf(mistake.before)) === identity(name));
