// Amounts are whole numbers of a currency's smallest unit. They are turned to
// and from text digit by digit, since 0.29 * 100 is not 29.
import { formatAlternatives } from "../language/format.js";
import { isolate, withoutIsolates } from "../language/i18n.js";
import { readAmount } from "./readings.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Language } from "../language/i18n.js" */

/** Text that could mean more than one amount. */
export class AmbiguousInput extends Error {
  /**
   * @param {string} message
   * @param {string[]} readings What it may mean, each written so that it reads one way only.
   */
  constructor(message, readings) {
    super(message);
    this.readings = readings;
  }
}

/** A currency, as one language writes it. */
export class Money {
  /**
   * @param {Schemas["Currency"]} currency
   * @param {Language} language
   */
  constructor(currency, language) {
    this.currency = currency;
    this.language = language;
    this.decimals = currency.decimals;
    this.denominations = currency.denominations ?? [];
    /** The others are understood when typed, and never used in writing. */
    this.written = this.denominations.filter(({ written }) => written !== false);
    this.point = language.number(0.5)[1];
  }

  /** Whether it is the default, which each language has its own word for. */
  get coins() {
    const { name, name_one, symbol, format, decimals } = this.currency;
    return name === "coins" && !(name_one || symbol || format || decimals || this.denominations.length);
  }

  /** What to label a field with. Denominations are typed, so they have none. */
  get unit() {
    const { name, symbol, format } = this.currency;
    if (this.denominations.length) return "";
    return this.coins
      ? this.language.t("screen.currency.coins_name")
      : format?.replace("{n}", "").trim() || symbol || name;
  }

  /** A likely stake, for a new game's form. */
  get usual() {
    return this.written[0]?.value ?? 10 ** (this.decimals + 1);
  }

  /** An amount that shows how they are typed. */
  get example() {
    const parts = this.written.slice(0, 3).reduce((sum, { value }, i) => sum + value * (i + 1), 0);
    return this.plain(parts || 1250);
  }

  /**
   * Writes an amount for a field, whose label has the unit: "1,250.50" or "£1 2s".
   * @param {number} amount
   * @returns {string}
   */
  plain(amount) {
    if (this.denominations.length) return this.format(amount);
    const digits = String(Math.abs(amount)).padStart(this.decimals + 1, "0");
    const at = digits.length - this.decimals;
    return (
      (amount < 0 ? "-" : "") +
      this.language.number(BigInt(digits.slice(0, at))) +
      (this.decimals ? this.point + digits.slice(at) : "")
    );
  }

  /**
   * Writes an amount as the server does: "$1,250.50", "40 gp", "39 silver" or "£1 2s 6d".
   * @param {number} amount
   * @returns {string}
   */
  format(amount) {
    return isolate((amount < 0 ? "-" : "") + withoutIsolates(this.#unsigned(Math.abs(amount))));
  }

  /** @param {number} amount */
  #unsigned(amount) {
    if (this.denominations.length) return this.#counted(amount);
    const {
      language,
      decimals,
      currency: { name, name_one, symbol, format },
    } = this;
    const n = this.plain(amount);
    if (format) return format.replace("{n}", n);
    if (symbol)
      return /\p{L}$/u.test(symbol)
        ? language.t("money.named", { n, name: symbol })
        : language.t("money.symbol", { n, symbol });
    if (this.coins) return language.t("money.coins", { n, count: amount });
    const one =
      name_one &&
      new Intl.PluralRules(language.tag, { minimumFractionDigits: decimals }).select(amount / 10 ** decimals) === "one";
    return language.t("money.named", { n, name: one ? name_one : name });
  }

  /** @param {number} amount */
  #counted(amount) {
    const parts = [];
    for (const { format, value } of this.written) {
      const rest = amount % value;
      if (amount >= value || (value === 1 && !parts.length))
        parts.push(format.replace("{n}", this.language.number((amount - rest) / value)));
      amount = rest;
    }
    return parts.join(" ");
  }

  /**
   * Reads a typed amount. Where there is doubt, it throws AmbiguousInput rather than guess.
   * @param {string} text
   */
  parse(text) {
    const { language } = this;
    const readings = readAmount(text, this);
    if (!readings.length) throw new Error(language.t("screen.money.unreadable", { example: this.example }));
    const exact = readings.filter(({ amount }) => !Number.isNaN(amount));
    if (!exact.length) throw new Error(language.t("screen.money.smallest", { amount: this.format(1) }));
    const amounts = [...new Set(exact.map(({ amount }) => amount))].filter(Number.isSafeInteger);
    if (!amounts.length) throw new Error(language.t("screen.money.too_large"));

    // What the screen itself writes is never in doubt.
    const own = amounts.find((amount) => [this.format(amount), this.plain(amount)].includes(text.trim()));
    if (own !== undefined) return own;
    if (amounts.length === 1 && exact.some(({ amount, sure }) => sure && amount === amounts[0])) return amounts[0];
    // A bare 50 is offered as "50 sp", which the user will recognize, and not as "5 gp".
    const written = amounts.map((amount) => {
      const unit = exact.find((reading) => reading.amount === amount)?.unit;
      return unit
        ? isolate((amount < 0 ? "-" : "") + unit.format.replace("{n}", language.number(Math.abs(amount) / unit.value)))
        : this.format(amount);
    });
    throw new AmbiguousInput(language.t("screen.money.unclear", { readings: formatAlternatives(written) }), written);
  }
}
