// Money that a sheet counts coin by coin.
import { t } from "./settings.js";
import { storedValue } from "./wallets.js";

/** @import { Schemas } from "../static/croupier.js" */
/** @import { Money, Pocket, Wallet } from "./wallets.js" */
/**
 * A system's coins, valued in its smallest. Winnings and change are paid in the usual ones.
 * @typedef {{ gold: number, kinds: { key: string, abbreviation: string, value: number, usual: boolean }[] }} Coinage
 */
/** @typedef {{ value: number, count: number }} Pile */

/** The name of a wallet of coins. */
export const COINS = "coins";

/**
 * @param {Coinage} coinage
 * @returns {Schemas["NewCampaign"]["currency"]}
 */
export function coinCurrency({ kinds }) {
  const distinct = kinds.filter(({ value }, i) => kinds.findIndex((other) => other.value === value) === i);
  const denominations = distinct
    .toSorted((a, b) => b.value - a.value)
    .map(({ abbreviation, value, usual }) => ({ format: `{n} ${abbreviation}`, value, written: usual }));
  return { name: t("money.copper"), denominations };
}

/**
 * @param {Coinage} coinage
 * @param {(Omit<Pocket, "content" | "worth"> & { value: number })[]} piles Of two of a kind, the first takes the winnings.
 * @param {Money} money
 * @returns {Wallet}
 */
export function coinWallet(coinage, piles, { currency }) {
  const pockets = piles.map((pile) => ({
    ...pile,
    content: pile.document ? Number(storedValue(pile.document, pile.path) ?? 0) : 0,
    worth: (/** @type {unknown} */ count) => (Number(count) || 0) * pile.value,
  }));
  // A campaign that was not made for this world may count in plain numbers, which are then gold pieces.
  const gold = currency.denominations
    ? (currency.denominations.find(({ format }) => /\bgp\b/i.test(format))?.value ?? coinage.gold)
    : 10 ** currency.decimals;
  return {
    name: COINS,
    scale: coinage.gold / gold,
    holdsDebt: false,
    pockets,
    arrange(amount) {
      const counted = pockets.map(({ value, content }) => ({ value, count: content }));
      const change = Math.max(0, amount) - worthOf(counted);
      if (change > 0) give(coinage, counted, change);
      else take(coinage, counted, -change);
      return counted.map(({ count }) => count);
    },
  };
}

/** @param {Pile[]} piles */
const worthOf = (piles) => piles.reduce((sum, { value, count }) => sum + value * count, 0);

/** @param {Pile[]} piles */
const largestFirst = (piles) => piles.toSorted((a, b) => b.value - a.value);

/**
 * @param {Coinage} coinage
 * @param {Pile[]} piles
 * @param {number} amount
 */
function give({ kinds }, piles, amount) {
  for (const pile of largestFirst(piles)) {
    if (!kinds.some(({ value, usual }) => usual && value === pile.value)) continue;
    pile.count += Math.floor(amount / pile.value);
    amount %= pile.value;
  }
}

/**
 * Pays an amount that the piles have. Platinum is broken only if the rest is not enough, and any other coin only for change.
 * @param {Coinage} coinage
 * @param {Pile[]} piles
 * @param {number} amount
 */
function take(coinage, piles, amount) {
  const small = largestFirst(piles.filter(({ value }) => value <= coinage.gold));
  const large = largestFirst(piles.filter(({ value }) => value > coinage.gold));
  for (const pile of large.toReversed()) {
    const broken = Math.min(pile.count, Math.ceil(Math.max(0, amount - worthOf(small)) / pile.value));
    pile.count -= broken;
    give(coinage, piles, broken * pile.value);
  }
  for (const pile of small) {
    const paid = Math.min(pile.count, Math.floor(amount / pile.value));
    pile.count -= paid;
    amount -= paid * pile.value;
  }
  // Every coin that is left is worth more than what is still owed.
  const smallest = small.findLast(({ count }) => count > 0);
  if (!amount || !smallest) return;
  smallest.count--;
  give(coinage, piles, smallest.value - amount);
}
