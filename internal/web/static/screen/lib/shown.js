// Holds a request to the game that was on the screen when it was made.
import { Problem } from "../../croupier.js";

/** @import { Croupier, Schemas } from "../../croupier.js" */

/**
 * Ties a roll to the round on the screen, so that a late one cannot land in the next.
 * @param {Schemas["Game"]} game
 * @param {object} body
 * @returns {{ id: string, body: any }}
 */
export const inRound = (game, body) => ({ id: game.id, body: { ...body, expected_round: game.rounds_played + 1 } });

/**
 * Ties a change to the game exactly as it is on the screen.
 * @param {Schemas["Game"]} game
 * @param {object} [body]
 * @returns {{ id: string, body: any }}
 */
export const asShown = (game, body) => ({ id: game.id, body: { ...body, expected_version: game.version } });

/** With more changes than these since a press, it is refused whatever they were. */
const LOOK_BACK = 50;

/** One for each client, which remembers the changes that it has made. @type {WeakMap<Croupier, Croupier>} */
const made = new WeakMap();

/**
 * A client that sends a change again if only bets have made it stale: they raise the game's version, but
 * change nothing that the press was about. Not an undo: that would take back the bet instead.
 * Nor is a change stale for those that this client has made itself: Undo may be pressed before Play's answer is on the screen.
 * @param {Croupier} api
 * @returns {Croupier}
 */
export function pastBets(api) {
  /** The versions that this client's changes have made, each with its game's id. @type {Set<string>} */
  const own = new Set();
  /** @param {(route: any, args: any) => Promise<any>} call */
  const patient = (call) => async (/** @type {string} */ route, /** @type {any} */ args) => {
    while (own.has(`${args?.id} ${args?.body?.expected_version + 1}`)) {
      args = { ...args, body: { ...args.body, expected_version: args.body.expected_version + 1 } };
    }
    for (;;) {
      try {
        const answer = await call(route, args);
        // A call that leaves the version as it was, as a reroll does, has not made it.
        if (answer?.version && answer.version !== args.body?.expected_version) own.add(`${args.id} ${answer.version}`);
        return answer;
      } catch (error) {
        const shown = args?.body?.expected_version;
        if (!(error instanceof Problem && error.code === "stale") || shown === undefined || route.endsWith("/undo"))
          throw error;
        const since = (await api.list("/v1/events", { game_id: args.id, order: "newest" }, LOOK_BACK)).filter(
          ({ version = 0 }) => version > shown,
        );
        if (!since.length || since.length === LOOK_BACK || !since.every(({ type }) => type.endsWith(".bet")))
          throw error;
        args = { ...args, body: { ...args.body, expected_version: since[0].version } };
      }
    }
  };
  if (!made.has(api))
    made.set(api, Object.assign(Object.create(api), { post: patient(api.post), patch: patient(api.patch) }));
  return /** @type {Croupier} */ (made.get(api));
}
