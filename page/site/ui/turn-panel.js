// A turn entered die by die, with advice. The advisor, the counter and its corrections all use it.

import { FACES, Refusal, effect, isForced, ordered, span, sum } from "../logic/rules.js";
import { optionFor } from "../logic/valuation.js";
import { asTapped, clearDraft, eventPhrase, positionOf, rowOf, setRow } from "../state/board.js";
import { page } from "../state/page.js";
import { say, t } from "../text.js";
import { changeable, chooser, die, handful, marked, marksFor, tray } from "./dice.js";
import { key } from "./dock.js";
import { button, h, lead, notice } from "./dom.js";
import { consequence, costPhrase } from "./phrases.js";
import { keepVerdict, verdict, why } from "./verdict.js";

/** @import {Dice, Position, Rules} from "../logic/rules.js" */
/** @import {Option, Valuation} from "../logic/valuation.js" */
/** @import {Board} from "../state/board.js" */
/** @import {Child} from "./dom.js" */
/** @typedef {ReturnType<typeof rowOf>} Row */
/** @typedef {import("./types.js").Panel} Panel */
/** @typedef {Panel & {more?: Child}} Step Its body stays in view, and `more` scrolls under it. */

/** @param {Board} board @param {Valuation} turn @returns {Panel} */
export function turnPanel(board, turn) {
  const row = rowOf(board);
  const { base, faces, due } = row;
  const position = positionOf(base, faces);
  /** @type {Step} */
  let panel;
  if (faces.length > due) panel = tooMany(board, turn, row);
  else if (faces.length < due) panel = entering(board, turn, row);
  else if (isForced(turn.rules, position)) panel = lastThrow(board, turn, row);
  else panel = choose(board, turn, position);
  return {
    ...panel,
    body: [lead(throwHeading(turn.rules, base.now.keeps), panel.body), panel.more],
  };
}

/** Until there is a keep to choose, a tap on a die picks it to be replaced. @param {Board} board @param {Row} row */
function pickable({ draft }, { faces, due }) {
  const { picked } = draft;
  return {
    body: tray(
      "die",
      t("page.entered", { dice: faces, n: due - faces.length }),
      faces,
      (i) => changeable(faces[i], i === picked),
      (i) => (draft.picked = i === picked ? null : i),
      due,
    ),
    warning: picked !== null && whichFace(() => (draft.picked = null)),
  };
}

/** @param {() => unknown} cancel @param {Child} [other] Another answer. */
export const whichFace = (cancel, other) =>
  notice(
    t("page.which_face"),
    other,
    button("unpick", t("page.cancel"), cancel, { "aria-keyshortcuts": "Escape" }),
  );

/** @param {Board} board @param {Valuation} turn @param {Row} row @returns {Panel} */
function entering(board, turn, row) {
  rehearse(turn);
  const n = row.due - row.faces.length;
  const again = row.base.now.keeps.length > 0 && !row.faces.length;
  return { ...pickable(board, row), prompt: t(again ? "page.throw_again" : "page.tap", { n }) };
}

/** @param {Board} board @param {Valuation} turn @param {Row} row @returns {Panel} */
function lastThrow(board, turn, row) {
  const { body, warning } = pickable(board, row);
  const total = sum([...row.base.now.keeps.flat(), ...row.faces]);
  return {
    body: [body, totalVerdict(total, consequence(turn, total))],
    warning,
    confirm: () => board.play({ kind: "throw", values: row.faces }),
    ...ahead(turn.rules, 0, total),
  };
}

/** @param {number} total @param {string} outcome */
export const totalVerdict = (total, outcome) => verdict(t("page.total", { total }), outcome);

/** What follows Confirm. @param {Rules} rules @param {number} n The dice left to throw. @param {number} total */
function ahead(rules, n, total) {
  if (n) return { prompt: t("page.then_throw", { n }), leadsTo: t("page.to_throw") };
  const leadsTo = t(effect(rules, total).face ? "page.to_bonus" : "page.to_end");
  return { prompt: t("page.then_total"), leadsTo };
}

/** A row with more faces than dice. The page never guesses which one is wrong. @param {Board} board @param {Valuation} turn @param {Row} row @returns {Panel} */
function tooMany(board, turn, row) {
  const [{ draft, act }, { base, faces, due }] = [board, row];
  /** @param {number} index */
  function remove(index) {
    const unmarks = draft.marks && index < due;
    setRow(board, base, faces.toSpliced(index, 1));
    if (unmarks) draft.marks = null;
    return [say("page.did_remove", { face: faces[index] }), unmarks ? say("page.unmarked") : ""];
  }
  return {
    body: tray(
      "die",
      t("page.keypad"),
      faces,
      (i) => ({ class: "slot spare", "aria-label": t("page.remove_face", { face: faces[i] }) }),
      (i) => act(() => remove(i)),
    ),
    warning: notice(t("page.too_many", { faces: faces.length, n: due }), carryOn(board, turn, row)),
    prompt: t("page.remove_one"),
    idle: "page.remove_first",
  };
}

/**
 * For a player who forgot to confirm: the keep is made, and the extra faces start the next throw.
 * @param {Board} board @param {Valuation} turn @param {Row} row
 */
