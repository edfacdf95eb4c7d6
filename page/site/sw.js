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

/** Some hosts add to index.html, which has the build's id instead. @param {string} name @param {Response} response */
async function isOfThisBuild(name, response) {
  if (!response.ok) return false;
  if (name === "index.html") return (await response.text()).includes(BUILD.id);
  const hash = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  const digest = [...new Uint8Array(hash)].map((byte) => byte.toString(16).padStart(2, "0"));
  return digest.join("") === BUILD.files[name];
}

/** An earlier build's copy of a file, if the file has not changed. @param {string} name @param {string} url */
async function unchanged(name, url) {
  const copy = await caches.match(url);
  return copy && (await isOfThisBuild(name, copy.clone())) ? copy : null;
}

/** Fetch what the cache lacks, and say whether it is whole. The tabs are told of a wrong file. */
async function fill() {
  const cache = await caches.open(CACHE);
  /** @type {string[]} */
  const wrong = [];
  const files = Object.keys(BUILD.files).map(async (name) => {
    const url = canonical(SCOPE + name);
    if (await cache.match(url)) return;
    const copy = await unchanged(name, url);
    if (copy) return cache.put(url, copy);
    const response = await fetch(url, { cache: "reload" });
    if (await isOfThisBuild(name, response.clone())) await cache.put(url, response);
    else wrong.push(name);
  });
  const fetched = (await Promise.allSettled(files)).every(({ status }) => status === "fulfilled");
  if (wrong.length) for (const tab of await tabs()) tab.postMessage({ wrong: wrong.sort()[0] });
  return fetched && !wrong.length;
}

async function tabs() {
  const all = await worker.clients.matchAll({ includeUncontrolled: true });
  return all.filter(({ url }) => url.startsWith(SCOPE));
}

worker.addEventListener("install", (event) => {
  event.waitUntil(fill().then((whole) => whole || Promise.reject(new Error("incomplete build"))));
});

worker.addEventListener("message", (event) => {
  const obey = async () => {
    if (event.data === "fill") return event.source?.postMessage((await fill()) ? "whole" : "gaps");
    const alone = (await tabs()).length < 2;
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
