// Preconditions make the server refuse a request if the game has changed since the user saw it.
import { Problem } from "../../croupier.js";

/** @import { Croupier, Schemas } from "../../croupier.js" */

/**
 * Limits a roll to the round on the screen, so that a late one cannot land in the next.
 * @param {Schemas["Game"]} game
 * @param {object} body
 * @returns {{ id: string, body: any }}
 */
export const withExpectedRound = (game, body) => ({
  id: game.id,
  body: { ...body, expected_round: game.rounds_played + 1 },
});

/**
 * Limits a change to the version of the game that is on the screen.
 * @param {Schemas["Game"]} game
 * @param {object} [body]
 * @returns {{ id: string, body: any }}
 */
export const withExpectedVersion = (game, body) => ({ id: game.id, body: { ...body, expected_version: game.version } });

/** A request is not retried if this many events have happened since, whatever they were. */
const LOOK_BACK = 50;

/** Each client has one wrapper, so that it remembers its own changes across views. @type {WeakMap<Croupier, Croupier>} */
const wrappers = new WeakMap();

/**
 * Wraps a client so that it retries a stale request if only bets have been placed since. A bet raises the game's
 * version, but changes nothing that the request was about. An undo is not retried, because it would take back the bet.
 *
 * The client's own changes do not make a request stale either. Undo may be pressed before Play's answer is on the screen.
 * @param {Croupier} api
 * @returns {Croupier}
 */
export function retryIfOnlyBetsChanged(api) {
  /** The versions that this client's changes have made, each with its game's id. @type {Set<string>} */
  const ownVersions = new Set();
  /** @param {(route: any, args: any) => Promise<any>} call */
  const withRetry = (call) => async (/** @type {string} */ route, /** @type {any} */ args) => {
    while (ownVersions.has(`${args?.id} ${args?.body?.expected_version + 1}`)) {
      args = { ...args, body: { ...args.body, expected_version: args.body.expected_version + 1 } };
    }
    for (;;) {
      try {
        const answer = await call(route, args);
        // A call that leaves the version as it was, as a reroll does, has not made it.
        if (answer?.version && answer.version !== args.body?.expected_version)
          ownVersions.add(`${args.id} ${answer.version}`);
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
  if (!wrappers.has(api))
    wrappers.set(api, Object.assign(Object.create(api), { post: withRetry(api.post), patch: withRetry(api.patch) }));
  return /** @type {Croupier} */ (wrappers.get(api));
}
