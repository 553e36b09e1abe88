// Which of a tournament's tables matter most to the viewer.
import { useTable } from "../../campaign/context.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Tournament } from "./round.js" */

/**
 * Whether a table has a PC or an NPC whom the game master named.
 * @param {Tournament} tournament
 * @param {{ seats: { seat: number }[] }} table
 */
export const hasNamedSeat = (tournament, table) => table.seats.some(({ seat }) => !tournament.seats[seat - 1].extra);

/**
 * Orders tables: the viewer's own, then those with a PC, then those with a named NPC, and then the others.
 * @template {{ seats: { seat: number }[] }} Table
 * @param {Tournament} tournament
 * @param {Table[]} tables
 */
export function useTablesByInterest(tournament, tables) {
  const { owns } = useTable();
  /** @param {Schemas["TournamentSeat"]} seat */
  const interestOf = (seat) => (owns(seat) ? 3 : seat.kind === "pc" ? 2 : seat.extra ? 0 : 1);
  /** @param {Table} table */
  const interest = (table) => Math.max(...table.seats.map(({ seat }) => interestOf(tournament.seats[seat - 1])));
  return [...tables].sort((a, b) => interest(b) - interest(a));
}
