// The screen's language. Its messages are the server's own catalogue, and its grammar is Intl's.
import { Problem } from "../../croupier.js";

/** @typedef {Record<string, string | Record<string, string>>} Catalogue */

/** The blocks of the right-to-left scripts, and the controls that turn text around. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202a\u202b\u202d\u202e\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * Keeps a right-to-left name from reordering the words around it.
 * Names that are isolated already, as in a list, stay so. A stray isolate could end ours early, and is dropped.
 * @param {string} text
 */
export function isolate(text) {
  const outside = text.replace(/\u2068[^\u2066-\u2069]*\u2069/g, "");
  if (!RIGHT_TO_LEFT.test(outside) && outside === withoutIsolates(outside)) return text;
  return RIGHT_TO_LEFT.test(text) ? `\u2068${withoutIsolates(text)}\u2069` : withoutIsolates(text);
}

/** @param {string} text */
export const withoutIsolates = (text) => text.replace(/[\u2066-\u2069]/g, "");

/**
 * Keeps a line from breaking within an amount such as "12,50 €".
 * @param {string} text
 */
const bindSymbols = (text) => text.replace(/(\d) (\p{Sc})/gu, "$1\u00a0$2");

export class Language {
  /**
   * @param {string} tag It may name a region, as "de-AT" does.
   * @param {Catalogue} catalogue
   */
  constructor(tag, catalogue) {
    this.tag = tag;
    this.catalogue = catalogue;
    this.plurals = new Intl.PluralRules(tag);
    this.numbers = new Intl.NumberFormat(tag, { useGrouping: true, numberingSystem: "latn" });
  }

  /**
   * Writes a number with its digits grouped. Browsers differ on the Swiss apostrophe, and the server's is curly.
   * @param {number | bigint} n
   */
  number(n) {
    return this.numbers.format(n).replaceAll("'", "’");
  }

  /**
   * A message as a list of its words and its arguments, which may be markup.
   * The argument `count` picks the plural form. Numbers are grouped, and names isolated.
   * @param {string} key
   * @param {Record<string, unknown>} [args]
   */
  parts(key, args = {}) {
    const message = this.catalogue[key] ?? key;
    const text =
      typeof message === "string" ? message : (message[this.plurals.select(Number(args.count))] ?? message.other);
    return text.split(/\{(\w+)\}/).map((part, i) => {
      if (i % 2 === 0) return part;
      const value = args[part] ?? `{${part}}`;
      return typeof value === "number"
        ? this.number(value)
        : typeof value === "string"
          ? isolate(bindSymbols(value))
          : value;
    });
  }

  /**
   * @param {string} key
   * @param {Record<string, string | number | undefined>} [args]
   */
  t(key, args) {
    return this.parts(key, args).join("");
  }
}

/** @param {string} path */
async function fetchJSON(path) {
  const response = await fetch(path).catch(() => undefined);
  if (!response?.ok) throw new Problem({ status: 0, code: "unreachable", detail: `${path} cannot be read.` });
  return response.json();
}

/** The languages that there are catalogues for. @type {{ tag: string, name: string }[]} */
export const LANGUAGES = await fetchJSON("locales.json");

/**
 * The catalogue that serves a tag: "de" for "de-AT".
 * @param {string} wanted
 */
export const catalogueOf = (wanted) =>
  LANGUAGES.filter(({ tag }) => `${wanted}-`.startsWith(`${tag}-`)).sort((a, b) => b.tag.length - a.tag.length)[0]?.tag;

/** The first of the browser's languages that there is a catalogue for, with its region. */
export const BROWSER_TAG = navigator.languages.find(catalogueOf) ?? "en";

/** @type {Map<string, Language>} */
const loaded = new Map();

/** @param {string} tag */
export async function loadLanguage(tag) {
  const found = loaded.get(tag) ?? new Language(tag, await fetchJSON(`locales/${catalogueOf(tag) ?? "en"}.json`));
  loaded.set(tag, found);
  return found;
}

/** The language on the screen. */
export let language = await loadLanguage(BROWSER_TAG);
document.documentElement.lang = language.tag;

/**
 * Changes the screen's language, from the next render on.
 * @param {Language} next
 */
export function setLanguage(next) {
  language = next;
  document.documentElement.lang = next.tag;
}

/** @type {Language["t"]} */
export const t = (key, args) => language.t(key, args);

/**
 * A message with markup among its arguments.
 * @type {Language["parts"]}
 */
export const rich = (key, args) => language.parts(key, args);
