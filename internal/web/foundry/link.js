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
 * @property {string} [wallet] The name of that wallet, or "" while the sheet has none.
 */

/**
 * Only a document that has not been saved lacks a uuid.
 * @param {Actor} actor
 */
export const uuidOf = (actor) => actor.uuid ?? "";

/**
 * An actor's link, if it has one in a campaign. A copy of an actor has the original's flags, and is not linked.
 * @param {{ campaign: { id?: string } }} table
 * @param {Actor} actor
 * @returns {Link | undefined}
 */
export function linkOf({ campaign }, actor) {
  const link = actor.getFlag(ID, "link");
  if (!link || link.campaign !== campaign.id || link.uuid !== actor.uuid) return undefined;
  // Earlier versions of the module stored fewer fields. They kept no tallies, and had paid all that was won.
  const { won = 0, since = link.seq, opening = -won } = /** @type {Partial<Link>} */ (link);
  return { ...link, won, since, opening };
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
