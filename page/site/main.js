// The shell: tabs and notices. Every change draws the current screen again.

import { allArrived, arrivals, awaited, hasFailed, retry } from "./data.js";
import { offline, workOffline } from "./offline.js";
import * as advisor from "./screens/advisor.js";
import { page } from "./state/page.js";
import { saveSession, takeUpAnswers } from "./state/session.js";
import { loadSettings, settings } from "./state/settings.js";
import { unsaved } from "./state/storage.js";
import { adoptLanguage, later, t } from "./text.js";
import { button, h, icon, link, notice, show } from "./ui/dom.js";
import { listenToKeys, listenToTaps } from "./ui/input.js";
import { loading } from "./ui/phrases.js";

/** @import {Screen} from "./ui/dom.js" */

/** The path of each tab's icon. */
const TABS = {
  advisor:
    "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  counter: "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8",
  learn: "M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2zv13",
  odds: "M5 20v-6M10 20V8M15 20V4M20 20v-9",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
};
/** The screens under the counter's tab, each with the one that is marked above it. */
const PARTS = {
  counter: "counter",
  turns: "turns",
  fix: "turns",
  players: "players",
  review: "review",
  games: "games",
  setup: "games",
};
const SCREENS = [...new Set([...Object.keys(TABS), ...Object.keys(PARTS), "score"])];

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

const loadParts = () => awaited("parts.js", () => import("./ui/parts.js"));
const loadDevice = () => awaited("device.js", () => import("./device.js"));

/** Only the advisor comes with the shell. @param {string} name @returns {{screen: (subject: string) => Screen} | null} */
function load(name) {
  if (name === "advisor") return advisor;
  const module = later(`${name}.js`, () => import(`./screens/${name}.js`));
  return [loadParts(), loadDevice()].every(Boolean) ? module : null;
}

function loadAll() {
  SCREENS.forEach(load);
  return allArrived();
}

function draw() {
  applyTheme();
  const [wanted, subject = ""] = location.hash.slice(1).split("/");
  const name = SCREENS.includes(wanted) ? wanted : "advisor";
  const module = load(name);
  if (!(module && module !== advisor) && !adoptLanguage(["first"])) return;
  const screen = module?.screen(subject) ?? { content: loading() };
  const tab = name in PARTS ? "counter" : name === "score" ? "advisor" : name;
  const title = `6x6 · ${t(`page.${tab}`)}`;
  if (document.title !== title) document.title = title;
  show(
    `${name} ${screen.scene}`,
    Boolean(screen.keepsPlace),
    h("nav", { class: "tabs", "aria-label": t("page.sections") }, tabs(tab)),
    h(
      "main",
      { class: `screen-${name}${screen.roomy ? " roomy" : ""}`, tabindex: -1 },
      header(name, tab, screen),
      h("div", { class: "notices" }, notices()),
      screen.pinned,
      view(title, screen),
      h("div", { class: "feedback" }, refusal(), screen.feedback),
      screen.dock && h("div", { class: "dock" }, screen.dock),
    ),
  );
  if (screen.awake || page.wakeLock) loadDevice()?.keepAwake(Boolean(screen.awake));
}

/** The content scrolls, under its `lead` if it has one. @param {string} title @param {Screen} screen */
function view(title, { content }) {
  const region = { class: "content", tabindex: 0, role: "region", "aria-label": title };
  const rest = h("div", region, content);
  return h("div", { class: "view" }, rest.querySelector(".lead"), rest);
}

/** Draw and store after an action. If storing fails or works again, draw that notice too. */
function change() {
  draw();
  const failures = unsaved.size;
  saveSession();
  if (unsaved.size !== failures) draw();
}

/** @param {string} current */
const tabs = (current) =>
  Object.entries(TABS).map(([name, path]) =>
    link(`tab-${name}`, name, name === current, [icon(path), h("span", {}, t(`page.${name}`))]),
  );

/** @param {string} name @param {string} tab @param {Screen} screen */
function header(name, tab, screen) {
  const title = h("h1", {}, h("span", { class: "logo" }, "6x6"), " ", t(`page.${tab}`));
  const parts = name in PARTS ? counterParts(name) : screen.parts;
  if (!parts) return h("header", {}, title, screen.badge);
  return h(
    "header",
    { class: "parts" },
    title,
    h("nav", { "aria-label": t(`page.${tab}`) }, parts),
  );
}

/** @param {string} name */
const counterParts = (name) =>
  load(name) &&
  loadParts()?.counterParts([...new Set(Object.values(PARTS))], Reflect.get(PARTS, name));

const refusal = () => page.refusal && notice(t(page.refusal.message, page.refusal.values));

const notices = () => [
  unsaved.size > 0 &&
    notice(t("page.storage_failed"), link("to-games", "games", false, t("page.part_games"))),
  hasFailed() && notice(t("page.load_failed"), button("retry", t("page.retry"), retry)),
  offline.update &&
    notice(t("page.update_ready"), button("update", t("page.update"), offline.update)),
];

/** Fill what has just been unfolded, and scroll it into view. @param {Event} toggle */
async function reveal({ target }) {
  if (!(target instanceof HTMLDetailsElement && target.open)) return;
  page.unfolded.add(target.id);
  draw();
  await allArrived();
  target.scrollIntoView({ block: "nearest" });
}

function applyTheme() {
  const root = document.documentElement;
  const theme = settings.theme !== "auto" ? settings.theme : prefersDark.matches ? "dark" : "light";
  if (root.dataset.theme === theme) return;
  root.dataset.theme = theme;
  const colour = getComputedStyle(root).getPropertyValue("--page");
  for (const meta of document.querySelectorAll("[name=theme-color]"))
    meta.setAttribute("content", colour);
}

loadSettings();
addEventListener("action", change);
addEventListener("pagehide", saveSession);
arrivals.addEventListener("change", draw);
prefersDark.addEventListener("change", draw);
document.addEventListener("visibilitychange", draw);
listenToKeys();
listenToTaps();
addEventListener("toggle", reveal, { capture: true });
addEventListener("online", retry);
addEventListener("hashchange", () => {
  page.refusal = page.picked = null;
  change();
});
addEventListener("storage", () => {
  loadSettings();
  takeUpAnswers();
  draw();
});
draw();
workOffline(draw, loadAll);
