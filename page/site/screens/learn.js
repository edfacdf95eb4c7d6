// Learn: the rules, practice, your own past mistakes, and a game against the solver.

import { newGame } from "../logic/history.js";
import { readNames } from "../logic/names.js";
import { begin, resume } from "../state/current.js";
import { allGames } from "../state/games.js";
import { remembered } from "../state/session.js";
import { chosenRules } from "../state/settings.js";
import { t } from "../text.js";
import { PRIMARY, button, card, h, link, muted } from "../ui/dom.js";
import { nameForm } from "../ui/forms.js";
import { scoreLine } from "../ui/score.js";
import { practice } from "./practice.js";
import { pastQuestion } from "./quiz.js";
import { tutorial } from "./tutorial.js";

/** @import {Saved} from "../state/games.js" */
/** @import {Screen} from "../ui/dom.js" */

/** @type {Record<string, () => Screen>} */
const PARTS = { tutorial, practice, mistakes: pastQuestion, duel };

const state = remembered("learn", { part: "tutorial", name: "" });

function startDuel() {
  const names = readNames([
    state.name.trim() || t("counter.player", { seat: 1 }),
    t("counter.solver"),
  ]);
  begin(newGame(chosenRules(), names), { solver: [names[1]], thrown: true, tutor: true });
}

/** @param {Saved} saved */
const isOpenDuel = ({ game: { now }, solver }) =>
  now.due !== "over" && now.names.length === 2 && solver.length === 1;

/** @returns {Screen} */
function duel() {
  const open = allGames().find(isOpenDuel);
  return {
    content: [
      open &&
        card(
          t("learn.duel_under_way"),
          h("p", {}, scoreLine(open.game.now)),
          button("resume-duel", t("games.resume"), () => resume(open), PRIMARY),
        ),
      card(
        t(open ? "learn.new_duel" : "learn.duel"),
        h("p", {}, t("learn.duel_how")),
        nameForm("own-name", t("learn.own_name"), state.name, t("counter.start"), {
          type: (text) => (state.name = text),
          submit: startDuel,
        }),
        allGames().length > 0 && muted(t("learn.duel_kept")),
      ),
    ],
  };
}

/** @param {string} wanted A part. Without one, the last that was open. @returns {Screen} */
export function screen(wanted) {
  if (Object.hasOwn(PARTS, wanted)) state.part = wanted;
  const shown = PARTS[state.part]();
  return {
    ...shown,
    scene: `${state.part} ${shown.scene}`,
    parts: Object.keys(PARTS).map((part) =>
      link(part, `learn/${part}`, part === state.part, t(`learn.part_${part}`)),
    ),
  };
}
