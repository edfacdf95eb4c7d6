// A doubt marks a total, or a number of hits, that may be the second half of a double tap.
// The first half, its twin, is always the event just before it.

/** @import {Event} from "./engine.js" */
/** @import {History} from "./history.js" */

/** Every event of a game's record. A stored doubt is an index into these. @param {History} game */
const recorded = ({ entries }) =>
  entries.flatMap((entry) =>
    [...entry.events, ...entry.uncounted].map((event) => ({ event, entry })),
  );

/** @param {History} game */
export const doubtsOf = (game) =>
  recorded(game).flatMap((each, index) => (each.event.doubted ? { ...each, index } : []));

/** @param {History} game */
export const storedDoubts = (game) => doubtsOf(game).map(({ index }) => index);

/** @param {Event | undefined} one @param {Event} other */
export const areTwins = (one, other) =>
  one?.kind === other.kind && one.values[0] === other.values[0];

/** A copy in which just these events are doubted, if they have a twin. @param {History} game @param {number[]} indices */
export function withDoubts(game, indices) {
  const all = recorded(game).map(({ event }) => event);
  const doubted = all.filter((each, at) => indices.includes(at) && areTwins(all[at - 1], each));
  const listed = game.listed.map((entered) =>
    entered.map((event) => ({ ...event, doubted: doubted.includes(event) })),
  );
  return game.relisted(listed);
}

/**
 * After a correction, an event stays doubted only if it still follows a tap of the same run.
 * @param {Event[][]} listed The corrected entries. @param {Event[][]} sources The lists that their events come from.
 */
export function withoutLoneDoubts(listed, sources) {
  /** @type {Map<Event | undefined, Event | undefined>} The first tap of each event's run. */
  const firstTap = new Map();
  for (const events of sources)
    events.forEach((each, at) =>
      firstTap.set(each, each.doubted ? firstTap.get(events[at - 1]) : each),
    );
  const all = listed.flat();
  const paired = all.filter(
    (each, at) => at > 0 && firstTap.get(all[at - 1]) === firstTap.get(each),
  );
  return listed.map((entered) =>
    entered.map((event) => ({ ...event, doubted: paired.includes(event) })),
  );
}
