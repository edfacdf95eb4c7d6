// Other ways to press a button than the browser's own click.

/** The top row of a French keyboard without Shift. */
const FRENCH_KEYS = { "&": "1", é: "2", '"': "3", "'": "4", "(": "5", "-": "6", "§": "6" };

/** A key presses the button that declares it. */
export function listenToKeys() {
  addEventListener("keydown", (event) => {
    const focus = document.activeElement;
    if (event.ctrlKey || event.metaKey || event.altKey || focus?.matches("input, select")) return;
    if (event.key === "Enter" && focus?.matches("a, button, summary")) return;
    const key = Reflect.get(FRENCH_KEYS, event.key) ?? event.key;
    const target = [...document.querySelectorAll("button")].find(
      (each) => each.getAttribute("aria-keyshortcuts") === key,
    );
    if (!target) return;
    event.preventDefault();
    // The focus follows the dice, and from there moves on to whatever Enter should press.
    if (target.closest(".keypad")) target.focus();
    target.click();
  });
}

/**
 * A finger presses a key of the keypad as it lifts. The browser's click would come later, and not
 * at all while another thumb is down. A touch that scrolls or zooms ends in `pointercancel`.
 */
export function listenToTouches() {
  /** @type {EventTarget | null} */
  let lifted = null;
  addEventListener("pointerup", (event) => (lifted = event.target));
  addEventListener("pointercancel", () => (lifted = null));
  addEventListener("touchend", (event) => {
    const key = lifted === event.target && lifted instanceof Element && lifted.closest("button");
    lifted = null;
    if (!key || !key.closest(".keypad") || !event.cancelable) return;
    event.preventDefault();
    key.click();
  });
}
