// Keeps an actor's money and its character's purse in step. Any number of game masters' tabs may run all of this at once.
import { ignoring } from "../static/tabletop/refusals.js";
import { COINS } from "./coins.js";
import { advance, FROM_SHEET, linkOf, NO_WALLET, recount, UNSETTLED } from "./link.js";
import { pay, plan } from "./payments.js";
import { notify, t } from "./settings.js";
import { walletOf } from "./sheets.js";
import { paidInto, stackCopies } from "./tallies.js";
import { heldIn } from "./wallets.js";

/** @import { Link } from "./link.js" */
/** @import { Table } from "./settings.js" */
/** @import { Wallet } from "./wallets.js" */

/** A sheet that is still changing after so many steps is checked again by its own next update. */
const MAX_STEPS = 6;

/** What each character's game master was last warned of. @type {Map<string, string>} */
const warned = new Map();

/** The `seq` of the newest ledger line that this tab has seen on each character's sheet. @type {Map<string, number>} */
const newestLine = new Map();

/**
 * Whether a purse that was kept in Croupier alone now has a sheet with money of its own. The game master may have copied sums
 * between the two by hand, so paying the purse's history could double money, and following the sheet could lose some.
 * @param {Link} link
 * @param {Wallet} wallet
 */
function needsSettling(link, wallet) {
  // Version 1.0 of the module paid into every kind of wallet but coins.
  if (link.wallet === undefined) return wallet.name === COINS;
  if (link.wallet !== NO_WALLET) return link.wallet === UNSETTLED;
  const held = heldIn(wallet);
  return held !== 0 && held !== Math.trunc(link.purse * wallet.scale);
}

/**
 * Starts counting afresh when an actor's money has moved to other fields. A sheet that had none, and is empty, gets the purse.
 * @param {Actor} actor
 * @param {Wallet} wallet
 * @param {Link} link
 * @returns {Link}
 */
function withWallet(actor, wallet, link) {
  if (link.wallet === wallet.name) return withScale(wallet, link);
  if (link.wallet === undefined) return { ...link, wallet: wallet.name };
  const brought = link.wallet === NO_WALLET && heldIn(wallet) === 0 ? link.purse : 0;
  const opening = paidInto(actor, wallet) + Math.trunc(brought * wallet.scale) - Math.trunc(link.won * wallet.scale);
  return { ...link, wallet: wallet.name, opening, scale: wallet.scale };
}

/**
 * Starts counting afresh when the campaign's money has changed, so that winnings stay on the sheet as they were paid.
 * @param {Wallet} wallet
 * @param {Link} link
 * @returns {Link}
 */
function withScale({ scale }, link) {
  if (link.scale === scale) return link;
  return { ...link, scale, opening: link.opening + Math.trunc(link.won * link.scale), won: 0, since: link.seq };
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
  if (!wallet || link.wallet === UNSETTLED) return false;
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
  const isPayable = wallet && heldIn(wallet) !== undefined && !needsSettling(link, wallet);
  const payments = isPayable ? plan(actor, wallet, { ...withWallet(actor, wallet, link), won: 0 }).payments : [];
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
 * Reads the lines that a sheet lacks. If a restore has taken away the last one that it has, this reads the whole ledger.
 * @param {Table} table
 * @param {Link} link
 */
async function readLedger({ api }, { character: character_id, seq }) {
  const recent = await api.list("/v1/ledger", { character_id, after: Math.max(0, seq - 1) });
  const restored = seq > 0 && recent[0]?.seq !== seq;
  return { restored, lines: restored ? await api.list("/v1/ledger", { character_id }) : recent };
}

/**
 * The sheet takes the ledger's new lines, and then the purse takes whatever else has changed on the sheet.
 * @param {Table} table
 * @param {Actor} actor
 */
export async function syncCash(table, actor) {
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    if ((await takeStep(table, actor)) === "done") return;
  }
}

/**
 * Makes the next write that a sheet or its purse needs.
 * @param {Table} table
 * @param {Actor} actor
 * @returns {Promise<"done" | "again">}
 */
async function takeStep(table, actor) {
  const before = linkOf(table, actor);
  if (!before) return "done";
  if (!walletOf(actor, table.campaign)) {
    if (before.wallet !== NO_WALLET) await pay(table, actor, { ...before, wallet: NO_WALLET }, []);
    return "done";
  }
  const id = before.character;
  const { restored, lines } = await readLedger(table, before);

  // The sheet may have changed during that read. Nothing is awaited from here to the write.
  const wallet = walletOf(actor, table.campaign);
  const stored = linkOf(table, actor);
  if (!wallet || stored?.character !== id) return "done";
  if (heldIn(wallet) === undefined) {
    warnOnce(id, t("actor.unclear_cash", { name: actor.name, cash: String(wallet.pockets[0].content) }));
    return "done";
  }
  if (needsSettling(stored, wallet)) {
    if (actor.hasPlayerOwner) warnOnce(id, t("actor.unsettled", { name: actor.name }));
    if (stored.wallet !== UNSETTLED) await pay(table, actor, { ...stored, wallet: UNSETTLED }, []);
    return "done";
  }
  if (restored) newestLine.delete(id);
  // Another tab has moved the link meanwhile, to where these lines cannot follow on.
  if (stored.seq < before.seq || (restored && stored.seq !== before.seq)) return "again";

  const current = withWallet(actor, wallet, stored);
  const link = restored ? recount(current, lines) : advance(current, lines);
  const { purse, payments } = plan(actor, wallet, link);
  if (purse < 0 && !wallet.holdsDebt) warnOnce(id, t("actor.in_debt", { name: actor.name }));
  const sheetIsBehind = link !== stored || payments.length > 0 || Object.keys(stackCopies(actor, wallet)).length > 0;
  if (!sheetIsBehind) return (await adjustPurse(table, link, purse)) ? "again" : "done";
  await pay(table, actor, link, payments);
  return isOutOfStep(table, actor, linkOf(table, actor) ?? link) ? "again" : "done";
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
  await api.post("/v1/characters/{id}/adjustments", { id, body }).catch(ignoring("stale")); // Another tab was first.
  return true;
}
