// Installs the service worker, and moves to a new build when that interrupts nothing.

/** On a first visit the larger files wait this long, so that the advisor has the network first. */
const HEAD_START_MS = 1500;

/** @param {(update: () => void) => void} offer Called when a new build waits for the player. */
export async function workOffline(offer) {
  const workers = navigator.serviceWorker;
  if (!workers) return; // Plain HTTP: the page works online only.

  let touched = false;
  for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, () => (touched = true));
  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (controlled) location.reload();
    controlled = true;
  });
  if (!controlled) await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));

  const registration = await workers
    .register("sw.js", { updateViaCache: "none" })
    .catch(() => null);
  if (!registration) return;
  const moveOn = () => {
    const update = () => registration.waiting?.postMessage("take over");
    if (!registration.waiting || !workers.controller) return;
    if (touched) offer(update);
    else update();
  };
  const watch = () => registration.installing?.addEventListener("statechange", moveOn);
  registration.addEventListener("updatefound", watch);
  watch();
  moveOn();
  await registration.update().catch(() => null); // Offline: this build goes on serving.
}
