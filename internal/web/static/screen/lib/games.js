// The three lists of games, as one.
import { t } from "./i18n.js";

/** @import { Croupier, Schemas } from "../../croupier.js" */
/** @typedef {"sessions" | "pots" | "tournaments"} Kinds */

/**
 * Reads the games that match any of some filters, newest first.
 * @param {Croupier} api
 * @param {{ status?: Schemas["GameStatus"], character_id?: string }[]} filters
 * @param {number} [most] How many to read of each list.
 */
export async function gamesOf(api, filters, most) {
  const lists = /** @type {const} */ (["sessions", "pots", "tournaments"]).flatMap((kinds) =>
    filters.map(async (filter) => {
      const games = await api.list(`/v1/${kinds}`, filter, most);
      return games.map((game) => ({ ...game, kinds, href: `#/${kinds}/${game.id}` }));
    }),
  );
  const byId = new Map((await Promise.all(lists)).flat().map((game) => [game.id, game]));
  return [...byId.values()].sort((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at));
}

/**
 * @param {{ name?: string }} game
 * @param {string} kinds
 */
export const titleOf = (game, kinds) => game.name ?? t(`screen.kind.${kinds}`);
