// Serves one whole build from a cache, so that the page and its tables always belong together.

/** @type {{id: string, files: string[]}} Filled in when the site is written. */
const BUILD = { id: "", files: [] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Copies of the site under other paths of one host share its caches.
const FAMILY = `6x6 ${worker.registration.scope} `;
const CACHE = FAMILY + BUILD.id;

worker.addEventListener("install", (event) => {
  // Some hosts redirect index.html to its folder, and a redirected response cannot open a page.
  const paths = BUILD.files.map((name) => (name === "index.html" ? "./" : name));
  const requests = paths.map((path) => new Request(path, { cache: "reload" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("activate", (event) => {
  const tidy = async () => {
    const older = (await caches.keys()).filter((key) => key.startsWith(FAMILY) && key !== CACHE);
    await Promise.all(older.map((key) => caches.delete(key)));
    await worker.clients.claim();
  };
  event.waitUntil(tidy());
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const stored = caches.match(origin + pathname.replace(/\/index\.html$/, "/"), {
    cacheName: CACHE,
  });
  event.respondWith(stored.then((response) => response ?? fetch(event.request)));
});
