// Words and numbers in the player's language, as in solver/base/text/__init__.py.

import { awaited, file, stylesheet } from "./data.js";
import { FLOAT_NOISE, Refusal, rounded, sum } from "./logic/rules.js";
import { cached } from "./logic/turn.js";
import { page } from "./state/page.js";
import { language } from "./state/settings.js";

/**
 * Words that are kept for later, and then put in the language of that moment.
 * @typedef {string | {key: string, values: Record<string, unknown>} | Words[]} Words
 */

/**
 * Switch to the chosen language once these parts of its catalogue have arrived.
 * @param {string[]} parts
 * @returns {boolean} Whether they can be read, in any language.
 */
export function adoptLanguage(parts) {
  const wanted = parts.map((part) => file(`text-${part}-${language()}.json`));
  if (wanted.every(Boolean)) [page.catalogue, page.language] = [wanted, language()];
  if (document.documentElement.lang !== page.language)
    document.documentElement.lang = page.language;
  return page.catalogue.length >= parts.length;
}

/**
 * A module that the first advice does without, or null until its words and styles have come too.
 * @template T @param {string} name @param {() => Promise<T>} load
 */
export function later(name, load) {
  const [module, styles] = [awaited(name, load), ["game", "pages", "charts"].map(stylesheet)];
  return adoptLanguage(["first", "rest"]) && styles.every(Boolean) ? module : null;
}

/** @param {number} count */
const decimals = (count) => ({ minimumFractionDigits: count, maximumFractionDigits: count });
/** @type {(code: string, digits: number) => Intl.PluralRules} */
const plurals = cached((code, digits) => new Intl.PluralRules(code, decimals(digits)));
/** @type {(code: string, digits: number, style: "decimal" | "percent") => Intl.NumberFormat} */
const format = cached(
  (code, digits, style) => new Intl.NumberFormat(code, { style, ...decimals(digits) }),
);

/** A figure with decimals, which a sentence can agree with. */
export class Decimal {
  /** @param {number} value */
  constructor(value, digits = 2) {
    this.value = (Math.sign(value) * rounded(value, digits)) / 10 ** digits || 0;
    this.digits = digits;
  }

  toString() {
    return format(page.language, this.digits, "decimal").format(this.value);
  }
}

/** @param {string} key @param {Record<string, unknown>} values @returns {string} */
export function t(key, values = {}) {
  const forms = (page.catalogue.find((part) => key in part)?.[key] ?? missing(key)).split("|");
  const n = values.n instanceof Decimal ? values.n : new Decimal(Number(values.n ?? 2), 0);
  const singular = forms.length > 1 && plurals(page.language, n.digits).select(n.value) === "one";
  return forms[singular ? 0 : forms.length - 1].replace(/{(\w+)}/g, (_, name) => {
    const value = values[name];
    if (value instanceof Refusal) return t(value.message, value.values);
    if (value instanceof Object && "key" in value) return worded(/** @type {Words} */ (value));
    return Array.isArray(value) ? value.join("\xa0") : String(value);
  });
}

/** @param {string} key @param {Record<string, unknown>} values */
export const say = (key, values = {}) => ({ key, values });

/**
 * A stored session may hold a sentence that this release no longer has. It is left out.
 * @param {Words} words @returns {string}
 */
export function worded(words) {
  if (Array.isArray(words)) return words.map(worded).filter(Boolean).join(" ");
  if (typeof words === "string") return words;
  return page.catalogue.some((part) => words.key in part) ? t(words.key, words.values) : "";
}

/** @param {string} key @returns {never} */
function missing(key) {
  throw new Error(`The catalogue has no ${key}`);
}

/** @param {number} value */
export const number = (value, digits = 2) => String(new Decimal(value, digits));

/** Only a certainty reads as 0% or 100%. @param {number} chance */
export function percent(chance, digits = 1, units = rounded(chance, digits + 2)) {
  const whole = 10 ** (digits + 2);
  const [rare, nearly] = [units === 0 && chance > 0, units === whole && 1 - chance > 1e-12];
  const shown = (units + Number(rare) - Number(nearly)) / whole;
  return (rare ? "<" : nearly ? ">" : "") + format(page.language, digits, "percent").format(shown);
}

/** Percentages that add up to 100: the largest remainders round up. @param {number[]} chances */
export function shares(chances) {
  const units = chances.map((chance) => Math.floor(chance * 1000 + FLOAT_NOISE));
  const rests = chances.map((chance, seat) => Math.round((chance * 1000 - units[seat]) * 1e6));
  const order = [...chances.keys()].sort((a, b) => rests[b] - rests[a]);
  for (const seat of order.slice(0, 1000 - sum(units))) units[seat] += 1;
  return chances.map((chance, seat) => percent(chance, 1, units[seat]));
}
