// The shell: tabs and notices. Every change draws the current screen again.

import { anyFailed, arrivals, retry, turnTable } from "./data.js";
import { workOffline } from "./offline.js";
import { advisor } from "./screens/advisor.js";
import { counter } from "./screens/counter.js";
import { learn } from "./screens/learn.js";
import { odds } from "./screens/odds.js";
import { settingsScreen } from "./screens/settings.js";
import { chosenRules, loadSettings, settings } from "./settings.js";
import { store } from "./storage.js";
import { adoptLanguage, t } from "./text.js";
import { button, h, notice, onChange, show, svg } from "./ui/dom.js";
import { listenToKeys, listenToTouches } from "./ui/input.js";

/** @import {Child} from "./ui/dom.js" */

/** @type {Record<string, [() => Child, string]>} Each tab's screen, and the path of its icon. */
const TABS = {
  advisor: [
    advisor,
    "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  ],
  counter: [counter, "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8"],
  learn: [learn, "M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2zv13"],
  odds: [odds, "M5 20v-6M10 20V8M15 20V4M20 20v-9"],
  settings: [settingsScreen, "M4 7h16M4 17h16M9 4v6M15 14v6"],
};

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
/** @type {(() => void) | null} */
let update = null;

function draw() {
  const automatic = prefersDark.matches ? "dark" : "light";
  document.documentElement.dataset.theme = settings.theme === "auto" ? automatic : settings.theme;
  if (!adoptLanguage()) return;
  const tab = Object.keys(TABS).find((name) => location.hash === `#${name}`) ?? "advisor";
  document.title = `6x6 · ${t(`page.${tab}`)}`;
  const links = Object.entries(TABS).map(([name, [, icon]]) =>
    h(
      "a",
      { href: `#${name}`, id: `tab-${name}`, "aria-current": name === tab && "page" },
      svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: icon })),
      t(`page.${name}`),
    ),
  );
  show(
    h("nav", { "aria-label": t("page.sections") }, links),
    h(
      "main",
      { class: `screen-${tab}` },
      h("h1", {}, h("span", { class: "logo" }, "6x6"), " ", t(`page.${tab}`)),
      update && notice(t("page.update_ready"), button("update", t("page.update"), update)),
      anyFailed() && notice(t("page.load_failed"), button("retry", t("page.retry"), retry)),
      TABS[tab][0](),
    ),
  );
}

loadSettings();
store.load();
turnTable(chosenRules(), settings.objective);
onChange(draw);
arrivals.addEventListener("change", draw);
prefersDark.addEventListener("change", draw);
listenToKeys();
listenToTouches();
addEventListener("online", retry);
addEventListener("hashchange", () => {
  draw();
  scrollTo(0, 0);
});
addEventListener("storage", () => {
  loadSettings();
  store.follow();
  draw();
});
draw();
workOffline((action) => {
  update = action;
  draw();
});
