// Learn: the rules, practice, your own past mistakes, and a game against the solver.

import { Game } from "../logic/engine.js";
import { readNames } from "../logic/names.js";
import { begin } from "../state/current.js";
import { remembered } from "../state/session.js";
import { chosenRules } from "../state/settings.js";
import { t } from "../text.js";
import { card, h, link, muted } from "../ui/dom.js";
import { nameForm } from "../ui/forms.js";
import { practice } from "./practice.js";
import { pastQuestion } from "./quiz.js";
import { tutorial } from "./tutorial.js";

/** @import {Screen} from "../ui/dom.js" */

/** @type {Record<string, () => Screen>} */
const PARTS = { tutorial, practice, mistakes: pastQuestion, duel };

const state = remembered("learn", { part: "tutorial", name: "" });

function startDuel() {
  const names = readNames([
    state.name.trim() || t("counter.player", { seat: 1 }),
    t("counter.solver"),
  ]);
  begin(new Game(chosenRules(), names), { solver: [names[1]], thrown: true, tutor: true });
}

/** @returns {Screen} */
function duel() {
  return {
    content: card(
      t("learn.duel"),
      h("p", {}, t("learn.duel_how")),
      nameForm("own-name", t("learn.own_name"), state.name, t("counter.start"), {
        type: (text) => (state.name = text),
        submit: startDuel,
      }),
      muted(t("learn.duel_kept")),
    ),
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
