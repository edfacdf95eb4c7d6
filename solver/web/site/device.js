// What the page asks of the device. It may lack or refuse any of it.

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

/** The browser lets go when the page is hidden, so this is called again when it shows. @param {boolean} wanted */
export function keepAwake(wanted) {
  if (wanted && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => null) ?? null;
  } else {
    lock?.then((sentinel) => sentinel?.release());
    lock = null;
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

/** Share a file where that works, as a download may not in an installed app. @param {string} name @param {string} text */
export async function handOver(name, text) {
  const files = [new File([text], name, { type: "text/plain" })];
  try {
    if (navigator.canShare?.({ files })) return await navigator.share({ files });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  const link = document.createElement("a");
  Object.assign(link, { href: URL.createObjectURL(files[0]), download: name }).click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
