// An actor's link records how much of its character's ledger the sheet has.
import { ID } from "./settings.js";

/** @import { Schemas } from "../static/croupier.js" */

/**
 * @typedef {object} Link
 * @property {string} campaign
 * @property {string} uuid
 * @property {string} character
 * @property {number} seq The last ledger line that the sheet has.
 * @property {number} purse The balance after that line.
 * @property {number} won What the lines after `since` have added to the purse. A restore takes back some of it.
 * @property {number} since
 * @property {number} opening With `won`, this is all that the module should have paid into the wallet. It is in the wallet's unit.
 * @property {number} scale The wallet's scale while `won` was counted.
 * @property {string} [wallet] The name of that wallet, or NO_WALLET, or UNSETTLED. Version 1.0 of the module did not store it.
 */

/** The sheet has no cash that can be written. The link stands still, and the purse is kept in Croupier alone. */
export const NO_WALLET = "";

/** The sheet has gained a wallet, and the link stands still until the game master says whether that or the purse is right. */
export const UNSETTLED = "unsettled";

/**
 * Only a document that has not been saved lacks a uuid.
 * @param {Actor} actor
 */
export const uuidOf = (actor) => actor.uuid ?? "";

/** @param {string} uuid */
export const actorByUuid = (uuid) => /** @type {Actor | null} */ (foundry.utils.fromUuidSync(uuid)) ?? undefined;

/**
 * The actor that a document is, or is part of.
 * @param {any} document
 * @returns {Actor | undefined}
 */
export function actorOf(document) {
  if (!document) return undefined;
  return document.documentName === "Actor" ? document : actorOf(document.parent);
}

/**
 * An actor's link, if it has one in a campaign. A copy of an actor has the original's flags, and is not linked.
 * @param {{ campaign: { id?: string } }} table
 * @param {Actor} actor
 * @returns {Link | undefined}
 */
export function linkOf({ campaign }, actor) {
  const link = actor.getFlag(ID, "link");
  if (!link || link.campaign !== campaign.id || link.uuid !== actor.uuid) return undefined;
  // Version 1.0 of the module kept no count, so that starts from the last line that it paid.
  const { won = 0, since = link.seq, opening = 0, scale = 1 } = /** @type {Partial<Link>} */ (link);
  return { ...link, won, since, opening, scale };
}

/** The reason on the ledger lines that came from a sheet, which therefore has them already. */
export const FROM_SHEET = "Foundry VTT";

/**
 * Moves a link on past those of some lines that it does not have yet.
 * @param {Link} link
 * @param {Schemas["LedgerLine"][]} lines
 * @returns {Link}
 */
export function advance(link, lines) {
  for (const { seq, reason, game_id, balance = 0 } of lines) {
    if (seq <= link.seq) continue;
    const change = game_id || reason !== FROM_SHEET ? balance - link.purse : 0;
    link = { ...link, seq, purse: balance, won: link.won + change };
  }
  return link;
}

/**
 * Works a link out again from the whole ledger, after a restore has taken away lines that the sheet had.
 * @param {Link} link
 * @param {Schemas["LedgerLine"][]} ledger
 */
export function recount(link, ledger) {
  const start = ledger.findLast(({ seq }) => seq <= link.since);
  const seq = start?.seq ?? 0;
  return advance({ ...link, seq, purse: start?.balance ?? 0, won: 0, since: seq }, ledger);
}
