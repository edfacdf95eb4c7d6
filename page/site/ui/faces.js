// The six faces that enter a throw.

import { FACES, Refusal } from "../logic/rules.js";
import { rowOf, setRow } from "../state/board.js";
import { say, t } from "../text.js";
import { die } from "./dice.js";
import { key } from "./dock.js";
import { h } from "./dom.js";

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

/** Each face joins the row, up to two throws' worth. @param {import("../state/board.js").Board} board @param {string | false} idle */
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
