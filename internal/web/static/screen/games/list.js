// Lists of games of every kind.
/** @import { Croupier, Schemas } from "../../croupier.js" */

/**
 * Reads the games that match any of some filters, newest first.
 * @param {Croupier} api
 * @param {{ status?: Schemas["GameStatus"], character_id?: string, archived?: boolean }[]} filters
 * @param {number} [most] How many to read for each filter.
 */
export async function gamesOf(api, filters, most) {
  const lists = filters.map((filter) => api.list("/v1/games", filter, most));
  const byId = new Map((await Promise.all(lists)).flat().map((game) => [game.id, game]));
  return [...byId.values()].sort((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at));
}
