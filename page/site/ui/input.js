// Keys and fingers.

import { page } from "../state/page.js";

/** The top row of a French keyboard without Shift, from 0 to 8, on a PC or a Mac. */
const FRENCH_KEYS = ["à", "&", "é", '"', "'", "(", "-§", "è", "_!"];
/** A second tap this soon and this near is half of a double tap, whatever is now there. */
const DOUBLE_TAP = { ms: 500, px: 20 };
/** These are rightly tapped twice in a row, so they start a pause only if the tap removes them. */
const REPEATABLE = ".faces, .totals, .hits, #undo, #redo";

/** A key presses the button that declares it. */
export function listenToKeys() {
  let focusedByPointer = false;
  addEventListener("pointerdown", () => (focusedByPointer = true));
  // After a choice by pointer, a list gives the digits back to the dice.
  addEventListener("change", ({ target }) => {
    if (focusedByPointer && target instanceof HTMLSelectElement) target.blur();
  });
  addEventListener("keydown", (event) => {
    const focus = document.activeElement;
    const inList = focus?.matches("select") && /^(.|Arrow.*)$/.test(event.key);
    if (event.key === "Tab" || inList) focusedByPointer = false;
    if (event.ctrlKey || event.metaKey || event.altKey || inList || focus?.matches("input")) return;
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    // Space toggles a die, which leaves Enter to confirm the keep.
    const ownsEnter = focus?.matches("a, summary, button:not(.slot[aria-pressed])");
    if (event.key === "Enter" && ownsEnter && !focusedByPointer) return;
    const digit = FRENCH_KEYS.findIndex((keys) => [...keys].includes(event.key.toLowerCase()));
    const key = digit < 0 ? event.key : digit;
    const target = [...document.querySelectorAll("button")].find(
      (each) => !each.disabled && each.getAttribute("aria-keyshortcuts") === String(key),
    );
    if (!target) return;
    event.preventDefault();
    // Off any button, so that Enter presses the main one and not whichever had the focus.
    document.querySelector("main")?.focus({ preventScroll: true });
    if (!event.repeat) target.click();
  });
}

/** @param {Event} first @param {Event} second */
const gap = (first, second) => Math.abs(second.timeStamp - first.timeStamp);

/** The second half of a double tap does nothing, unless the first was on a repeatable key. */
export function listenToTaps() {
  /** @type {MouseEvent | undefined} */
  let pause;
  /** The id of the repeatable key that the last tap was on, if any. */
  let repeatable = "";
  /** @type {{click: Event, button: Element | null} | undefined} */
  let last;
  /** A keyboard's click has no `detail`. @param {MouseEvent} tap */
  function stopIfPaused(tap) {
    if (!pause || !tap.detail || gap(pause, tap) > DOUBLE_TAP.ms) return false;
    if (document.getElementById(repeatable)) return false;
    if (Math.hypot(tap.x - pause.x, tap.y - pause.y) > DOUBLE_TAP.px) return false;
    tap.preventDefault();
    tap.stopPropagation();
    return true;
  }
  /** @param {MouseEvent} click */
  function note(click) {
    const { target } = click;
    if (stopIfPaused(click) || !(target instanceof Element)) return;
    const button = target.closest("button");
    page.repeated = last?.button === button && gap(last.click, click) <= DOUBLE_TAP.ms;
    last = { click, button };
    // A label passes its click on to its field, which then starts the pause.
    const passesOn = target.closest("label") && !target.matches("input");
    if (!click.detail || passesOn) return;
    pause = click;
    repeatable = (target.closest(REPEATABLE) && target.closest("[id]")?.id) || "";
  }
  addEventListener("mousedown", stopIfPaused, true); // which would open a list
  addEventListener("click", note, true);
  pressOnLift();
}

/**
 * A finger presses a key or a die as it lifts. The browser's click would come later, and not at all
 * while another thumb is down. A touch that scrolls has no `pointerup`.
 */
function pressOnLift() {
  /** @type {PointerEvent[]} Two thumbs may both lift before either `touchend`. */
  let lifted = [];
  addEventListener("pointerup", (tap) => tap.pointerType !== "mouse" && lifted.push(tap));
  addEventListener("touchstart", () => (lifted = []));
  addEventListener("touchend", (end) => {
    const taps = lifted.filter(({ target }) => target === end.target);
    lifted = lifted.filter((tap) => !taps.includes(tap));
    const key =
      end.target instanceof Element && end.target.closest(":is(.keys, .tray) button:enabled");
    if (!key || !end.cancelable) return;
    for (const { clientX, clientY, timeStamp } of taps) {
      end.preventDefault();
      const click = new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY });
      key.dispatchEvent(Object.defineProperty(click, "timeStamp", { value: timeStamp }));
    }
  });
}
