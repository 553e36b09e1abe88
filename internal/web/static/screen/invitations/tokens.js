// The campaign's tokens, as its game master sees them.
import { useTable } from "../campaign/context.js";
import { useLive } from "../data/live.js";
import { normalizeName } from "../language/names.js";

/** @import { Schemas } from "../../croupier.js" */

/** Reads the tokens, newest first. */
export function useTokens() {
  const { api, campaign } = useTable();
  return useLive(
    () => api.list("/v1/campaigns/{id}/tokens", { id: campaign.id }),
    [],
    ({ type }) => type === "token.updated",
  );
}

/**
 * The newest player's token that has a name. It is only a suggestion, since anyone can type any name.
 * @param {Schemas["TokenInfo"][]} tokens
 * @param {string} name
 */
export function earlierToken(tokens, name) {
  // A name of nothing but punctuation has no normal form.
  const comparable = (/** @type {string} */ text) => normalizeName(text) || text;
  return tokens.find(({ role, label }) => role === "player" && label && comparable(label) === comparable(name));
}

/**
 * The end of a token's id, which its holder sees too. It tells apart links that are alike in all else.
 * @param {string} id
 */
export const shortTokenId = (id) => `#${id.slice(-4)}`;
