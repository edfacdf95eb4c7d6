// A new game: who plays, who starts, and with whose dice.

import facts from "../data/games.js";
import { newGame } from "../logic/history.js";
import { readNames } from "../logic/names.js";
import { begin, counter } from "../state/current.js";
import { remembered } from "../state/session.js";
import { chosenRules } from "../state/settings.js";
import { t } from "../text.js";
import { button, card, h, row } from "../ui/dom.js";
import { bringIntoView, checkbox, radios, select, valueOf } from "../ui/forms.js";
import { rulesPhrase } from "../ui/phrases.js";

const emptySeat = () => ({ name: "", solver: false });
const state = remembered("setup", {
  seats: [emptySeat(), emptySeat()],
  first: 0,
  /** @type {boolean | null} Whether to keep only the score, once the player has said. */
  byTotal: null,
  thrown: false,
  tutor: true,
});

/** @param {number} seat */
function nameOf(seat) {
  const { name, solver } = state.seats[seat];
  return name.trim() || t(solver ? "counter.solver_name" : "counter.player", { seat: seat + 1 });
}

function start() {
  const { seats, first, thrown, tutor } = state;
  const names = readNames([...seats.keys()].map(nameOf));
  const order = [...names.slice(first), ...names.slice(0, first)];
  begin(newGame(chosenRules(), order), {
    solver: names.filter((_, i) => seats[i].solver),
    thrown,
    tutor,
  });
  counter.byTotal = byTotal();
}

const byTotal = () => state.byTotal ?? counter.byTotal;

const wayToEnter = () =>
  radios(
    "enter",
    t("counter.enter"),
    ["dice", "total"].map((way) => [way, t(`counter.enter_${way}`)]),
    byTotal() ? "total" : "dice",
    (way) => (state.byTotal = way === "total"),
  );

/** @param {ReturnType<typeof emptySeat>} player @param {number} seat */
function seatRow(player, seat) {
  const input = h("input", {
    id: `name-${seat}`,
    value: player.name,
    placeholder: nameOf(seat),
    "aria-label": t("counter.player", { seat: seat + 1 }),
    autocomplete: "off",
    enterkeyhint: "next",
    oninput: (event) => (player.name = valueOf(event)),
    onkeydown: (event) => {
      if (!(event instanceof KeyboardEvent) || event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      (document.getElementById(`name-${seat + 1}`) ?? document.getElementById("start"))?.focus();
    },
  });
  const remove = () => {
    state.seats.splice(seat, 1);
    state.first = (state.first - Number(seat < state.first)) % state.seats.length;
  };
  return h(
    "div",
    { class: "row seat" },
    input,
    button(`solver-${seat}`, t("counter.computer"), () => (player.solver = !player.solver), {
      "aria-pressed": String(player.solver),
      "aria-label": t("counter.solver_plays", { seat: seat + 1 }),
    }),
    state.seats.length > 2 &&
      button(`remove-${seat}`, "×", remove, {
        class: "square",
        "aria-label": t("counter.remove", { name: nameOf(seat) }),
      }),
  );
}

/** @returns {import("../ui/dom.js").Screen} */
export function screen() {
  const { seats } = state;
  const add = () => {
    bringIntoView(`name-${seats.length}`);
    seats.push(emptySeat());
  };
  const spars = state.thrown || seats.some(({ solver }) => solver);
  return {
    scene: "setup",
    content: [
      !state.thrown && card(null, wayToEnter()),
      card(
        t("counter.who_plays"),
        seats.map(seatRow),
        select(
          "first",
          t("counter.who_starts"),
          [...seats.keys()],
          state.first,
          (seat) => (state.first = seat),
          nameOf,
        ),
        checkbox("thrown", t("counter.page_throws"), state.thrown, (on) => (state.thrown = on)),
        spars && checkbox("tutor", t("counter.tutor"), state.tutor, (on) => (state.tutor = on)),
      ),
      h("p", { class: "note" }, t("counter.rules", { rules: rulesPhrase(chosenRules()) })),
    ],
    dock: row(
      button("add", t("counter.add_player"), seats.length < facts.mostPlayers && add),
      button("start", t("counter.start"), start, { class: "primary" }),
    ),
  };
}
