// A tournament's prizes, read as people type them: "300, 200, 100" is money, and "50%, 30%, 20%" shares of the pool.
import { formatAlternatives } from "../../language/format.js";
import { t, withoutIsolates } from "../../language/i18n.js";
import { AmbiguousInput } from "../../money/money.js";
import { readAmount } from "../../money/readings.js";
import { asPercent, readShares } from "../../money/shares.js";

/** @import { Money } from "../../money/money.js" */

/**
 * @param {string} typed
 * @param {Money} money
 * @returns {{ shares: string[] } | { amounts: number[] }}
 */
export function readPrizes(typed, money) {
  const text = withoutIsolates(typed).normalize("NFKC").replaceAll("、", ",").trim().replace(/[,;]$/, "");
  const lists = listsIn(text, money);
  // A currency's own signs may look like a share's, as "5/-" does.
  const sums = lists.filter((parts) => parts.every((part) => readAmount(part, money).length));
  if (!sums.length && /[%/⁄]/.test(text)) {
    if (lists.at(-1)?.some((part) => /[^\d.,' ]/.test(part) && readAmount(part, money).length))
      throw new Error(t("screen.prizes.mixed"));
    return { shares: readShares(typed) };
  }
  if (!sums.length) {
    const unread = lists[0].find((part) => !readAmount(part, money).length);
    throw new Error(t("screen.prizes.unreadable", { text: unread || typed, example: money.example }));
  }

  const readings = sums.flatMap((parts) => amountsOf(parts, money));
  // A rising list is unlikely to be meant if the text has another reading: "1,500" is not 1 and then 500.
  const falling = readings.filter(({ amounts }) => amounts.every((amount, i) => i === 0 || amount <= amounts[i - 1]));
  const plainest = readings.filter(({ parts }) => parts === readings[0].parts);
  const likely = [...plainest, ...falling];
  const shares = sharesLike(text);
  // With no reading left, the amounts are too fine or too large, and the first of those says which.
  if (!likely.length && !shares) sums[0].forEach((part) => money.parse(part));

  const written = (/** @type {number[]} */ amounts) =>
    withoutIsolates(amounts.map((amount) => money.format(amount)).join("; "));
  const offers = [...new Set(likely.map(({ amounts }) => written(amounts)))];
  if (shares)
    throw new AmbiguousInput(t("screen.prizes.sums_or_shares", { readings: formatAlternatives([...offers, shares]) }), [
      ...offers,
      shares,
    ]);
  const intended = likely.find(
    ({ amounts, sure }) => (sure && offers.length === 1) || written(amounts) === withoutIsolates(typed),
  );
  if (intended?.amounts.some((amount) => amount < 0))
    throw new Error(t("screen.money.smallest", { amount: money.format(0) }));
  if (intended) return { amounts: intended.amounts };
  const splitDifferently = likely.some(({ parts }) => parts.length !== likely[0].parts.length);
  throw new AmbiguousInput(
    t(splitDifferently ? "screen.prizes.parted" : "screen.money.unclear", { readings: formatAlternatives(offers) }),
    offers,
  );
}

/**
 * The ways to split a list, the plainest first. A comma or a space may also stand within one amount, and a semicolon never does.
 * @param {string} text
 * @param {Money} money
 */
function listsIn(text, money) {
  const counted = money.denominations.length > 0;
  const marks = text.includes(";") ? [";"] : [/,\s/, ",", counted ? ";" : /[,\s]+/];
  const lists = marks.map((mark) => text.split(mark).map((part) => part.trim()));
  // The "000" of "1,000" is no prize.
  return lists.filter((parts, i) => i === 0 || !parts.some((part) => /^0\d/.test(part)));
}

/**
 * What a list of amounts may mean. Those in doubt are all read the same way: all as gold, or all as silver.
 * @param {string[]} parts
 * @param {Money} money
 */
function amountsOf(parts, money) {
  let sure = true;
  const choices = parts.map((part) => {
    try {
      return [money.parse(part)];
    } catch (error) {
      sure = false;
      return error instanceof AmbiguousInput ? error.readings.map((reading) => money.parse(reading)) : [];
    }
  });
  if (choices.some((amounts) => !amounts.length)) return [];
  const length = Math.max(...choices.map((amounts) => amounts.length));
  return Array.from({ length }, (_, i) => ({
    parts,
    sure,
    amounts: choices.map((amounts) => amounts[i] ?? amounts[0]),
  }));
}

/**
 * Numbers with no sign that add up to 100, or to 1, may be shares. Gives them as percentages.
 * @param {string} text
 */
function sharesLike(text) {
  for (const mark of [/[;,\s]+/, /,?[;\s]+/]) {
    const numbers = text
      .split(mark)
      .map((part) => (/^(?!0\d)\d*[.,]?\d{1,4}$/.test(part) ? Number(part.replace(",", ".")) : NaN));
    const whole = Number(numbers.reduce((sum, n) => sum + n).toFixed(4));
    if (whole === 1 || whole === 100) return numbers.map((n) => asPercent((n * 100) / whole)).join("; ");
  }
  return "";
}
