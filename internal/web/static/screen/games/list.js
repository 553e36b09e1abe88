// The lists of every kind of game, as one.
import { KINDS } from "./kinds.js";

/** @import { Croupier, Schemas } from "../../croupier.js" */

/**
 * Reads the games that match any of some filters, newest first.
 * @param {Croupier} api
 * @param {{ status?: Schemas["GameStatus"], character_id?: string }[]} filters
 * @param {number} [most] How many to read of each list.
 */
export async function gamesOf(api, filters, most) {
  const lists = KINDS.flatMap(({ name, collection }) =>
    filters.map(async (filter) => {
      const games = await api.list(`/v1/${collection}`, filter, most);
      return games.map((game) => ({ ...game, kind: name }));
    }),
  );
  const byId = new Map((await Promise.all(lists)).flat().map((game) => [game.id, game]));
  return [...byId.values()].sort((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at));
}
