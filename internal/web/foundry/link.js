// An actor's link records how much of its character's ledger the sheet has.

/** @import { Schemas } from "../static/croupier.js" */

/**
 * @typedef {object} Link
 * @property {string} campaign
 * @property {string} uuid
 * @property {string} character
 * @property {number} seq The last ledger line that the sheet has.
 * @property {number} purse The balance after that line.
 * @property {number} [won] What the lines after `since` have added to the sheet. A restore takes back some of it.
 * @property {number} [since] Older versions of the module kept neither.
 */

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
    link = { ...link, seq, purse: balance, won: (link.won ?? 0) + change, since: link.since ?? link.seq };
  }
  return link;
}

/**
 * Works a link out again from the whole ledger, after a restore has taken away lines that the sheet had.
 * @param {Link} link
 * @param {Schemas["LedgerLine"][]} ledger
 */
export function recount(link, ledger) {
  const start = ledger.findLast(({ seq }) => seq <= (link.since ?? link.seq));
  const seq = start?.seq ?? 0;
  return advance({ ...link, seq, purse: start?.balance ?? 0, won: 0, since: seq }, ledger);
}
