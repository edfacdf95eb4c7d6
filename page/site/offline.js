// Installs the service worker, sees that its copy stays whole, and offers each new build.

/** On a first visit the larger files wait this long, so that the advisor has the network first. */
const HEAD_START_MS = 1500;
const FIRST_RETRY_MS = 2000;

export const offline = {
  /** @type {"impossible" | "coming" | "ready"} */
  copy: navigator.serviceWorker ? "coming" : "impossible",
  /** A file that the host lacks or has changed, which keeps the copy from being made. */
  wrong: "",
  /** @type {(() => void) | null} Moves to a new build, when there is one. */
  update: null,
};

/** @param {() => void} changed @param {() => Promise<void>} loadAll Fetches every screen. */
export function workOffline(changed, loadAll) {
  const workers = navigator.serviceWorker;
  if (!workers) return; // Plain HTTP: the page works online only.

  let [inUse, asked, controlled] = [false, false, Boolean(workers.controller)];
  let [timer, delay] = [0, FIRST_RETRY_MS];
  for (const kind of ["pointerdown", "click", "keydown"])
    addEventListener(kind, () => (inUse = true));

  /** Install or update the worker, and have it fill any gap in its cache. */
  async function check() {
    clearTimeout(timer);
    const registration = await workers
      .register("sw.js", { updateViaCache: "none" })
      .catch(() => null);
    workers.ready.then(({ active }) => active?.postMessage("fill"));
    if (!registration) return later();
    const watch = () => {
      const worker = registration.installing;
      worker?.addEventListener("statechange", () => {
        if (worker.state === "redundant") later();
        else offer(registration);
      });
    };
    registration.onupdatefound = watch;
    watch();
    offer(registration);
    await registration.update().catch(() => null); // Offline: this build goes on serving.
  }

  function later() {
    clearTimeout(timer);
    timer = setTimeout(check, (delay *= 2) / 2);
  }

  /** @param {ServiceWorkerRegistration} registration */
  async function offer(registration) {
    if (!registration.waiting || !workers.controller) return;
    // This build's screens must not come from the next one. And they must all be here first:
    // Chromium drops a handover during which a request wakes the old worker.
    await loadAll();
    if (!inUse) registration.waiting?.postMessage("take over if alone");
    offline.update = () => {
      asked = true;
      if (registration.waiting) registration.waiting.postMessage("take over now");
      else location.reload(); // Another tab has accepted.
    };
    changed();
  }

  workers.addEventListener("controllerchange", () => {
    if (controlled && (asked || !inUse)) return location.reload();
    if (controlled) offline.update = () => location.reload();
    controlled = true;
  });
  workers.addEventListener("message", ({ data }) => {
    if (data.wrong) offline.wrong = data.wrong;
    else offline.copy = data === "whole" ? "ready" : "coming";
    if (data === "gaps") later();
    changed();
  });
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  timer = setTimeout(check, controlled ? 0 : HEAD_START_MS);
}
