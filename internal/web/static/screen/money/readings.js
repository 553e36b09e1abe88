// Every amount that some typed text could mean. Money.parse chooses among them, or asks.
/** @import { Money } from "./money.js" */

/**
 * An amount is NaN if it is finer than the currency goes. It is sure if it is written in the language's own way.
 * `unit` is the denomination that a bare number was taken to count.
 * @typedef {{ amount: number, sure: boolean, unit?: { format: string, value: number } }} Reading
 */

/** Longer text is not read, which bounds the search through denominations. */
const MAX_LENGTH = 500;

/**
 * Normalizes what keyboards differ in: width, case, spaces, apostrophes and invisible marks.
 * @param {string} text
 */
const normalize = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .replaceAll("’", "'")
    .replaceAll("。", ".")
    .replaceAll("、", ",")
    .trim();

/**
 * @param {string} typed
 * @param {Money} money
 * @returns {Reading[]}
 */
export function readAmount(typed, money) {
  if (typed.length > MAX_LENGTH) return [];
  const [, sign, text] = /** @type {string[]} */ (normalize(typed).match(/^([-−–ー+]?) ?(.*)$/));
  const readings = money.denominations.length
    ? readDenominations(text, money)
    : readNumber(withoutUnit(text, money), money);
  return readings.map(({ amount, ...rest }) => ({ amount: sign && sign !== "+" ? 0 - amount : amount, ...rest }));
}

/**
 * The ways to type a unit, longest first: "kr." is also typed "kr".
 * @param {string} unit
 */
const spellings = (unit) => [...new Set([normalize(unit), normalize(unit).replace(/(?<=.)\.$/, "")])];

/**
 * Takes the currency's symbol or name off either end of a number.
 * @param {string} text
 * @param {Money} money
 */
function withoutUnit(text, { currency: { name, name_one = "", symbol = "", format = "" }, coins, language }) {
  const forms = coins ? [1, 2].map((count) => language.t("money.coins", { count })) : [format];
  const units = [name, name_one, symbol, ...forms.flatMap((form) => form.split("{n}")), ""]
    .flatMap(spellings)
    .sort((a, b) => b.length - a.length);
  for (const before of units.filter((unit) => text.startsWith(unit))) {
    for (const after of units.filter((unit) => text.endsWith(unit))) {
      const number = text.slice(before.length, text.length - after.length).trim();
      // The point in "kr.50" may be the abbreviation's.
      if (/^[\d.,' ]+$/.test(number) && !(/\p{L}$/u.test(before) && number.startsWith("."))) return number;
    }
  }
  return "";
}

/**
 * Reads a number with a decimal point, and with a decimal comma.
 * @param {string} text
 * @param {Money} money
 * @returns {Reading[]}
 */
function readNumber(text, { decimals, point, language }) {
  // A region's people also group digits as the rest of their language does, and a space misleads nobody.
  const groups = [language.tag, language.tag.split("-")[0]]
    .map((tag) => normalize((1e6).toLocaleString(tag)[1]) || " ")
    .concat(" ");
  const readings = [".", ","].flatMap((mark) => {
    const [whole, fraction = "", extra] = text.split(mark);
    const grouped =
      whole.match(/^[1-9]\d{0,2}([., '])(?:\d{3}\1)*\d{3}$/) ?? whole.match(/^[1-9]\d?(,)(?:\d\d,)+\d{3}$/);
    if (extra !== undefined || !(whole + fraction) || !/^\d*$/.test(fraction) || !(grouped || /^\d*$/.test(whole)))
      return [];
    const digits = whole.replace(/\D/g, "") + fraction.padEnd(decimals, "0").slice(0, decimals);
    const amount = /[1-9]/.test(fraction.slice(decimals)) ? NaN : Number(digits);
    return [
      { amount, sure: mark === point && (!grouped || groups.includes(grouped[1])), fits: fraction.length <= decimals },
    ];
  });
  // In dollars and cents "1,250" is not 1.25, since nobody writes three digits of cents.
  return readings.some(({ sure, fits }) => sure && fits) ? readings.filter(({ fits }) => fits) : readings;
}

/**
 * Reads an amount in denominations. A last number with none could be in any that is left, of those that are written.
 * @param {string} text
 * @param {Money} money
 */
function readDenominations(text, money) {
  const units = money.denominations.map(({ format, value, written = true }) => {
    const [before, after] = format.split("{n}");
    return {
      format,
      value,
      written,
      befores: spellings(before),
      afters: [...spellings(after), ...(normalize(before) ? [""] : [])],
    };
  });
  const bare = readNumber(withoutUnit(text, money), money);
  const readings = search(text, units, false);
  return readings.length ? readings : bare.length ? guesses(bare, units) : search(text, units, true);

  /**
   * @param {Reading[]} counts
   * @param {typeof units} left
   */
  function guesses(counts, left) {
    const likely = left.filter(({ written }) => written);
    return counts.flatMap(({ amount, sure }) => likely.map((unit) => ({ amount: amount * unit.value, sure, unit })));
  }

  /**
   * @param {string} rest
   * @param {typeof units} left The denominations not used yet.
   * @param {boolean} guess
   * @returns {Reading[]}
   */
  function search(rest, left, guess) {
    const found = guess ? guesses(readNumber(rest, money), left).map(({ amount }) => ({ amount, sure: false })) : [];
    for (const unit of left) {
      const before = unit.befores.find((word) => rest.startsWith(word));
      if (before === undefined) continue;
      const from = rest.slice(before.length).trim();
      // The number may end at any gap, since a space separates both thousands and denominations.
      for (const { index, 0: digits } of from.match(/^\d[\d.,' ]{0,24}/)?.[0].matchAll(/\d+/g) ?? []) {
        const tail = from.slice(index + digits.length).trim();
        const after = unit.afters.find((word) => tail.startsWith(word));
        const counts = readNumber(from.slice(0, index + digits.length), money);
        if (after === undefined || !counts.length) continue;
        const next = tail.slice(after.length).replace(/^,? /, "");
        const unused = left.filter((each) => each !== unit);
        for (const other of next ? search(next, unused, guess) : [{ amount: 0, sure: true }]) {
          for (const { amount, sure } of counts) {
            found.push({ amount: amount * unit.value + other.amount, sure: sure && other.sure });
          }
        }
      }
    }
    return found;
  }
}
