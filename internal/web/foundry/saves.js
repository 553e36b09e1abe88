// Tallies what this browser's user is about to do to a linked actor's money. It needs no sign-in, since everyone's saves count.
import { actorOf, linkOf } from "./link.js";
import { ID, report } from "./settings.js";
import { walletOf } from "./sheets.js";
import { isOwnWrite, tallyDeletion, tallySave } from "./tallies.js";

/** @import { Table } from "./settings.js" */

/**
 * Tells every browser how the campaign's money is written.
 * @param {Table} table A game master's.
 */
export async function shareMoney({ campaign: { currency, locale } }) {
  const money = { currency, locale };
  if (JSON.stringify(money) === JSON.stringify(game.settings.get(ID, "money"))) return;
  await game.settings.set(ID, "money", money);
}

/** @param {Actor} actor */
function linkedWallet(actor) {
  const { currency, locale } = game.settings.get(ID, "money");
  const campaign = { id: game.settings.get(ID, "connection").campaign };
  return currency && linkOf({ campaign }, actor) ? walletOf(actor, { currency, locale }) : undefined;
}

/**
 * @param {Actor | Item} document
 * @param {object} changes
 * @param {{ diff?: boolean }} options
 */
export function beforeSave(document, changes, options) {
  if (isOwnWrite(options)) return;
  const actor = actorOf(document);
  const wallet = actor && linkedWallet(actor);
  if (wallet) tallySave(wallet, document, changes, options);
}

/** @param {Item} item */
export function beforeDelete(item) {
  const actor = actorOf(item);
  const wallet = actor && linkedWallet(actor);
  if (wallet) tallyDeletion(actor, wallet, item).catch(report);
}
