// Keys and fingers. Every tap counts; its timing only tells the screens when to ask about a slip.

/** The top row of a French keyboard without Shift, and with Caps Lock. */
const FRENCH_KEYS = { "&": "1", é: "2", É: "2", '"': "3", "'": "4", "(": "5", "-": "6", "§": "6" };
const DOUBLE_TAP_MS = 500;

/** @typedef {{control: Element | null, time: number}} Press */
/** @type {Press} */
let latest = { control: null, time: -Infinity };
let previous = latest;
/** @type {number | null} When the finger lifted, while the page makes that a click. */
let liftedAt = null;
let focusedByPointer = false;

/** How long before the press that is being handled the one before it came. */
export const pause = () => latest.time - previous.time;
/** Whether that press may be the second half of a double tap. */
export const isRepeat = () => latest.control === previous.control && pause() <= DOUBLE_TAP_MS;

/** A key presses the button that declares it. */
export function listenToKeys() {
  addEventListener("pointerdown", () => (focusedByPointer = true));
  addEventListener("keydown", (event) => {
    const focus = document.activeElement;
    if (event.key === "Tab") focusedByPointer = false;
    if (event.ctrlKey || event.metaKey || event.altKey || focus?.matches("input")) return;
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    // Space toggles a die, which leaves Enter to confirm the keep.
    const ownsEnter = focus?.matches("a, summary, button:not(.slot[aria-pressed])");
    if (event.key === "Enter" && ownsEnter && !focusedByPointer) return;
    const key = Reflect.get(FRENCH_KEYS, event.key) ?? event.key;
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

export function listenToTaps() {
  /** @param {MouseEvent} click */
  const note = ({ target, timeStamp }) => {
    const control = target instanceof Element ? target.closest("button") : null;
    [previous, latest] = [latest, { control, time: liftedAt ?? timeStamp }];
  };
  addEventListener("click", note, { capture: true });

  // A finger presses a key or a die as it lifts. The browser's click would come later, and not at
  // all while another thumb is down. A touch that scrolls ends in `pointercancel`.
  /** @type {PointerEvent | null} */
  let lifted = null;
  addEventListener("pointerup", (event) => (lifted = event));
  addEventListener("pointercancel", () => (lifted = null));
  addEventListener("touchend", (event) => {
    const [tap, target] = [lifted, event.target];
    const key = tap?.target === target && target instanceof Element && target.closest("button");
    lifted = null;
    if (!tap || !key || !key.closest(".keys, .tray") || !event.cancelable) return;
    event.preventDefault();
    liftedAt = tap.timeStamp;
    key.click();
    liftedAt = null;
  });
}
