// Installs the service worker, sees that its copy stays whole, and offers each new build.

/** On a first visit the larger files wait this long, so that the advisor has the network first. */
const HEAD_START_MS = 1500;
const FIRST_RETRY_MS = 2000;

export const offline = {
  /** @type {"impossible" | "coming" | "ready"} */
  copy: navigator.serviceWorker ? "coming" : "impossible",
  /** @type {(() => void) | null} Moves to a new build, when there is one. */
  update: null,
};

/** @param {() => void} changed */
export function workOffline(changed) {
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
    workers.controller?.postMessage("fill");
    if (!registration) return later();
    const watch = () => {
      const worker = registration.installing;
      worker?.addEventListener("statechange", () => {
        if (worker.state === "redundant") later();
        else offer(registration.waiting);
      });
    };
    registration.onupdatefound = watch;
    watch();
    offer(registration.waiting);
    await registration.update().catch(() => null); // Offline: this build goes on serving.
  }

  function later() {
    clearTimeout(timer);
    timer = setTimeout(check, (delay *= 2) / 2);
  }

  /** @param {ServiceWorker | null} waiting */
  function offer(waiting) {
    if (!waiting || !workers.controller) return;
    if (!inUse) waiting.postMessage("take over if alone");
    const show = () => {
      offline.update = () => {
        asked = true;
        waiting.postMessage("take over now");
      };
      changed();
    };
    // The offer fetches the other screens, which would hold up a worker that is taking over.
    setTimeout(show, inUse ? 0 : HEAD_START_MS);
  }

  workers.addEventListener("controllerchange", () => {
    if (controlled && (asked || !inUse)) return location.reload();
    if (controlled) offline.update = () => location.reload();
    controlled = true;
    workers.controller?.postMessage("fill");
  });
  workers.addEventListener("message", ({ data }) => {
    offline.copy = data === "whole" ? "ready" : "coming";
    if (data !== "whole") later();
    changed();
  });
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  timer = setTimeout(check, controlled ? 0 : HEAD_START_MS);
}
