// The tokens that this browser has stored. A tab stays with its own token, and a new tab takes the one that was used last.
import { browserStorage, KEY_PREFIX, persistentStorage, tabStorage } from "../data/storage.js";
import { EMBEDDED } from "../frame/embed.js";

/** @import { Schemas } from "../../croupier.js" */

/** @typedef {{ id: string, name: string, locale?: string }} KnownCampaign */
/**
 * A token, with what was last known of it.
 * @typedef {object} Identity
 * @property {string} token
 * @property {KnownCampaign} [campaign]
 * @property {string} [role]
 * @property {string} [label]
 * @property {string} [code] The invitation that it came by.
 * @property {boolean} [refused]
 */
/**
 * A request to join that has had no answer yet.
 * @typedef {Schemas["CreatedJoinRequest"] & Schemas["Invited"] & { code: string }} PendingRequest
 */

const CURRENT_KEY = `${KEY_PREFIX}current`;
const REQUEST_KEY = `${KEY_PREFIX}asked`;
// Each identity has a key to itself, so that two tabs which write at once lose nothing.
const IDENTITY_KEY = `${KEY_PREFIX}identity.`;

/** @returns {Identity[]} */
export function identities() {
  const all = Object.keys(browserStorage)
    .filter((key) => key.startsWith(IDENTITY_KEY))
    .map((key) => JSON.parse(browserStorage[key] ?? ""));
  const order = (/** @type {Identity} */ { campaign, role, label, token }) =>
    [campaign?.name, role, label, token].join("\n");
  return all.sort((a, b) => order(a).localeCompare(order(b)));
}

/** The tab's token. A tab that was signed out has "", which keeps it from taking another. */
export function currentToken() {
  const token = tabStorage[CURRENT_KEY] ?? browserStorage[CURRENT_KEY] ?? "";
  return browserStorage[IDENTITY_KEY + token] ? token : "";
}

/**
 * Adds to what is known of a token.
 * @param {Identity} identity
 */
export function saveIdentity(identity) {
  const key = IDENTITY_KEY + identity.token;
  browserStorage[key] = JSON.stringify({ ...JSON.parse(browserStorage[key] ?? "{}"), ...identity });
}

/**
 * @param {string} token
 * @param {Schemas["Me"]} me
 */
export function saveIdentityDetails(token, { campaign, role, label }) {
  const known = campaign && { id: campaign.id, name: campaign.name, locale: campaign.locale };
  saveIdentity({ token, campaign: known, role, label, refused: false });
}

/**
 * A campaign's name, followed by the end of its id if another campaign has the same name.
 * @param {KnownCampaign} campaign
 * @param {KnownCampaign[]} [others] By default, the campaigns that this browser can open.
 */
export function distinctName({ id, name }, others = knownCampaigns()) {
  return others.some((other) => other.name === name && other.id !== id) ? `${name} #${id.slice(-4)}` : name;
}

export const knownCampaigns = () => identities().flatMap(({ campaign, refused }) => (refused ? [] : (campaign ?? [])));

/** @param {string} token */
export function makeCurrent(token) {
  tabStorage[CURRENT_KEY] = browserStorage[CURRENT_KEY] = token;
}

/** @param {string} token */
function stopUsing(token) {
  if (currentToken() === token) tabStorage[CURRENT_KEY] = "";
  if (browserStorage[CURRENT_KEY] === token) delete browserStorage[CURRENT_KEY];
}

/** @param {string} token */
export function forgetIdentity(token) {
  stopUsing(token);
  delete browserStorage[IDENTITY_KEY + token];
}

/**
 * A refused token is marked and kept, since the server may only have been started on another database.
 * @param {string} token
 */
export function markRefused(token) {
  stopUsing(token);
  if (browserStorage[IDENTITY_KEY + token]) saveIdentity({ token, refused: true });
}

/**
 * Calls a listener when another tab signs out of a token, and returns the function that stops it.
 * @param {string} token
 * @param {() => void} listener
 */
export function onForgotten(token, listener) {
  const check = (/** @type {StorageEvent} */ { key, newValue }) =>
    key === IDENTITY_KEY + token && !newValue && listener();
  addEventListener("storage", check);
  return () => removeEventListener("storage", check);
}

/** @returns {PendingRequest | undefined} */
export const savedRequest = () => JSON.parse(persistentStorage[REQUEST_KEY] ?? "null") ?? undefined;

/** @param {PendingRequest} [request] */
export function saveRequest(request) {
  if (request) persistentStorage[REQUEST_KEY] = JSON.stringify(request);
  else delete persistentStorage[REQUEST_KEY];
}

// Release 19e7ede kept one token for the tab, and one for the browser.
for (const place of EMBEDDED ? [] : [tabStorage, browserStorage]) {
  const token = place["croupier.token"];
  if (!token) continue;
  saveIdentity({ token });
  place[CURRENT_KEY] = token;
  delete place["croupier.token"];
}
