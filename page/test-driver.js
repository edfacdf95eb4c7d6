// Runs the page's modules without a browser, for the `node` fixture in tests/web/conftest.py.
// Each line of input is a call, and each line of output is its result or its error.

import { readFile, readdir } from "node:fs/promises";
import { argv, exit, stdin } from "node:process";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const site = pathToFileURL(`${argv[2]}/`);
const load = (name) => import(new URL(`${name}.js`, site));

// This is all that the wording and the tables need of a browser.
globalThis.fetch = async (url) => new Response(await readFile(url));
globalThis.document = { documentElement: {} };
Object.defineProperty(globalThis, "navigator", { value: { languages: [] }, configurable: true });

const logic = (await readdir(new URL("logic", site))).map((name) => `logic/${name.slice(0, -3)}`);
const modules = await Promise.all([...logic, "state/tables", "text", "ui/reason"].map(load));
const m = Object.assign({}, ...modules);
const { allArrived, file } = await load("data");
(await readdir(new URL("data", site))).filter((name) => !name.endsWith(".js")).forEach(file);
await allArrived();

/** What an action returns, or null if the page refuses it. */
function tried(action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof m.Refusal) return null;
    throw error;
  }
}

async function call({ source, given, language }) {
  navigator.languages = [language];
  m.adoptLanguage(["first", "rest"]);
  return new Function("m", "load", "tried", `return (${source})`)(m, load, tried)(...given);
}

(await load("state/settings")).loadSettings();
for await (const line of createInterface({ input: stdin })) {
  const reply = await call(JSON.parse(line)).then(
    (result) => ({ result }),
    (error) => ({ error: error.stack }),
  );
  console.log(JSON.stringify(reply));
}
exit();
