// Building the screen. Text only ever goes in as text nodes, so a name cannot become markup.

import { Refusal } from "../logic/rules.js";
import { page } from "../state/page.js";

/** @typedef {Node | string | number | false | null | undefined | Child[]} Child */
/** @typedef {Record<string, string | number | boolean | ((event: Event) => unknown)>} Attributes */
/** @typedef {(() => unknown) | null | false | undefined} Action Without one, a button is disabled. */
/** @typedef {import("./types.js").Screen} Screen */

/** What an element holds besides its attributes. */
const LIVE = [
  "onclick",
  "onchange",
  "oninput",
  "onsubmit",
  "onkeydown",
  "ontoggle",
  "onanimationiteration",
  "checked",
  "value",
];
/** The elements that may hold any of that. */
const CONTROLS = "button, form, input, select, .heat";

/** Each handler is followed by the event "action". @param {(event: Event) => unknown} action */
const handler = (action) => async (/** @type {Event} */ event) => {
  // A field that is removed while it has the focus reports its change in the middle of a patch.
  if (page.patching) await Promise.resolve();
  page.refusal = null;
  try {
    const result = action(event);
    if (result instanceof Promise) await result;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    page.refusal = error;
  }
  dispatchEvent(new Event("action"));
  // A notice that the tap brought must not cover the control that was tapped.
  if (event.target instanceof Element && event.target.matches("details *"))
    event.target.scrollIntoView({ block: "nearest" });
};

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Child} children */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Reflect.set(element, name, handler(value));
    else if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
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

/** @param {string} id @param {Child} label @param {Action} action @param {Attributes} more */
export const button = (id, label, action, more = {}) =>
  h("button", { id, type: "button", onclick: action || false, disabled: !action, ...more }, label);

/** @param {string} id @param {string} screen @param {boolean} current @param {Child} label */
export const link = (id, screen, current, label) =>
  h("a", { id, href: `#${screen}`, "aria-current": current && "page" }, label);

/** @param {string} path On a grid of 24 by 24. */
export const icon = (path) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: path }),
  );

/** The button that Enter presses. */
export const PRIMARY = { class: "primary", "aria-keyshortcuts": "Enter" };
/** Marks text that a screen reader should say when it changes. */
export const SPOKEN = { "data-spoken": true };

/** @param {string} text @param {Child[]} actions */
export const notice = (text, ...actions) =>
  h("div", { class: "notice" }, h("p", SPOKEN, text), actions);

/** @param {Child} title @param {Child[]} children */
export const card = (title, ...children) =>
  h("section", { class: "card" }, title && h("h2", {}, title), children);

/** The card of the dice and their advice, which never scrolls away. @param {Child[]} children */
export const lead = (...children) => h("section", { class: "card lead" }, children);

/** What a tap unfolds. @param {string | Attributes} named Its id, or all its attributes. @param {Child} summary @param {Child[]} children */
export function disclosure(named, summary, ...children) {
  const attributes = typeof named === "string" ? { id: named } : named;
  return h(
    "details",
    attributes,
    h("summary", { id: `${attributes.id}-summary` }, summary),
    h("div", { class: "stack" }, children),
  );
}

/** @param {Child[]} children */
export const muted = (...children) => h("p", { class: "muted" }, children);

/** The first cell of each row is its heading. @param {string} kind @param {Child[]} titles @param {Child[][]} rows */
export function table(kind, titles, rows) {
  const headings = titles.map((title) => h("th", { scope: "col" }, title));
  const lines = rows.map(([name, ...values]) => {
    const cells = values.map((value) => h("td", {}, value));
    return h("tr", {}, h("th", { scope: "row" }, name), cells);
  });
  const parts = [h("thead", {}, h("tr", {}, headings)), h("tbody", {}, lines)];
  return h("div", { class: "sheet", tabindex: 0 }, h("table", { class: kind }, parts));
}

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
 * @param {string} scene @param {boolean} keepsPlace @param {Node[]} content
 */
export function show(scene, keepsPlace, ...content) {
  const [app, speech] = ["app", "speech"].map((id) => document.getElementById(id));
  const focused = document.activeElement;
  // Reading a scroll position is free before the changes, and would lay the page out after them.
  const scroller = document.querySelector(".content");
  const isNew = scene !== page.scene;
  if (isNew && page.places.has(page.scene)) page.places.set(page.scene, scroller?.scrollTop ?? 0);
  if (isNew && scroller?.scrollTop) scroller.scrollTop = 0;
  page.scene = scene;
  page.patching = true;
  if (app) patch(app, content);
  page.patching = false;
  if (isNew && keepsPlace) {
    page.places.set(scene, page.places.get(scene) ?? 0);
    document.querySelector(".content")?.scrollTo(0, page.places.get(scene) ?? 0);
  }
  const parts = [...document.querySelectorAll("[data-spoken]")];
  const phrases = parts.flatMap((part) => [...part.childNodes].map((each) => each.textContent));
  const spoken = phrases.filter(Boolean).join(" ");
  if (speech && speech.textContent !== spoken) speech.textContent = spoken;
  const isFocusLost = focused && (!focused.isConnected || focused.matches(":disabled"));
  if (isFocusLost) {
    const same = focused.id && document.querySelector(`#${focused.id}:not(:disabled, [inert])`);
    const next = same || document.querySelector("main");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }
}
