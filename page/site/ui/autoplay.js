// What needs no choice from a player goes on by itself, a step at a time, until it is paused.

import { remembered } from "../state/session.js";
import { t } from "../text.js";
import { mainButton } from "./dock.js";
import { PRIMARY, button } from "./dom.js";

export const autoplay = remembered("autoplay", { paused: false });

/**
 * These are the same two keys as in a player's own turn. The clock is the bar that runs across
 * Pause, so nothing is played while that key is out of view.
 * @param {() => void} step
 */
export function autoplayKeys(step) {
  const toggle = () => (autoplay.paused = !autoplay.paused);
  const clock = { ...PRIMARY, class: "primary clock", onanimationiteration: step };
  return [
    autoplay.paused
      ? mainButton("next", t("learn.play_on"), toggle)
      : button("next", t("learn.pause"), toggle, clock),
    mainButton("confirm", t("learn.one_step"), autoplay.paused && step),
  ];
}
