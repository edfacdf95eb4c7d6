// What a game's events did, in words.

import { moverOf } from "./logic/engine.js";
import { effect } from "./logic/rules.js";
import { eventPhrase } from "./state/board.js";
import { say, t } from "./text.js";

/** @import {Correction} from "./logic/corrections.js" */
/** @import {Moment} from "./logic/engine.js" */
/** @import {Entry, History} from "./logic/history.js" */
/** @import {Words} from "./text.js" */

/** What a turn or a change of seats has done so far. @param {Entry} entry @returns {Words} */
export function outcome(entry) {
  const counted = entry.counted ? countedOutcome(entry) : "";
  if (!entry.losesEvents) return counted;
  return [counted, say("play.not_counted"), entry.uncounted.map(eventPhrase)];
}

/** @param {Entry} entry @returns {Words} */
function countedOutcome({ events, before, after, total }) {
  const [{ kind, name, values }] = events;
  if (name && kind === "join") return joined(name, after);
  if (name) return say(kind === "set" ? "play.set" : "play.left", { name, n: values[0] });
  if (!total) return say("counter.under_way", { name: moverOf(before) });
  const { face, seat } = effect(before.rules, total);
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

/** By name, the player after whom each newcomer sat down. @param {History} game */
const newcomers = ({ entries }) =>
  new Map(
    entries.flatMap(({ entered: [{ kind, name = "" }], counted, after }) =>
      kind === "join" && counted ? [[name, playerBefore(name, after)]] : [],
    ),
  );

/** What a correction changes, besides the points. @param {History} game @param {Correction} correction */
export function sideEffects(game, correction) {
  const former = newcomers(game);
  const moved = [...newcomers(correction.game)].filter(([name, now]) => now !== former.get(name));
  return [
    ...correction.notices,
    ...moved.map(([name, previous]) => say("counter.moved", { name, previous })),
  ];
}

/** The outcome of the latest turn, once it has a total. @param {History} game @returns {Words} */
export function settled(game) {
  const entry = game.entries.at(-1);
  if (!entry || (entry.isTurn && !entry.total)) return "";
  const words = outcome(entry);
  return entry.entered.at(-1)?.doubted ? [words, say("counter.doubted")] : words;
}

/** @param {number | null | undefined} place */
export const placePhrase = (place) =>
  place ? t(`play.place_${Math.min(place, 4)}`, { place }) : "";

/** Who is to play, or who has won. @param {History} game */
export const status = ({ now }) =>
  t(now.due === "over" ? "play.winner" : "play.to_play", { name: moverOf(now) });
