// The purses behind a game's seats.
import { useLive } from "../lib/live.js";
import { useTable } from "../lib/table.js";

/** @import { Schemas } from "../../croupier.js" */

/**
 * Reads the characters of those seats that the viewer acts for.
 * @param {Schemas["Seat"][]} [seats]
 */
export function useCharacters(seats = []) {
  const { api, gm, owns } = useTable();
  const ids = seats.flatMap((seat) => (seat.character_id && (gm || owns(seat)) ? [seat.character_id] : []));
  return useLive(() => Promise.all(ids.map((id) => api.get("/v1/characters/{id}", { id }))), [ids.join()]).value ?? [];
}

/**
 * A player's own purses, as facts to show.
 * @param {Schemas["Seat"][]} [seats]
 */
export function useOwnPurses(seats) {
  const { owns, money } = useTable();
  const own = useCharacters(seats?.filter(owns));
  return Object.fromEntries(own.map(({ name, balance = 0 }) => [own.length > 1 ? `${name}'s purse` : "Your purse", money.format(balance)]));
}