function carryOn(board, turn, { base, faces, due }) {
  const { draft, act, adopt, onward, unaided } = board;
  const dice = faces.slice(0, due);
  const game = base.copy().play({ kind: "throw", values: dice });
  const position = game.now.due === "keep" && game.now.thrown;
  if (position) {
    const advised = unaided ? [] : turn.options(position)[0].keep;
    const keep = draft.marks ? ordered(marked(dice, draft.marks)) : advised;
    if (!keep.length) return null;
    game.play({ kind: "keep", values: keep });
  }
  const [next, { total }, last] = [onward(game), game.now, game.events[game.events.length - 1]];
  if (!next) return null;
  const label = t(total ? "page.forgot_total" : "page.forgot_keep", { total, keep: last.values });
  const goOn = () =>
    act(() => {
      const settled = adopt(game);
      clearDraft(draft);
      setRow(board, next, faces.slice(due));
      return settled || eventPhrase(last);
    });
  return button("carry-on", label, goOn, { class: "quiet" });
}

/**
 * The dice of a throw to choose from, and the keep that is marked.
 * @param {Board} board @param {Option[]} options @param {Position} position
 * @param {Dice} usual What is marked until the player taps a die.
 */
export function keepChooser({ draft, act, play }, options, position, usual) {
  const dice = asTapped(draft, position);
  const usualMarks = marksFor(dice, usual);
  const marks = draft.marks ?? usualMarks;
  const own = optionFor(options, marked(dice, marks));
  /** @param {number} index */
  const toggle = (index) => {
    const toggled = marks.with(index, !marks[index]);
    draft.marks = toggled.join() === usualMarks.join() ? null : toggled;
    draft.stopped = undefined;
    return say(marks[index] ? "page.did_release" : "page.did_hold", { face: dice[index] });
  };
  return {
    own,
    dice: chooser(dice, marks, (index) => act(() => toggle(index))),
    confirm: own && (() => play({ kind: "keep", values: own.keep })),
  };
}

/** @param {Board} board @param {Valuation} turn @param {Position} position @returns {Step} */
function choose(board, turn, position) {
  const options = turn.options(position);
  const { own, dice, confirm } = keepChooser(board, options, position, options[0].keep);
  return {
    body: [dice, keepVerdict(turn, position, options[0])],
    more: why(turn, position, options, own),
    warning: price(turn, own),
    confirm,
    ...(own && ahead(turn.rules, position.dice.length - own.keep.length, own.total)),
  };
}

/** @param {Valuation} turn @param {Option} [own] */
export function price({ objective }, own) {
  if (!own) return notice(t("page.keep_one"));
  const { keep, cost } = own;
  return cost > 0 && notice(t("page.own_costs", { keep, cost: costPhrase(objective, cost) }));
}

const FRAME_MS = 16;
/** Once the next frame is on the screen. @param {() => void} action */
const afterPaint = (action) => requestAnimationFrame(() => setTimeout(action, FRAME_MS));

/** @type {WeakSet<Valuation>} */
const rehearsed = new WeakSet();
/** The browser speeds up code that it has run a few times, so the first taps all rehearse. */
const COLD_RUNS = 6;

/**
 * While the thumb travels to the first face, solve the turn and lay out some advice unseen. That
 * work, compiling its code and loading its fonts would otherwise follow the last tap.
 * @param {Valuation} turn
 */
function rehearse(turn) {
  if ((rehearsed.has(turn) && page.rehearsals >= COLD_RUNS) || turn.rules.throws === 1) return;
  page.rehearsals += 1;
  rehearsed.add(turn);
  afterPaint(() => {
    const dice = span(1, turn.rules.dice).map((i) => 1 + (i % 6));
    const position = { throw: 1, kept: [], dice };
    const options = turn.options(position);
    const stage = h(
      "div",
      {},
      chooser(dice, marksFor(dice, options[0].keep), () => {}),
      keepVerdict(turn, position, options[0]),
      why(turn, position, options),
    );
    document.body.appendChild(stage).getBoundingClientRect();
    stage.remove();
  });
}

/** What stands above some dice. @param {Child} title @param {Child} aside */
export const heading = (title, aside) =>
  h("div", { class: "throw" }, h("h2", {}, title), aside && h("p", { class: "kept" }, aside));

/** @param {Rules} rules @param {Dice[]} keeps */
export function throwHeading({ throws, dice }, keeps) {
  const title = t("page.throw", { throw: keeps.length + 1, throws: Math.min(throws, dice) });
  return heading(title, keeps.length > 0 && [t("page.kept"), " ", handful(ordered(keeps.flat()))]);
}

/** @param {(face: number) => unknown} tap @param {string | false} idle As for `key`. */
export const keypad = (tap, idle = false) =>
  h(
    "div",
    { class: "keys faces", role: "group", "aria-label": t("page.keypad") },
    FACES.map((face) =>
      key(`face-${face}`, die(face), () => tap(face), idle, {
        "aria-label": face,
        "aria-keyshortcuts": face,
      }),
    ),
  );

/** The keys that add a face to the row. It holds two throws at most. @param {Board} board @param {string | false} idle */
export function faceKeys(board, idle = false) {
  /** @param {number} face */
  function add(face) {
    const [{ base, faces }, { picked }] = [rowOf(board), board.draft];
    if (faces.length >= 2 * base.rules.dice) throw new Refusal("page.row_full");
    setRow(board, base, picked === null ? [...faces, face] : faces.with(picked, face));
    if (picked === null) return say("page.did_face", { face });
    return say("page.did_replace", { old: faces[picked], face });
  }
  return keypad((face) => board.act(() => add(face)), idle);
}
