// The host is whoever started the server on their own computer. Their token lasts until the server stops.
import { Problem } from "../../croupier.js";
import { never } from "../data/event-filters.js";
import { useLive } from "../data/live.js";
import { browserStorage, KEY_PREFIX } from "../data/storage.js";

/**
 * @typedef {object} Choices
 * @property {string} network_address This computer's address on the local network that was switched on, or "".
 * @property {string} public_url
 */
/** @typedef {Choices & { port: number, network_addresses: string[], network_url: string }} Access */
/**
 * @typedef {object} Host
 * @property {string} id It tells this server from any other.
 * @property {string} address Where players reach the server, or "" if the host has not said.
 * @property {Access} [access] It is missing if the server's flags set its address.
 */

const TOKEN_KEY = `${KEY_PREFIX}host`;

/** It is read at each use, because the tab that a later start opens replaces it for every tab. */
export const hostToken = () => browserStorage[TOKEN_KEY];

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
async function call(method, path, body) {
  const headers = { Authorization: `Bearer ${hostToken() ?? ""}` };
  let response, answer;
  try {
    response = await fetch(path, { method, headers, body: JSON.stringify(body) });
    answer = await response.json();
  } catch {
    throw new Problem({ status: 0, code: "unreachable", detail: "The server did not answer." });
  }
  if (!response.ok) throw new Problem(answer);
  return answer;
}

/**
 * Gives null if the server does not accept the token or code, or is one that has no host.
 * @param {unknown} error
 */
function nullIfRefused(error) {
  if (error instanceof Problem && [401, 404].includes(error.status)) return null;
  throw error;
}

/**
 * Exchanges a link's code for the token. A bad code leaves a browser that was signed in as it was.
 * @param {string} code
 */
export async function signInAsHost(code) {
  const answer = await call("POST", "host/sign-in", { code }).catch(nullIfRefused);
  if (answer) browserStorage[TOKEN_KEY] = answer.token;
}

/** @returns {Promise<Host | null>} It is null unless this browser is the host's. */
export async function readHost() {
  const token = hostToken();
  if (!token) return null;
  const host = await call("GET", "host").catch(nullIfRefused);
  if (!host && hostToken() === token) delete browserStorage[TOKEN_KEY];
  return host;
}

export const useHost = () => useLive(readHost, [], never).value;

/** @param {Partial<Choices>} choices */
export const changeAccess = (choices) => call("PATCH", "host/access", choices);

/** @returns {Promise<{ file: string, name: string, deleted_at: string }[]>} */
export const readDeleted = async () => (await call("GET", "host/deleted").catch(nullIfRefused)) ?? [];

/**
 * @param {string} file
 * @returns {Promise<{ gm_token: string }>}
 */
export const undelete = (file) => call("POST", "host/undelete", { file });

export const stopServer = () => call("POST", "host/stop");
