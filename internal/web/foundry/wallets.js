// Where a sheet keeps its money: in one field, or in several pockets that each hold one kind of coin.
import { readCash, writeCash } from "./cash.js";

/** @import { Schemas } from "../static/croupier.js" */
/** @typedef {Pick<Schemas["Campaign"], "currency" | "locale">} Money */
/**
 * One field that holds money.
 * @typedef {object} Pocket
 * @property {any} [document] The actor or item that has the field. A stack of coins that is yet to be made has none.
 * @property {string} [template] The uuid of the item from which that stack is made.
 * @property {string} key Its name among the actor's pockets. An item's is its id.
 * @property {string} path
 * @property {unknown} content
 * @property {(content: unknown) => number | undefined} worth In the wallet's unit, or undefined if that is unclear.
 */
/**
 * @typedef {object} Wallet
 * @property {string} name It changes when the actor's money moves to other fields.
 * @property {number} scale How many of the wallet's unit make the campaign's smallest.
 * @property {boolean} holdsDebt Whether its total can be negative.
 * @property {Pocket[]} pockets
 * @property {(amount: number) => unknown[]} arrange The content of each pocket, for a total as near as the sheet can hold.
 */

/**
 * What a wallet holds, or undefined if that is unclear.
 * @param {Wallet} wallet
 */
export function heldIn({ pockets }) {
  const held = pockets.reduce((sum, { worth, content }) => sum + (worth(content) ?? NaN), 0);
  return Number.isNaN(held) ? undefined : held;
}

/**
 * Reads a field as it is stored, since writing back what an effect has added to it would add that twice.
 * @param {any} document
 * @param {string} path
 * @returns {unknown}
 */
export const storedValue = (document, path) => foundry.utils.getProperty(document._source, path);

/**
 * @param {any} actor
 * @param {string} path
 * @param {Money} money
 * @param {{ digitsOnly?: boolean }} [options] Such a field holds no debt and no fraction.
 * @returns {Wallet}
 */
export function fieldWallet(actor, path, money, { digitsOnly = false } = {}) {
  const content = storedValue(actor, path);
  const unit = 10 ** money.currency.decimals;
  return {
    name: path,
    scale: 1,
    holdsDebt: !digitsOnly,
    pockets: [{ document: actor, key: "cash", path, content, worth: (cash) => readCash(cash, money) }],
    arrange: (amount) => [digitsOnly ? Math.max(0, Math.floor(amount / unit)) : writeCash(amount, content, money)],
  };
}
