// What the module keeps. Every player can read a world's settings, so a token is only ever in the browser's own.
import { Croupier, Problem } from "../static/croupier.js";
import { refused } from "../static/tabletop/refusals.js";

/** @import { Schemas } from "../static/croupier.js" */
/**
 * A campaign as this user is signed in to it.
 * @typedef {{ api: Croupier, me: Schemas["Me"], campaign: Schemas["Campaign"] }} Table
 */

export const ID = "croupier";

/**
 * @param {string} key
 * @param {Record<string, string>} [args]
 */
export const t = (key, args) => game.i18n.format(`CROUPIER.${key}`, args);

/** @param {() => void} onConnect Called when the world's campaign changes. */
export function registerSettings(onConnect) {
  game.settings.register(ID, "connection", {
    scope: "world",
    config: false,
    type: Object,
    default: {},
    onChange: onConnect,
  });
  game.settings.register(ID, "invitation", { scope: "world", config: false, type: String, default: "" });
  game.settings.register(ID, "posted", { scope: "world", config: false, type: Object, default: {} });
  // A player's browser needs the campaign's money to tally a purchase, even if it is not signed in.
  game.settings.register(ID, "money", { scope: "world", config: false, type: Object, default: {} });
  game.settings.register(ID, "tokens", { scope: "client", config: false, type: Object, default: {} });
  for (const key of /** @type {const} */ ([
    "gamblingSkill",
    "luckPath",
    "gamblingPath",
    "characteristicPath",
    "ranksPath",
    "cashPath",
  ])) {
    game.settings.register(ID, key, {
      scope: "world",
      config: true,
      type: String,
      default: "",
      onChange: onConnect,
      name: `CROUPIER.setting.${key}`,
      hint: `CROUPIER.hint.${key === "gamblingSkill" ? "skill" : "path"}`,
    });
  }
}

/**
 * One of the game system's own settings.
 * @param {string} key
 * @returns {any}
 */
export const systemSetting = (key) => /** @type {any} */ (game.settings).get(game.system.id, key);

/** The address that the module was installed from. */
export function installedFrom() {
  const flags = /** @type {{ croupier?: { server?: string } } | undefined} */ (game.modules.get(ID)?.flags);
  return flags?.croupier?.server ?? "";
}

/** The address at which players reach the world's server. */
export const server = () => game.settings.get(ID, "connection").server ?? installedFrom();

/** A browser's settings are shared by every world and user at one address. */
const tokenKey = () => `${game.world.id} ${game.user.id}`;

/**
 * Keeps this user's token, or with none, forgets it.
 * @param {{ server: string, campaign: string, token: string }} [kept]
 */
export function keepToken(kept) {
  const tokens = { ...game.settings.get(ID, "tokens") };
  if (kept) tokens[tokenKey()] = kept;
  else delete tokens[tokenKey()];
  return game.settings.set(ID, "tokens", tokens);
}

/** This user's token for the world's campaign. */
export function keptToken() {
  const kept = game.settings.get(ID, "tokens")[tokenKey()];
  return kept?.campaign === game.settings.get(ID, "connection").campaign ? kept : undefined;
}

/**
 * Signs in with the kept token. A game master's is sent only to an address that they gave in this browser.
 * A player's follows the world's address, which only game masters can change.
 * @returns {Promise<Table | undefined>}
 */
export async function signIn() {
  const kept = keptToken();
  if (!kept) return undefined;
  const api = new Croupier({ url: kept.token.startsWith("gm_") ? kept.server : server(), token: kept.token });
  try {
    const me = await api.get("/v1/me");
    return me.campaign && { api, me, campaign: me.campaign };
  } catch (error) {
    if (!refused(error, "unauthenticated")) throw error;
    await keepToken();
    return undefined;
  }
}

/**
 * Tells the user something. Notifications take HTML, and the text may hold anyone's name.
 * @param {string} text
 * @param {"info" | "warn" | "error"} [level]
 */
export const notify = (text, level = "warn") => void ui.notifications[level](foundry.utils.escapeHTML(text));

/** @param {unknown} error */
export function report(error) {
  const code = error instanceof Problem ? error.code : "";
  if (!code) console.error(error);
  const key = `CROUPIER.problem.${code}`;
  notify(
    game.i18n.has(key)
      ? game.i18n.localize(key)
      : t("problem.other", { detail: error instanceof Error ? error.message : String(error) }),
    "error",
  );
}

/**
 * A lost connection needs no message, since everything is read again once it is back.
 * @param {unknown} error
 */
export function reportUnlessOffline(error) {
  if (!(error instanceof Problem && error.uncertain)) report(error);
}
