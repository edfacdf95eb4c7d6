// Serves one whole build from a cache, so that the page and its tables always belong together.

/** @type {{id: string, files: Record<string, string>}} Each file's SHA-256, filled in by Python. */
const BUILD = { id: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Copies of the site under other paths of one host share its caches.
const FAMILY = `6x6 ${SCOPE} `;
const CACHE = FAMILY + BUILD.id;

/** Some hosts redirect index.html to its folder, and a redirect cannot open a page. @param {string} url */
const canonical = (url) => url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");

/** Fetch what the cache lacks. A file of another build is refused. Says whether it is whole. */
async function fill() {
  const cache = await caches.open(CACHE);
  const files = Object.entries(BUILD.files).map(async ([name, digest]) => {
    const url = canonical(SCOPE + name);
    if (await cache.match(url)) return;
    const response = await fetch(url, { cache: "reload" });
    const hash = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
    const found = [...new Uint8Array(hash)].map((byte) => byte.toString(16).padStart(2, "0"));
    if (!response.ok || found.join("") !== digest) throw new Error(name);
    await cache.put(url, response);
  });
  return (await Promise.allSettled(files)).every(({ status }) => status === "fulfilled");
}

worker.addEventListener("install", (event) => {
  event.waitUntil(fill().then((whole) => whole || Promise.reject(new Error("incomplete build"))));
});

worker.addEventListener("message", (event) => {
  const obey = async () => {
    if (event.data === "fill") return event.source?.postMessage((await fill()) ? "whole" : "gaps");
    const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
    const alone = tabs.filter(({ url }) => url.startsWith(SCOPE)).length < 2;
    if (alone || event.data === "take over now") await worker.skipWaiting();
  };
  event.waitUntil(obey());
});

worker.addEventListener("activate", (event) => {
  const tidy = async () => {
    const older = (await caches.keys()).filter((key) => key.startsWith(FAMILY) && key !== CACHE);
    await Promise.all(older.map((key) => caches.delete(key)));
    await worker.clients.claim();
  };
  event.waitUntil(tidy());
});

worker.addEventListener("fetch", (event) => {
  const stored = caches.match(canonical(event.request.url), { cacheName: CACHE }).catch(() => null);
  event.respondWith(stored.then((response) => response ?? fetch(event.request)));
});
