// What a game's events did, in words.

import { moverOf } from "./logic/engine.js";
import { entries, isCounted, uncounted } from "./logic/history.js";
import { effect } from "./logic/rules.js";
import { eventPhrase } from "./state/board.js";
import { say, t } from "./text.js";

/** @import {Correction} from "./logic/corrections.js" */
/** @import {Game, Moment} from "./logic/engine.js" */
/** @import {Entry} from "./logic/history.js" */
/** @import {Rules} from "./logic/rules.js" */
/** @import {Words} from "./text.js" */

/** What a turn or a change of seats has done so far. @param {Rules} rules @param {Entry} entry @returns {Words} */
export function outcome(rules, entry) {
  const leftOut = uncounted(entry).map(eventPhrase);
  const counted = isCounted(entry) ? countedOutcome(rules, entry) : "";
  return leftOut.length ? [counted, say("play.not_counted"), leftOut] : counted;
}

/** @param {Rules} rules @param {Entry} entry @returns {Words} */
function countedOutcome(rules, { events, before, after, total }) {
  const [{ kind, name, values }] = events;
  if (name && kind === "join") return joined(name, after);
  if (name) return say(kind === "set" ? "play.set" : "play.left", { name, n: values[0] });
  if (!total) return say("counter.under_way", { name: moverOf(before) });
  const { face, seat } = effect(rules, total);
  const [loser, mover] = [before.living[seat], moverOf(before)];
  const n = before.points[loser] - after.points[loser];
  let key = n ? "play.total_loss" : "play.total_safe";
  if (face) key = n ? "counter.dealt" : after.chainDice ? "play.total_bonus" : "counter.missed";
  if (events.some((event) => event.kind === "pass")) key = "counter.passed";
  const words = say(key, { total, name: mover, n, victim: before.names[loser] });
  if (after.points[loser]) return words;
  return [words, say("play.knocked_out", { name: before.names[loser] })];
}

/** Who attacks a player who has just sat down. @param {string} name @param {Moment} now */
function playerBefore(name, { names, living }) {
  const order = living.map((seat) => names[seat]);
  return order.at(order.indexOf(name) - 1);
}

/** Seats decide who attacks whom. @param {string} name @param {Moment} now Just after they joined. */
const joined = (name, now) => say("counter.joined", { name, previous: playerBefore(name, now) });

/** By name, the player after whom each newcomer sat down. @param {Game} game */
const newcomers = ({ events, moments }) =>
  new Map(
    events.flatMap(({ kind, name = "" }, index) =>
      kind === "join" ? [[name, playerBefore(name, moments[index + 1])]] : [],
    ),
  );

/** What a correction changes, besides the points. @param {Game} game @param {Correction} correction */
export function sideEffects(game, correction) {
  const former = newcomers(game);
  const moved = [...newcomers(correction.game)].filter(([name, now]) => now !== former.get(name));
  return [
    ...correction.notices,
    ...moved.map(([name, previous]) => say("counter.moved", { name, previous })),
  ];
}

/** The outcome of the latest turn, once it has a total. @param {Game} game @returns {Words} */
export function settled(game) {
  const entry = entries(game).at(-1);
  if (!entry?.total && !entry?.events[0].name) return "";
  const words = outcome(game.rules, entry);
  return game.events.at(-1)?.doubted ? [words, say("counter.doubted")] : words;
}

/** @param {number | null | undefined} place */
export const placePhrase = (place) =>
  place ? t(`play.place_${Math.min(place, 4)}`, { place }) : "";

/** Who is to play, or who has won. @param {Game} game */
export const status = ({ now }) =>
  t(now.due === "over" ? "play.winner" : "play.to_play", { name: moverOf(now) });
