// Keys and fingers. One tap is one action, on every screen.

/** The top row of a French keyboard without Shift, and with Caps Lock. */
const FRENCH_KEYS = { "&": "1", é: "2", É: "2", '"': "3", "'": "4", "(": "5", "-": "6", "§": "6" };
/** A tap this soon after another, and this near to it, is the second half of a double tap. */
const [DOUBLE_TAP_MS, DOUBLE_TAP_PX] = [450, 40];

/** A key presses the button that declares it. */
export function listenToKeys() {
  addEventListener("keydown", (event) => {
    const focus = document.activeElement;
    if (event.ctrlKey || event.metaKey || event.altKey || focus?.matches("input, select")) return;
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    if (event.key === "Enter" && focus?.matches("a, button, summary")) return;
    const key = Reflect.get(FRENCH_KEYS, event.key) ?? event.key;
    const target = [...document.querySelectorAll("button")].find((each) =>
      each.getAttribute("aria-keyshortcuts")?.split(" ").includes(key),
    );
    if (!target) return;
    event.preventDefault();
    // Off any button, so that Enter presses the main one and not whichever had the focus.
    document.querySelector("main")?.focus({ preventScroll: true });
    if (!event.repeat) target.click();
  });
}

/** @type {{time: number, x: number, y: number, repeats: Element | null} | null} */
let last = null;

/**
 * Whether a tap counts. The second of a double tap would press whatever the first one brought up,
 * so it counts only on the same control, and only if that was marked to repeat.
 * @param {MouseEvent} tap
 */
function counts({ timeStamp: time, clientX: x, clientY: y, target }) {
  const control =
    target instanceof Element ? target.closest("a, button, label, summary, .heat") : null;
  if (!control) return true;
  const near = last && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PX;
  if (near && last && time - last.time < DOUBLE_TAP_MS && !goesOn(last.repeats, control))
    return false;
  last = { time, x, y, repeats: control.matches("[data-repeats], label, .heat") ? control : null };
  return true;
}

/** @param {Element | null} first @param {Element} second */
const goesOn = (first, second) => first === second || first?.parentElement === second.parentElement;

export function listenToTaps() {
  /** @param {MouseEvent} event */
  const filter = (event) => {
    if (!event.detail || counts(event)) return; // A key or a screen reader makes no double tap.
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", filter, { capture: true });

  // A finger presses a key of the keypad as it lifts. The browser's click would come later, and
  // not at all while another thumb is down. A touch that scrolls ends in `pointercancel`.
  /** @type {PointerEvent | null} */
  let lifted = null;
  addEventListener("pointerup", (event) => (lifted = event));
  addEventListener("pointercancel", () => (lifted = null));
  addEventListener("touchend", (event) => {
    const [tap, target] = [lifted, event.target];
    const key = tap?.target === target && target instanceof Element && target.closest("button");
    lifted = null;
    if (!tap || !key || !key.closest(".keypad") || !event.cancelable) return;
    event.preventDefault();
    if (counts(tap)) key.click();
  });
}
