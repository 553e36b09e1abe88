// Works out what a sheet is owed, and writes that to it.
import { ID } from "./settings.js";
import { walletOf } from "./sheets.js";
import { ownWrite, paidInto, payment, stackCopies } from "./tallies.js";
import { heldIn } from "./wallets.js";

/** @import { Link } from "./link.js" */
/** @import { Table } from "./settings.js" */
/** @import { Wallet } from "./wallets.js" */

/**
 * Returns the payments that a link calls for, as far as the wallet can take them, and what the purse should then hold.
 * The wallet's amount must be clear.
 * @param {Actor} actor
 * @param {Wallet} wallet
 * @param {Link} link
 */
export function plan(actor, wallet, link) {
  const unpaid = link.opening + Math.trunc(link.won * wallet.scale) - paidInto(actor, wallet);
  const due = (heldIn(wallet) ?? 0) + unpaid;
  const contents = wallet.arrange(due);
  const payments = wallet.pockets
    .map((pocket, i) => ({ pocket, content: contents[i] }))
    .filter(({ pocket, content }) => pocket.worth(content) !== pocket.worth(pocket.content))
    .map(({ pocket, content }) => ({ pocket, changes: payment(actor, pocket, content) }));
  return { purse: Math.floor(due / wallet.scale), payments };
}

/**
 * Stores a link, and makes some payments. They are values and not differences, so making them twice does no harm.
 * @param {Table} table
 * @param {Actor} actor
 * @param {Link} link
 * @param {ReturnType<typeof plan>["payments"]} payments
 */
export async function pay({ campaign }, actor, link, payments) {
  const onActor = payments.filter(({ pocket }) => pocket.document === actor).map(({ changes }) => changes);
  await actor.update(Object.assign({ [`flags.${ID}.link`]: link }, ...onActor), ownWrite());
  const onItems = payments.filter(({ pocket }) => pocket.document !== actor);
  const updates = onItems
    .filter(({ pocket }) => actor.items.has(pocket.key))
    .map(({ pocket, changes }) => ({ _id: pocket.key, ...changes }));
  if (updates.length) {
    await actor.updateEmbeddedDocuments("Item", updates, ownWrite()).catch((error) => {
      // A stack that has just been spent is paid for on the next try.
      if (updates.every(({ _id }) => actor.items.has(_id))) throw error;
    });
  }
  for (const { pocket, changes } of onItems) {
    if (pocket.template && !actor.items.has(pocket.key)) await makeStack(actor, pocket.key, pocket.template, changes);
  }
  const wallet = walletOf(actor, campaign);
  const copies = wallet ? stackCopies(actor, wallet) : {};
  if (Object.keys(copies).length) await actor.update(copies, ownWrite());
}

/**
 * @param {Actor} actor
 * @param {string} _id
 * @param {string} template
 * @param {object} changes
 */
async function makeStack(actor, _id, template, changes) {
  const item = /** @type {Item | null} */ (await foundry.utils.fromUuid(template));
  if (!item) throw new Error(`${template} is missing.`);
  const source = { ...item.toObject(), _id };
  for (const [path, value] of Object.entries(changes)) foundry.utils.setProperty(source, path, value);
  await actor.createEmbeddedDocuments("Item", [source], { keepId: true }).catch((error) => {
    if (!actor.items.has(_id)) throw error; // Otherwise another tab has made it.
  });
}
