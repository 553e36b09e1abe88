// Cash as sheets hold it: a number, or text such as "$1,250.50", "£1 2s 6d" or "1/2/6".
import { readAmount } from "../static/screen/lib/readings.js";

/** @import { Schemas } from "../static/croupier.js" */

/** Words around one number, such as "$" and " in notes". */
const AROUND = /^([^\d-]*)(-?)([^\d]*)(\d(?:[\d.,'’\s]*\d)?)(\D*)$/;

/**
 * Returns cash in the campaign's smallest unit, or undefined if it is not surely one such amount.
 * @param {unknown} cash
 * @param {Schemas["Campaign"]} campaign
 */
export function readCash(cash, campaign) {
  const { currency, locale = "en" } = campaign;
  const { decimals, denominations = [] } = currency;
  if (typeof cash === "number") {
    const amount = Math.round(cash * 10 ** decimals);
    return Math.abs(amount - cash * 10 ** decimals) < 1e-4 ? amount : undefined;
  }
  let text = String(cash ?? "").normalize("NFKC").trim();
  if (!text) return 0;
  const counts = text.split("/");
  if (counts.length > 1) {
    if (counts.length !== denominations.length) return undefined;
    text = counts.map((count, i) => denominations[i].format.replace("{n}", count.replace(/^[-\s]+$/, "0").replace(/^[^\d-]*/, ""))).join(" ");
  } else if (!denominations.length) {
    const [, , sign = "", , number = ""] = text.match(AROUND) ?? [];
    text = sign + number;
  }
  const money = /** @type {any} */ ({ currency, decimals, denominations, point: (0.5).toLocaleString(locale)[1], language: { tag: locale } });
  const amounts = [...new Set(readAmount(text, money).map(({ amount }) => amount))].filter(Number.isSafeInteger);
  return amounts.length === 1 ? amounts[0] : amounts.find((amount) => writeCash(amount, cash, campaign) === cash);
}

/**
 * Returns an amount in the form that the sheet's cash has now.
 * @param {number} amount
 * @param {unknown} cash
 * @param {Schemas["Campaign"]} campaign
 * @returns {string | number}
 */
export function writeCash(amount, cash, campaign) {
  const { currency: { decimals, denominations }, locale } = campaign;
  if (typeof cash !== "string") return amount / 10 ** decimals;
  const sign = amount < 0 ? "-" : "";
  let rest = Math.abs(amount);
  if (denominations) {
    const parts = denominations.flatMap(({ format, value }) => {
      const count = Math.floor(rest / value);
      rest %= value;
      return count || (value === 1 && !amount) ? [format.replace("{n}", String(count))] : [];
    });
    return sign + parts.join(" ");
  }
  const [, before = "", , between = "", , after = ""] = cash.normalize("NFKC").match(AROUND) ?? [];
  // A sheet that holds bare digits may be one that its system reads as a number.
  const number = /^-?\d+$/.test(cash) && !decimals ? String(rest) : (rest / 10 ** decimals).toLocaleString(locale, { minimumFractionDigits: decimals });
  return sign + before + between + number + after;
}
