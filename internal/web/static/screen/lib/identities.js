// Who this browser can be. A tab stays with its own token, and a new tab takes the one that was used last.
import { EMBEDDED } from "./embed.js";

/** @import { Schemas } from "../../croupier.js" */
/**
 * A token, with what was last known of it. `code` is the invitation that it came by.
 * @typedef {{ token: string, campaign?: { id: string, name: string }, role?: string, label?: string, code?: string, refused?: boolean }} Identity
 */
/**
 * A request to join that has had no answer yet.
 * @typedef {Schemas["CreatedJoinRequest"] & Schemas["Invited"] & { code: string }} Asked
 */

/**
 * Where storage is blocked or full, a plain object stands in until the page is left.
 * @param {() => Storage} reach
 * @returns {Record<string, string | undefined>}
 */
export function usable(reach) {
  try {
    reach().setItem("croupier", "");
    reach().removeItem("croupier");
    return reach();
  } catch {
    return {};
  }
}

const stored = usable(() => localStorage);
// A page that keeps tokens itself asks its frame not to, so that signing out there is enough. A request to join is still kept.
const forgetful = EMBEDDED && new URLSearchParams(location.search).get("remember") === "no";
const tab = forgetful ? {} : usable(() => sessionStorage);
export const browser = forgetful ? {} : stored;

// Any site may frame /embed, so it must not find what the top-level screen keeps.
export const OWN = EMBEDDED ? "croupier.embed." : "croupier.";
const CURRENT = `${OWN}current`;
const ASKED = `${OWN}asked`;
// Each identity has a key to itself, so that two tabs which write at once lose nothing.
const IDENTITY = `${OWN}identity.`;

/** @returns {Identity[]} */
export function identities() {
  const all = Object.keys(browser)
    .filter((key) => key.startsWith(IDENTITY))
    .map((key) => JSON.parse(browser[key] ?? ""));
  const order = (/** @type {Identity} */ { campaign, role, label, token }) =>
    [campaign?.name, role, label, token].join("\n");
  return all.sort((a, b) => order(a).localeCompare(order(b)));
}

/** The tab's token. A tab that was signed out has "", which keeps it from taking another. */
export function currentToken() {
  const token = tab[CURRENT] ?? browser[CURRENT] ?? "";
  return browser[IDENTITY + token] ? token : "";
}

/**
 * Adds to what is known of a token.
 * @param {Identity} identity
 */
export function keep(identity) {
  const key = IDENTITY + identity.token;
  browser[key] = JSON.stringify({ ...JSON.parse(browser[key] ?? "{}"), ...identity });
}

/**
 * @param {string} token
 * @param {Schemas["Me"]} me
 */
export function describe(token, { campaign, role, label }) {
  keep({ token, campaign: campaign && { id: campaign.id, name: campaign.name }, role, label, refused: false });
}

/** @param {string} token */
export function makeCurrent(token) {
  tab[CURRENT] = browser[CURRENT] = token;
}

/** @param {string} token */
function stopUsing(token) {
  if (currentToken() === token) tab[CURRENT] = "";
  if (browser[CURRENT] === token) delete browser[CURRENT];
}

/** @param {string} token */
export function forget(token) {
  stopUsing(token);
  delete browser[IDENTITY + token];
}

/**
 * A refused token is marked and kept, since the server may only have been started on another database.
 * @param {string} token
 */
export function markRefused(token) {
  stopUsing(token);
  if (browser[IDENTITY + token]) keep({ token, refused: true });
}

/**
 * Calls a listener when another tab signs out of a token, and returns the function that stops it.
 * @param {string} token
 * @param {() => void} listener
 */
export function onForgotten(token, listener) {
  const check = (/** @type {StorageEvent} */ { key, newValue }) => key === IDENTITY + token && !newValue && listener();
  addEventListener("storage", check);
  return () => removeEventListener("storage", check);
}

/** @returns {Asked | undefined} */
export const savedRequest = () => JSON.parse(stored[ASKED] ?? "null") ?? undefined;

/** @param {Asked} [asked] */
export function saveRequest(asked) {
  if (asked) stored[ASKED] = JSON.stringify(asked);
  else delete stored[ASKED];
}

// Release 19e7ede kept one token for the tab, and one for the browser.
for (const place of EMBEDDED ? [] : [tab, browser]) {
  const token = place["croupier.token"];
  if (!token) continue;
  keep({ token });
  place[CURRENT] = token;
  delete place["croupier.token"];
}
