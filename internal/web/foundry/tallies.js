// Keeps count of what the module has paid into a sheet, although Foundry lets the last write to a field win.
//
// Every write to a pocket also sets its `tally`, the sum of all the changes that its content includes. A save by a person sets
// `edits` too, the sum of people's changes, which the module never writes. So the tally less the edits is what the module has paid:
// - If a save overwrites winnings, its tally lacks them, and they are paid again.
// - If winnings overwrite a save, `edits` still has that save, and the module pays its amount.
// - If two tabs pay at once, they write the same values.
// A write that no browser's module hears of changes neither number, and so simply stands.
import { ID } from "./settings.js";

/** @import { Pocket, Wallet } from "./wallets.js" */
/**
 * A stored amount. It names the document that it is about, since copies and tokens inherit flags. It is an array because
 * Foundry replaces those whole.
 * @typedef {[uuid: string, amount: number, nonce?: string]} Entry
 */

/**
 * The options of one of the module's own writes. Without `diff: false`, a tally could be sent without its content.
 * Each write needs its own, since game systems keep notes in them.
 */
export const ownWrite = () => /** @type {{ diff: false }} */ ({ diff: false, [ID]: true });

/** @param {object} options An update's, as its hooks get them. */
export const isOwnWrite = (options) => ID in options;

/**
 * Returns a document's amounts of one kind, by their pockets' keys. `stacks` and `spent` are on the actor: see paidInto.
 * @param {any} document
 * @param {"tallies" | "edits" | "stacks" | "spent"} flag
 * @returns {Record<string, number>}
 */
function read(document, flag) {
  /** @type {[string, Entry][]} */
  const entries = Object.entries(document?.flags[ID]?.[flag] ?? {});
  const own = entries.filter(([, [uuid]]) => uuid === document.uuid);
  return Object.fromEntries(own.map(([key, [, amount]]) => [key, amount]));
}

/** @param {Pocket} pocket */
const paidIntoPocket = ({ document, key }) =>
  (read(document, "tallies")[key] ?? 0) - (read(document, "edits")[key] ?? 0);

/**
 * What the module has paid into a wallet. A stack of coins takes its tally along when it is deleted, so the actor has a copy
 * in `stacks`. Whoever deleted it may have seen an earlier tally, which they put in `spent`, and then it is theirs that counts.
 * @param {Actor} actor
 * @param {Wallet} wallet
 */
export function paidInto(actor, { pockets }) {
  const paid = { ...read(actor, "stacks"), ...read(actor, "spent") };
  for (const pocket of pockets) paid[pocket.key] = paidIntoPocket(pocket);
  return Object.values(paid).reduce((sum, amount) => sum + amount, 0);
}

/**
 * The id for an actor's next stack of some coin. Two tabs that both make it choose the same, and so make one.
 * @param {Actor} actor
 * @param {string} coin Two letters.
 */
export function newStackId(actor, coin) {
  const used = { ...read(actor, "stacks"), ...read(actor, "spent") };
  for (let n = 0; ; n++) {
    const id = `${ID}${coin}${String(n).padStart(6, "0")}`;
    if (!(id in used) && !actor.items.has(id)) return id;
  }
}

/**
 * The changes by which the module gives a pocket new content.
 * @param {Actor} actor
 * @param {Pocket} pocket
 * @param {unknown} content
 */
export function payment(actor, pocket, content) {
  const { document, key, path, worth } = pocket;
  const tally = (read(document, "tallies")[key] ?? 0) + (worth(content) ?? 0) - (worth(pocket.content) ?? 0);
  return { [path]: content, [`flags.${ID}.tallies.${key}`]: [document?.uuid ?? `${actor.uuid}.Item.${key}`, tally] };
}

/**
 * The changes that bring the actor's copies of its stacks' tallies up to date.
 * @param {Actor} actor
 * @param {Wallet} wallet
 */
export function stackCopies(actor, { pockets }) {
  const copies = read(actor, "stacks");
  const behind = pockets.filter(
    (pocket) => pocket.document && pocket.document !== actor && paidIntoPocket(pocket) !== (copies[pocket.key] ?? 0),
  );
  return Object.fromEntries(
    behind.map((pocket) => [`flags.${ID}.stacks.${pocket.key}`, [actor.uuid, paidIntoPocket(pocket)]]),
  );
}

/**
 * Adds the tallies to a change that this browser's user is about to save.
 * @param {Wallet} wallet
 * @param {{ uuid: string | null }} document
 * @param {object} changes
 * @param {{ diff?: boolean }} options
 */
export function tallySave({ pockets }, document, changes, options) {
  for (const { key, path, content, worth } of pockets.filter((pocket) => pocket.document === document)) {
    const saved = foundry.utils.getProperty(changes, path);
    if (saved === undefined || (saved === content && options.diff !== false)) continue;
    const [before, after] = [worth(content), worth(saved)];
    const change = before === undefined || after === undefined ? 0 : after - before;
    // The random id keeps Foundry from leaving out a tally that has not changed.
    const tally = [document.uuid, (read(document, "tallies")[key] ?? 0) + change, foundry.utils.randomID()];
    const edits = [document.uuid, (read(document, "edits")[key] ?? 0) + change];
    foundry.utils.setProperty(changes, `flags.${ID}.tallies.${key}`, tally);
    foundry.utils.setProperty(changes, `flags.${ID}.edits.${key}`, edits);
  }
}

/**
 * Records the tally of a stack of coins that this browser's user is about to delete.
 * @param {Actor} actor
 * @param {Wallet} wallet
 * @param {Item} item
 */
export async function tallyDeletion(actor, { pockets }, item) {
  const pocket = pockets.find(({ document }) => document === item);
  if (pocket)
    await actor.update({ [`flags.${ID}.spent.${pocket.key}`]: [actor.uuid, paidIntoPocket(pocket)] }, ownWrite());
}
