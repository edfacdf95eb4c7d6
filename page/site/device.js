// What the page asks of the device. It may lack or refuse any of it.

import { page } from "./state/page.js";

/**
 * The browser lets go when the page is hidden, and Safari refuses until the page has been tapped.
 * So this is called again after each action, and when the page shows.
 * @param {boolean} wanted
 */
export function keepAwake(wanted) {
  if (!wanted || document.hidden) {
    page.wakeLock?.then((sentinel) => sentinel?.release());
    page.wakeLock = null;
  } else if (navigator.wakeLock && !page.wakeLock) {
    const lock = navigator.wakeLock.request("screen").catch(() => (page.wakeLock = null));
    page.wakeLock = lock;
    const askAgain = () => {
      if (page.wakeLock !== lock) return; // The page itself let go.
      page.wakeLock = null;
      keepAwake(true);
    };
    lock.then((sentinel) => sentinel?.addEventListener("release", askAgain));
  }
}

/** Ask the browser never to clear this site's data by itself. */
export const askToPersist = () => navigator.storage?.persist?.().catch(() => false);

export const isPersistent = async () =>
  (await navigator.storage?.persisted?.().catch(() => false)) ?? false;

/** Whether this is Safari's engine in a tab, which erases a site's data after a week unvisited. */
export const erasesIdleSites = () =>
  navigator.vendor.startsWith("Apple") &&
  !Reflect.get(navigator, "standalone") &&
  !matchMedia("(display-mode: standalone)").matches;

/** @param {string} name @param {string} text */
export const textFile = (name, text) => new File([text], name, { type: "text/plain" });

/** @param {File} file */
export function download(file) {
  const link = document.createElement("a");
  Object.assign(link, { href: URL.createObjectURL(file), download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const canShare = () => navigator.canShare?.({ files: [textFile("6x6.txt", "")] }) ?? false;

/** If the browser refuses, the file is downloaded. @param {File} file */
export const share = (file) =>
  navigator
    .share({ files: [file] })
    .catch((error) => error.name === "AbortError" || download(file));
