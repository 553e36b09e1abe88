// Cash as sheets hold it: a number, or text such as "$1,250.50", "£1 2s 6d" or "1/2/6".
import { readAmount } from "../static/screen/money/readings.js";

/** @import { Schemas } from "../static/croupier.js" */
/** @import { Money } from "./wallets.js" */

/** One number, with its sign on either side of what stands before it: "-$5", "$-5", "$.50 in cash". */
const ONE_NUMBER =
  /^(?<outerSign>[-−–+]?)\s*(?<before>\D*?)(?<innerSign>[-−–+]?)(?<number>[.,]?\d(?:[\d.,'’\s]*\d)?)(?<after>\D*)$/;

/** Remarks that are known to leave an amount as it is. Any other word may change it, as "million", "cents" and "owed" do. */
const REMARK = /(?:^| )(?:(?:in )?cash|in (?:notes|bills|coins)|(?:in )?bar|en (?:espèces|liquide|efectivo)|現金)$/;

/** A currency's sign, but not one for a fraction of its unit. */
const CURRENCY_SIGN = /^(?![¢₥₰])\p{Sc}$/u;

/** @param {string} text */
const normalize = (text) =>
  text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim();

/**
 * Returns cash in the campaign's smallest unit, or undefined if it is not surely one such amount.
 * @param {unknown} cash
 * @param {Money} campaign
 */
export function readCash(cash, campaign) {
  const { currency, locale = "en" } = campaign;
  const { decimals, denominations = [] } = currency;
  if (typeof cash === "number") {
    const amount = Math.round(cash * 10 ** decimals);
    return Number.isSafeInteger(amount) && Math.abs(amount - cash * 10 ** decimals) < 1e-4 ? amount : undefined;
  }
  const written = cash ?? "";
  // Normalizing would turn "10²" into 102.
  if (typeof written !== "string" || /\p{No}/u.test(written)) return undefined;
  const text = normalize(written);
  if (!text) return 0;
  const plain = denominations.length ? withoutSlashes(text, denominations) : withoutWords(text, currency);
  if (plain === undefined) return undefined;
  const point = (0.5).toLocaleString(locale)[1];
  const money = /** @type {any} */ ({ currency, decimals, denominations, point, language: { tag: locale } });
  const readings = [...new Set(readAmount(plain, money).map(({ amount }) => amount))];
  // A reading that is finer than the currency still makes the others doubtful: "$1.255" need not be $1,255.
  const amounts = readings.filter(Number.isSafeInteger);
  return readings.length === 1 ? amounts[0] : amounts.find((amount) => writeCash(amount, cash, campaign) === cash);
}

/**
 * Splits text that has one number in it.
 * @param {string} text
 */
function partsOf(text) {
  const parts = normalize(text).match(ONE_NUMBER)?.groups;
  if (!parts) return undefined;
  return { sign: parts.outerSign + parts.innerSign, before: parts.before, number: parts.number, after: parts.after };
}

/**
 * Returns the sign and the number alone, or undefined unless all that stands around them is understood.
 * @param {string} text
 * @param {Schemas["Currency"]} currency
 */
function withoutWords(text, { name, name_one = "", symbol = "", format = "" }) {
  const parts = partsOf(text);
  // The point in "kr.50" may be the abbreviation's.
  if (!parts || (/\p{L}$/u.test(parts.before) && /^[.,]/.test(parts.number))) return undefined;
  const fold = (/** @type {string} */ word) =>
    normalize(word)
      .toLowerCase()
      .replace(/(?<=\p{L})\.$/u, "");
  const units = ["", name, name.replace(/(?<=\p{L}{3})s$/u, ""), name_one, symbol, ...format.split("{n}")].map(fold);
  // Where the campaign has a sign of its own, another is foreign money.
  const isUnit = (/** @type {string} */ word) =>
    units.includes(word) || (!symbol && !format && CURRENCY_SIGN.test(word));
  const understood = [parts.before, parts.after]
    .map(fold)
    .every((words) => isUnit(words) || isUnit(words.replace(REMARK, "")));
  return understood ? parts.sign + parts.number : undefined;
}

/**
 * Spells "1/2/6" out as "£1 2s 6d", and gives undefined for slashes that are no such count. Other text is left as it is.
 * @param {string} text
 * @param {Schemas["Denomination"][]} denominations
 */
function withoutSlashes(text, denominations) {
  if (!text.includes("/")) return text;
  // A dash before a slash is a count of none, and not a sign.
  const sign = text.match(/^[-−–](?!\s*\/)/)?.[0] ?? "";
  const [prefix] = denominations[0].format.split("{n}");
  const unsigned = text.slice(sign.length);
  const counts = unsigned
    .slice(unsigned.startsWith(prefix) ? prefix.length : 0)
    .split("/")
    .map((count) => count.trim().replace(/^[-−–]$/, "0"));
  /** @type {(count: string, i: number) => boolean} A count as large as the coin above it is something else, such as a date. */
  const fits = (count, i) =>
    i === 0
      ? /^\d[\d.,' ]*$/.test(count)
      : /^\d+$/.test(count) && Number(count) * denominations[i].value < denominations[i - 1].value;
  if (counts.length !== denominations.length || !counts.every(fits)) return undefined;
  return sign + counts.map((count, i) => denominations[i].format.replace("{n}", count)).join(" ");
}

/**
 * Returns an amount in the form that the sheet's cash has now. That cash must be one that readCash understood.
 * @param {number} amount
 * @param {unknown} cash
 * @param {Money} campaign
 * @returns {string | number}
 */
export function writeCash(amount, cash, campaign) {
  const {
    currency: { decimals, denominations },
    locale,
  } = campaign;
  if (typeof cash !== "string") return amount / 10 ** decimals;
  const sign = amount < 0 ? "-" : "";
  let rest = Math.abs(amount);
  if (denominations) {
    const parts = denominations.flatMap(({ format, value, written = true }) => {
      if (!written) return [];
      const count = Math.floor(rest / value);
      rest %= value;
      return count || (value === 1 && !amount) ? [format.replace("{n}", String(count))] : [];
    });
    return sign + parts.join(" ");
  }
  const { before = "", after = "" } = partsOf(cash) ?? {};
  // A sheet that holds bare digits may be one that its system reads as a number.
  const number =
    /^-?\d+$/.test(cash) && !decimals
      ? String(rest)
      : (rest / 10 ** decimals).toLocaleString(locale, { minimumFractionDigits: decimals });
  return sign + before + number + after;
}

/**
 * Writes an amount for a person to read, with the campaign's coins, sign or unit.
 * @param {number} amount
 * @param {Money} campaign
 */
export function formatAmount(amount, campaign) {
  const { symbol, name } = campaign.currency;
  const example = symbol ? `${symbol}0` : `0 ${name}`;
  return String(writeCash(amount, example, campaign));
}
