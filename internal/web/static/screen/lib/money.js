// Amounts are whole numbers of a currency's smallest unit. They are turned to
// and from text digit by digit, since 0.29 * 100 is not 29.

/** @import { Schemas } from "../../croupier.js" */

export class Money {
  /** @param {Schemas["Currency"]} currency */
  constructor({ name, symbol = "", decimals }) {
    this.name = name;
    this.symbol = symbol;
    this.decimals = decimals;
  }

  /**
   * Writes an amount as it would be typed: "1250.50".
   * @param {number} amount
   */
  plain(amount) {
    const digits = String(Math.abs(amount)).padStart(this.decimals + 1, "0");
    const point = digits.length - this.decimals;
    return (amount < 0 ? "-" : "") + digits.slice(0, point) + (this.decimals ? `.${digits.slice(point)}` : "");
  }

  /**
   * Writes an amount as the server's summaries do: "$1,250.50", "40 gp" or "39 silver".
   * @param {number} amount
   */
  format(amount) {
    const sign = amount < 0 ? "−" : "";
    const number = this.plain(Math.abs(amount)).replace(/^\d+/, (whole) => Number(whole).toLocaleString("en"));
    if (!this.symbol) return `${sign}${number} ${this.name === "coins" && number === "1" ? "coin" : this.name}`;
    return /\p{L}$/u.test(this.symbol) ? `${sign}${number} ${this.symbol}` : sign + this.symbol + number;
  }

  /**
   * Reads a typed amount. It refuses "12,50" rather than guess what the comma means.
   * @param {string} text
   */
  parse(text) {
    const bare = text.replace(this.symbol, "").replace("−", "-").trim();
    const [, sign, whole = "", fraction = ""] = bare.match(/^([-+]?)\s*(\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d*))?$/) ?? [];
    if (!whole && !fraction) throw new Error(`Type an amount, such as ${this.plain(1250)}.`);
    if (/[1-9]/.test(fraction.slice(this.decimals))) throw new Error(`The smallest amount is ${this.format(1)}.`);
    const amount = Number(sign + whole.replaceAll(",", "") + fraction.padEnd(this.decimals, "0").slice(0, this.decimals));
    if (!Number.isSafeInteger(amount)) throw new Error("That amount is too large.");
    return amount;
  }
}
