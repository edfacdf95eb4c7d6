// Building the screen. Text only ever goes in as text nodes, so a name cannot become markup.

/** @typedef {Node | string | number | false | null | undefined | Child[]} Child */
/** @typedef {Record<string, string | number | boolean | ((event: Event) => unknown)>} Attributes */

/** What an element holds besides its attributes. */
const LIVE = ["onclick", "onchange", "oninput", "onsubmit", "checked", "value"];
/** The elements that may hold any of that. */
const CONTROLS = "button, form, input, select, [data-points]";

let draw = () => {};

/** @param {() => void} callback Called after every event handler. */
export function onChange(callback) {
  draw = callback;
}

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Child} children */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      /** @param {Event} event */
      const handler = (event) => {
        const result = value(event);
        if (result instanceof Promise) result.then(draw);
        else draw();
      };
      Reflect.set(element, name, handler);
    } else if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  /** @param {Child} child */
  const add = (child) => {
    if (Array.isArray(child)) child.forEach(add);
    else if (child instanceof Node) element.append(child);
    // An absent child holds its place, so that those after it can be reused by `patch`.
    else element.append(child || child === 0 ? String(child) : "");
  };
  add(children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Attributes} attributes @param {Child[]} children
 */
export const h = (tag, attributes, ...children) =>
  fill(document.createElement(tag), attributes, children);

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {string} id @param {Child} label @param {() => unknown} action @param {Attributes} more */
export const button = (id, label, action, more = {}) =>
  h("button", { id, type: "button", onclick: action, ...more }, label);

/** The button that Enter presses. */
export const PRIMARY = { class: "primary", "aria-keyshortcuts": "Enter" };
/** Marks text that a screen reader should say when it changes. */
export const SPOKEN = { "data-spoken": true };

/** @param {string} text @param {Child[]} actions */
export const notice = (text, ...actions) =>
  h("div", { class: "notice" }, h("p", SPOKEN, text), actions);

/** @param {Child[]} children */
export const dock = (...children) => h("div", { class: "dock" }, children);

/** @param {Child[]} children */
export const row = (...children) => h("div", { class: "row" }, children);

/**
 * Give an element these children. Those that stay alike are reused, which spares their layout
 * and keeps the focus, the caret and open disclosures as they are.
 * @param {Element} parent @param {Node[]} wanted
 */
function patch(parent, wanted) {
  const present = [...parent.childNodes];
  wanted.forEach((next, index) => {
    const node = present[index];
    if (!node) parent.append(next);
    else if (node.isEqualNode(next) && !(node instanceof Element && isControl(node))) return;
    else if (node instanceof Element && next instanceof Element && isAlike(node, next)) {
      for (const { name } of [...node.attributes]) {
        if (name !== "open" && !next.hasAttribute(name)) node.removeAttribute(name);
      }
      for (const { name, value } of next.attributes) {
        if (node.getAttribute(name) !== value) node.setAttribute(name, value);
      }
      const live = LIVE.filter(
        (name) => name.startsWith("on") || next.matches("input, select"),
      ).map((name) => [name, Reflect.get(next, name)]);
      patch(node, [...next.childNodes]);
      for (const [name, value] of live) {
        if (Reflect.get(node, name) !== value) Reflect.set(node, name, value);
      }
    } else node.replaceWith(next);
  });
  for (const node of present.slice(wanted.length)) node.remove();
}

/** @param {Element} element */
const isControl = (element) => element.matches(CONTROLS) || element.querySelector(CONTROLS);

/** @param {Element} one @param {Element} other */
const isAlike = (one, other) => one.tagName === other.tagName && one.id === other.id;

/**
 * Show new content, keep the focus in reach, and say what has changed.
 * @param {Node[]} content
 */
export function show(...content) {
  const [app, speech] = ["app", "speech"].map((id) => document.getElementById(id));
  const focused = document.activeElement?.id;
  if (app) patch(app, content);
  const parts = [...document.querySelectorAll("[data-spoken]")];
  const phrases = parts.flatMap((part) => [...part.childNodes].map((each) => each.textContent));
  const spoken = phrases.filter(Boolean).join(" ");
  if (speech && speech.textContent !== spoken) speech.textContent = spoken;
  // Moving the focus lays the page out, so it comes after every other change.
  if (focused) {
    const same = document.querySelector(`#${focused}:not(:disabled, [inert])`);
    const next = same ?? document.querySelector(".primary:enabled, .keypad button");
    if (next instanceof HTMLElement && next !== document.activeElement)
      next.focus({ preventScroll: true });
  }
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
