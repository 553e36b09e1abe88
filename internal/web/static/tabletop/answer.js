// Waits for the game master's answer to a request to join.
import { Croupier } from "../croupier.js";
import { ignoring } from "./refusals.js";

/** @typedef {{ code: string, id: string, token: string }} Asked A request, with the code of its invitation. */

const POLL_MS = 1000;

export const pause = () => new Promise((resolve) => setTimeout(resolve, POLL_MS));

/**
 * Resolves to "ended" if the invitation ran out first, and to "pending" only if the signal stopped the wait.
 * @param {string} url The server's.
 * @param {Asked} asked
 * @param {AbortSignal} signal
 * @returns {Promise<"approved" | "declined" | "ended" | "pending">}
 */
export async function awaitAnswer(url, { code, id: request_id, token }, signal) {
  const anonymous = new Croupier({ url });
  for (await pause(); !signal.aborted; await pause()) {
    const request = await anonymous
      .get("/v1/invitations/{code}/requests/{request_id}", { code, request_id })
      .catch(ignoring("not_found"));
    if (!request) {
      // Once the invitation is over, only the token can tell how it went.
      const me = await new Croupier({ url, token }).get("/v1/me").catch(ignoring("unauthenticated"));
      return me ? "approved" : "ended";
    }
    if (request.status !== "pending") return request.status;
  }
  return "pending";
}
