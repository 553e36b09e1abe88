// Shares of a whole, read as people type them and written as the API takes them: "12.5%" or "1/3".
import { language, t } from "./i18n.js";
import { Unclear } from "./money.js";
import { either } from "./words.js";

const NUMBER = /^(\d*)(?:[.,](\d+))?$/;

/** @param {string} typed */
const fold = (typed) =>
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
const numberOf = (text) => (text && NUMBER.test(text) ? Number(text.replace(",", ".")) : NaN);

/**
 * Reads a percentage or a fraction.
 * @param {string} text
 */
function signed(text) {
  const [, above, below] = text.match(/^(\d+)\/(\d+)$/) ?? [];
  const percent = text.endsWith("%") ? numberOf(text.slice(0, -1)) : NaN;
  const share = Number(below) > 0 ? Number(above) / Number(below) : percent / 100;
  if (Number.isNaN(share)) throw new Error(t("screen.share_field.unreadable", { text }));
  if (share > 1) throw new Error(t("screen.share_field.too_much", { text }));
  if (below ? Number(below) > 1e6 : Number(percent.toFixed(4)) !== percent)
    throw new Error(t("screen.share_field.too_fine", { text }));
  return below ? `${Number(above)}/${Number(below)}` : `${percent}%`;
}

/**
 * Reads some shares. Numbers with no sign are asked about: "1" may be one percent, or everything.
 * @param {string[]} texts
 */
function read(texts) {
  const bare = texts.map(numberOf);
  if (!bare.some((n) => n > 0)) return texts.map((text, i) => (bare[i] === 0 ? "0" : signed(text)));
  const scales = bare.some((n) => n > 1) ? [1] : [1, 100];
  const readings = scales.map((scale) =>
    texts.map((text, i) => (Number.isNaN(bare[i]) ? text : asPercent(bare[i] * scale))),
  );
  readings[0].forEach(signed);
  const offers = readings.map((reading) => reading.join("; "));
  throw new Unclear(t("screen.money.unclear", { readings: either(offers) }), offers);
}

/** @param {string} typed */
export const readShare = (typed) => read([fold(typed)])[0];

/**
 * A comma between digits is a decimal one in "12,5%", but parts "1/2,1/3" and "50,30,20".
 * @param {string} typed
 */
export function readShares(typed) {
  const words = fold(typed)
    .replaceAll("%", "% ")
    .split(/[;、\s]+/)
    .map((word) => word.replace(/^,|,$/g, ""));
  const texts = words
    .flatMap((word) => (/^(\d+,\d+%|0,\d+|\d+,\d)$/.test(word) ? word : word.split(",")))
    .filter(Boolean);
  return read(texts.length ? texts : [typed]);
}

/**
 * The number that the API's "-1/4", "0.5" or "50%" stands for.
 * @param {string} text
 */
export function valueOf(text) {
  const [above, below = 1] = text.replace("%", "/100").split("/");
  return Number(above) / Number(below);
}

/**
 * Reads a cell of a pay table, which is so many stakes: "2", "-1/4", "1½", "0,5" or "50%".
 * @param {string} typed
 */
export function readStakes(typed) {
  const [, sign, text] = /** @type {string[]} */ (fold(typed).match(/^([-−–ー+]?)\s*[x×]?\s*(.*?)\s*[x×]?$/is));
  if (/^1[.,]000$/.test(text))
    throw new Unclear(t("screen.money.unclear", { readings: either(["1", "1000"]) }), ["1", "1000"]);
  const [, whole = 0, above, below] = text.match(/^(?:(\d+)\s+)?(\d+)\/(\d+)$/) ?? [];
  const number = below ? Number(whole) * Number(below) + Number(above) : numberOf(text.replace(/%$/, ""));
  const cell = `${sign && sign !== "+" && number ? "-" : ""}${number}${below ? `/${Number(below)}` : text.endsWith("%") ? "%" : ""}`;
  if (!(valueOf(cell) >= -1 && valueOf(cell) <= 1000)) throw new Error(t("screen.pay.unreadable"));
  if (Number(below) > 1e6 || Number(number.toFixed(4)) !== number)
    throw new Error(t("screen.share_field.too_fine", { text }));
  return cell;
}
