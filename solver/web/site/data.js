// What Python writes beside the page, and the page's other screens, fetched when first needed.

/** @type {Map<string, any>} */
const loaded = new Map();
/** @type {Set<string>} */
const failed = new Set();
/** @type {Promise<unknown>[]} */
const requests = [];

/** Fires "change" when a file has arrived or failed to. */
export const arrivals = new EventTarget();

/**
 * What `load` brings, or null while it is on its way.
 * @template T @param {string} name @param {() => Promise<T>} load @returns {T | null}
 */
export function awaited(name, load) {
  if (!loaded.has(name)) {
    loaded.set(name, null);
    const request = load()
      .then((content) => loaded.set(name, content))
      .catch(() => failed.add(name))
      .finally(() => arrivals.dispatchEvent(new Event("change")));
    requests.push(request);
  }
  return loaded.get(name);
}

/** Wait until nothing is on its way, counting what each arrival asks for in turn. */
export async function allArrived() {
  for (const request of requests) await request;
}

/** A file's content, or null while it is on its way. @param {string} name @returns {any} */
export const file = (name) =>
  awaited(name, async () => {
    const response = await fetch(new URL(`data/${name}`, import.meta.url));
    if (!response.ok) throw new Error(name);
    return name.endsWith(".bin") ? new Float64Array(await response.arrayBuffer()) : response.json();
  });

/** @param {string} [name] Without it, any file. */
export const hasFailed = (name) => (name ? failed.has(name) : failed.size > 0);

/** Forget the failures, so that those files are asked for again. */
export function retry() {
  // A browser remembers that a script failed. All that is under way survives the reload.
  if ([...failed].some((name) => name.endsWith(".js"))) location.reload();
  failed.forEach((name) => loaded.delete(name));
  failed.clear();
  arrivals.dispatchEvent(new Event("change"));
}
