// Keeps an actor's money and its character's purse in step. Any number of game masters' tabs may run all of this at once.
import { advance, FROM_SHEET, linkOf, recount } from "./link.js";
import { ID, notify, refused, t } from "./settings.js";
import { walletOf } from "./sheets.js";
import { OWN_WRITE, paidInto, payment, stackCopies } from "./tallies.js";

/** @import { Link } from "./link.js" */
/** @import { Table } from "./settings.js" */
/** @import { Wallet } from "./wallets.js" */

/** A sheet that is still changing after so many tries is checked again by its own next update. */
const MOST_TRIES = 6;

/** What each character's game master was last warned of. @type {Map<string, string>} */
const warned = new Map();

/** The `seq` of the newest ledger line that this tab has seen on each character's sheet. @type {Map<string, number>} */
const newestLine = new Map();

/**
 * What a wallet holds, or undefined if that is unclear.
 * @param {Wallet} wallet
 */
export function heldIn({ pockets }) {
  const held = pockets.reduce((sum, { worth, content }) => sum + (worth(content) ?? NaN), 0);
  return Number.isNaN(held) ? undefined : held;
}

/**
 * What a clear wallet should hold by a link, and the payments that would bring it as near to that as it can go.
 * @param {Actor} actor
 * @param {Wallet} wallet
 * @param {Link} link
 */
function plan(actor, wallet, link) {
  const due = (heldIn(wallet) ?? 0) + link.opening + Math.trunc(link.won * wallet.scale) - paidInto(actor, wallet);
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
async function pay({ campaign }, actor, link, payments) {
  const onActor = payments.filter(({ pocket }) => pocket.document === actor).map(({ changes }) => changes);
  await actor.update(Object.assign({ [`flags.${ID}.link`]: link }, ...onActor), OWN_WRITE);
  const onItems = payments.filter(({ pocket }) => pocket.document !== actor);
  const updates = onItems
    .filter(({ pocket }) => actor.items.has(pocket.key))
    .map(({ pocket, changes }) => ({ _id: pocket.key, ...changes }));
  if (updates.length) {
    await actor.updateEmbeddedDocuments("Item", updates, OWN_WRITE).catch((error) => {
      // A stack that has just been spent is paid for on the next try.
      if (updates.every(({ _id }) => actor.items.has(_id))) throw error;
    });
  }
  for (const { pocket, changes } of onItems) {
    if (pocket.template && !actor.items.has(pocket.key)) await makeStack(actor, pocket.key, pocket.template, changes);
  }
  const wallet = walletOf(actor, campaign);
  const copies = wallet ? stackCopies(actor, wallet) : {};
  if (Object.keys(copies).length) await actor.update(copies, OWN_WRITE);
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

/**
 * Starts counting afresh when an actor's money has moved to other fields. A sheet that had none, and is empty, gets the purse.
 * @param {Actor} actor
 * @param {Wallet} wallet
 * @param {Link} link
 * @returns {Link}
 */
function withWallet(actor, wallet, link) {
  if (link.wallet === wallet.name) return link;
  if (link.wallet === undefined) return { ...link, wallet: wallet.name };
  const brought = link.wallet === "" && heldIn(wallet) === 0 ? link.purse : 0;
  const opening = paidInto(actor, wallet) + Math.trunc(brought * wallet.scale) - Math.trunc(link.won * wallet.scale);
  return { ...link, wallet: wallet.name, opening };
}

/**
 * Whether one of the module's own writes has left work to do: it crossed someone's save, or came from a slower tab.
 * @param {Table} table
 * @param {Actor} actor
 * @param {Link} link
 */
export function isOutOfStep({ campaign }, actor, link) {
  const newest = newestLine.get(link.character) ?? 0;
  newestLine.set(link.character, Math.max(newest, link.seq));
  const wallet = walletOf(actor, campaign);
  if (!wallet) return false;
  const { purse, payments } = plan(actor, wallet, link);
  return link.seq < newest || payments.length > 0 || purse !== link.purse;
}

/**
 * Takes back the winnings of a character that a restore has lost. The actor gets a new one when it is next seated.
 * @param {Table} table
 * @param {Actor} actor
 */
export async function unlink(table, actor) {
  const link = linkOf(table, actor);
  if (!link) return;
  const wallet = walletOf(actor, table.campaign);
  const isClear = wallet && heldIn(wallet) !== undefined;
  const payments = isClear ? plan(actor, wallet, { ...withWallet(actor, wallet, link), won: 0 }).payments : [];
  await pay(table, actor, { ...link, campaign: "" }, payments);
}

/**
 * Warns the game master, unless this was the last warning about the character.
 * @param {string} id
 * @param {string} warning
 */
function warnOnce(id, warning) {
  if (warned.get(id) !== warning) notify(warning);
  warned.set(id, warning);
}

/**
 * The sheet takes the ledger's new lines, and then the purse takes whatever else has changed on the sheet.
 * @param {Table} table
 * @param {Actor} actor
 */
export async function syncCash(table, actor) {
  const first = linkOf(table, actor);
  if (!first) return;
  if (!walletOf(actor, table.campaign))
    return first.wallet === "" ? undefined : pay(table, actor, { ...first, wallet: "" }, []);
  const id = first.character;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const last = linkOf(table, actor)?.seq ?? 0;
    // The sheet's last line is read again, since it is missing if the server has been restored from before it.
    const recent = await table.api.list("/v1/ledger", { character_id: id, after: Math.max(0, last - 1) });
    const restored = last > 0 && recent[0]?.seq !== last;
    const lines = restored ? await table.api.list("/v1/ledger", { character_id: id }) : recent;

    const wallet = walletOf(actor, table.campaign);
    const stored = linkOf(table, actor);
    if (!wallet || stored?.character !== id) return;
    if (heldIn(wallet) === undefined)
      return warnOnce(id, t("actor.unclear_cash", { name: actor.name, cash: String(wallet.pockets[0].content) }));
    if (restored) newestLine.delete(id);
    // Another tab has moved the link meanwhile, to where these lines cannot follow on.
    if (stored.seq < last || (restored && stored.seq !== last)) continue;

    const link = (restored ? recount : advance)(withWallet(actor, wallet, stored), lines);
    const { purse, payments } = plan(actor, wallet, link);
    if (purse < 0 && wallet.arrange(-1).every((content) => content === 0))
      warnOnce(id, t("actor.in_debt", { name: actor.name }));
    if (link !== stored || payments.length || Object.keys(stackCopies(actor, wallet)).length) {
      await pay(table, actor, link, payments);
      if (!isOutOfStep(table, actor, linkOf(table, actor) ?? link)) return;
    } else if (!(await adjustPurse(table, link, purse))) return;
  }
}

/**
 * Brings a purse to what its sheet has, as far as the character's credit allows. It returns false if there was nothing to do.
 * @param {Table} table
 * @param {Link} link
 * @param {number} wanted
 */
async function adjustPurse({ api }, { character: id, purse }, wanted) {
  if (wanted < 0 && wanted < purse) {
    const { on_credit, credit_limit = Infinity } = await api.get("/v1/characters/{id}", { id });
    wanted = Math.max(wanted, Math.min(purse, on_credit ? -credit_limit : 0));
  }
  if (wanted === purse) return false;
  const body = { amount: wanted - purse, expected_balance: purse, reason: FROM_SHEET };
  await api.post("/v1/characters/{id}/adjustments", { id, body }).catch((error) => {
    if (!refused(error, "stale")) throw error; // Another tab was first.
  });
  return true;
}
