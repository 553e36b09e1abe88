// Shares of a whole, read as people type them and written as the API takes them: "12.5%" or "1/3".
import { formatAlternatives } from "../language/format.js";
import { language, t } from "../language/i18n.js";
import { AmbiguousInput } from "./money.js";

const NUMBER = /^(\d*)(?:[.,](\d+))?$/;

/** @param {string} typed */
export const normalizeFraction = (typed) =>
  typed
    .replace(/[½⅓⅔¼¾⅕-⅞]/g, " $&")
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replaceAll("。", ".")
    .replace(/\s*[/⁄]\s*/g, "/")
    .replace(/\s+%/g, "%")
    .trim();

/** @param {number} percent */
export const asPercent = (percent) =>
  `${percent.toLocaleString(language.tag, { maximumFractionDigits: 4, numberingSystem: "latn" })}%`;

/** @param {string} text */
export const numberOf = (text) => (text && NUMBER.test(text) ? Number(text.replace(",", ".")) : NaN);

/**
 * Reads a percentage or a fraction.
 * @param {string} text
 */
function readPercentOrFraction(text) {
  const [, numerator, denominator] = text.match(/^(\d+)\/(\d+)$/) ?? [];
  const percent = text.endsWith("%") ? numberOf(text.slice(0, -1)) : NaN;
  const share = Number(denominator) > 0 ? Number(numerator) / Number(denominator) : percent / 100;
  if (Number.isNaN(share)) throw new Error(t("screen.share_field.unreadable", { text }));
  if (share > 1) throw new Error(t("screen.share_field.too_much", { text }));
  if (denominator ? Number(denominator) > 1e6 : Number(percent.toFixed(4)) !== percent)
    throw new Error(t("screen.share_field.too_fine", { text }));
  return denominator ? `${Number(numerator)}/${Number(denominator)}` : `${percent}%`;
}

/**
 * Reads some shares. Numbers with no sign are asked about: "1" may be one percent, or everything.
 * @param {string[]} texts
 */
function readEach(texts) {
  const bare = texts.map(numberOf);
  if (!bare.some((n) => n > 0)) return texts.map((text, i) => (bare[i] === 0 ? "0" : readPercentOrFraction(text)));
  const scales = bare.some((n) => n > 1) ? [1] : [1, 100];
  const readings = scales.map((scale) =>
    texts.map((text, i) => (Number.isNaN(bare[i]) ? text : asPercent(bare[i] * scale))),
  );
  readings[0].forEach(readPercentOrFraction);
  const offers = readings.map((reading) => reading.join("; "));
  throw new AmbiguousInput(t("screen.money.unclear", { readings: formatAlternatives(offers) }), offers);
}

/** @param {string} typed */
export const readShare = (typed) => readEach([normalizeFraction(typed)])[0];

/**
 * A comma between digits is a decimal one in "12,5%", but a separator in "1/2,1/3" and "50,30,20".
 * @param {string} typed
 */
export function readShares(typed) {
  const words = normalizeFraction(typed)
    .replaceAll("%", "% ")
    .split(/[;、\s]+/)
    .map((word) => word.replace(/^,|,$/g, ""));
  const texts = words
    .flatMap((word) => (/^(\d+,\d+%|0,\d+|\d+,\d)$/.test(word) ? word : word.split(",")))
    .filter(Boolean);
  return readEach(texts.length ? texts : [typed]);
}

/**
 * The number that the API's "-1/4", "0.5" or "50%" stands for.
 * @param {string} text
 */
export function fractionValue(text) {
  const [numerator, denominator = 1] = text.replace("%", "/100").split("/");
  return Number(numerator) / Number(denominator);
}

/**
 * Writes the API's share for a field: as a percentage, if one says it exactly.
 * @param {string} fraction
 */
export function shareText(fraction) {
  const [numerator, denominator = 1] = fraction.split("/").map(Number);
  return (numerator * 1e6) % denominator ? fraction : asPercent((numerator * 100) / denominator);
}
