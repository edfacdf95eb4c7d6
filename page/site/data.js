// Fetches data, style sheets and the code of other screens when they are first needed.

/** How long a game waits for a table before it plays on without. */
const PATIENCE_MS = 4000;

/** @type {Map<string, any>} */
const loaded = new Map();
/** @type {Set<string>} */
const failed = new Set();
/** @type {Set<string>} Tables that are slow to come. They are still taken when they do. */
const late = new Set();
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

/** Wait until nothing is on its way, including the requests that start meanwhile. */
export async function allArrived() {
  for (const request of requests) await request;
}

/** A file's content, or null while it is on its way. @param {string} name @returns {any} */
export const file = (name) =>
  awaited(name, async () => {
    if (name.endsWith(".bin")) setTimeout(stopWaiting, PATIENCE_MS, name);
    const response = await fetch(new URL(`data/${name}`, import.meta.url));
    if (!response.ok) throw new Error(name);
    return name.endsWith(".bin") ? response.arrayBuffer() : response.json();
  });

/** Whether a style sheet is in force, or null while it is on its way. @param {string} name */
export const stylesheet = (name) =>
  awaited(
    `${name}.css`,
    () =>
      new Promise((done, fail) => {
        const link = { rel: "stylesheet", href: `style/${name}.css`, onload: done, onerror: fail };
        document.head.append(Object.assign(document.createElement("link"), link));
      }),
  );

/** @param {string} name */
function stopWaiting(name) {
  if (loaded.get(name)) return;
  late.add(name);
  arrivals.dispatchEvent(new Event("change"));
}

/** Whether a file is not worth waiting for. @param {string} [name] Without it, whether any failed. */
export const hasFailed = (name) => (name ? failed.has(name) || late.has(name) : failed.size > 0);

/** Forget the failures, so that those files are asked for again. */
export function retry() {
  // A browser remembers that a script failed. All that is under way survives the reload.
  if ([...failed].some((name) => name.endsWith(".js"))) location.reload();
  failed.forEach((name) => loaded.delete(name));
  failed.clear();
  arrivals.dispatchEvent(new Event("change"));
}
