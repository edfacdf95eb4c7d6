// Naming the players of a new game.

import { Game } from "../logic/engine.js";
import { readNames } from "../logic/record.js";
import { MOST_PLAYERS } from "../logic/rules.js";
import { chosenRules } from "../settings.js";
import { t } from "../text.js";
import { button, h, row } from "../ui/dom.js";
import { valueOf } from "../ui/forms.js";
import { rulesNote } from "../ui/phrases.js";
import { gameFiles, replaceGame } from "./counter-files.js";

let names = ["", ""];
/** @type {Game | null} The game that was on when the player asked for a new one. */
let leaving = null;

/** @param {Game} game */
export function isSettingUp(game) {
  if (game !== leaving) leaving = null;
  return leaving !== null;
}

/** @param {Game} game */
export function startSettingUp(game) {
  leaving = game;
  names = [...game.names];
}

/** @param {number} seat */
const unnamed = (seat) => t("page.player", { seat: seat + 1 });

/** @param {string} name @param {number} seat */
function nameField(name, seat) {
  const input = h("input", {
    id: `name-${seat}`,
    value: name,
    placeholder: unnamed(seat),
    "aria-label": unnamed(seat),
    autocomplete: "off",
    oninput: (event) => (names[seat] = valueOf(event)),
  });
  const remove = { class: "square", "aria-label": t("page.remove", { seat: seat + 1 }) };
  return row(
    input,
    names.length > 2 && button(`remove-${seat}`, "×", () => names.splice(seat, 1), remove),
  );
}

/** @param {Game | null} game */
export function setUp(game) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    replaceGame(
      () =>
        new Game(chosenRules(), readNames(names.map((name, seat) => name.trim() || unnamed(seat)))),
    );
  };
  const form = h(
    "form",
    { class: "card", onsubmit },
    h("h2", {}, t("page.who_plays")),
    names.map(nameField),
    row(
      names.length < MOST_PLAYERS && button("add", t("page.add_player"), () => names.push("")),
      h("button", { id: "start", class: "primary" }, t("page.start")),
    ),
  );
  const back = game && button("back", t("page.back_to_game"), () => (leaving = null));
  return [form, gameFiles(null, back), rulesNote(chosenRules(), "win")];
}
