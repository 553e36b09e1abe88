// How a game master connects the world to a campaign, and tells players where its server is.
import { Croupier } from "../static/croupier.js";
import { ignoring, refused } from "../static/tabletop/refusals.js";
import { diceOf } from "../static/tabletop/turns.js";
import { ask, element } from "./elements.js";
import { ID, installedFrom, keepToken, keptToken, notify, server, t } from "./settings.js";
import { currentSystem } from "./systems/index.js";

const ADDRESS_TIMEOUT_MS = 4000;

/** A token, on its own or in a link such as "https://croupier.example/#token=gm_x". */
const LINK = /^(?:(?<address>https?:\/\/[^#]*?)\/*#(?<kind>token|setup)=)?(?<pasted>[^&]*)/;

/**
 * Whether only this computer can reach an address.
 * @param {string} address
 */
export const isLoopback = (address) =>
  /^https?:\/\/((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])([:/]|$)/i.test(address);

/**
 * Whether this browser finds a game master's campaign at an address. The token is sent only to what answers as Croupier does.
 * @param {string} url
 * @param {string} token
 */
async function servesCampaign(url, token) {
  const signal = AbortSignal.timeout(ADDRESS_TIMEOUT_MS);
  const refusal = await new Croupier({ url }).get("/v1/me", { signal }).catch((error) => error);
  if (!refused(refusal, "unauthenticated")) return false;
  return new Croupier({ url, token }).get("/v1/me", { signal }).then(Boolean, () => false);
}

/**
 * The link that a server prints is for its own computer. Players get the address that it gives out, or was installed from.
 * @param {string} address
 * @param {string} token
 */
async function addressForPlayers(address, token) {
  if (!isLoopback(address)) return address;
  const manifest = await fetch(`${address}/foundry/module.json`).then((answer) => answer.json());
  for (const other of new Set([manifest.url, installedFrom()])) {
    if (!isLoopback(other) && (await servesCampaign(other, token))) return other;
  }
  return address;
}

/**
 * Asks before a world that has a campaign is given another.
 * @param {{ isNew: boolean }} campaign Whether the other campaign is yet to be made.
 */
async function mayChangeCampaign({ isNew }) {
  if (!game.settings.get(ID, "connection").campaign) return true;
  const warning = [isNew && element("p", {}, t("connect.makes_new")), element("p", {}, t("connect.another"))];
  return Boolean(await ask(warning, { yes: "connect.switch" }));
}

/**
 * Turns the admin's token into a game master's for the world's campaign, if it has one on this server.
 * @param {Croupier} admin
 */
async function tokenForTheWorld(admin) {
  const { campaign: id } = game.settings.get(ID, "connection");
  if (!id) return undefined;
  const body = { role: /** @type {const} */ ("gm"), label: game.user.name.slice(0, 200) };
  const made = await admin.post("/v1/campaigns/{id}/tokens", { id, body }).catch(ignoring("not_found"));
  return made?.token;
}

/**
 * Makes a campaign that takes after the world: its name, language, rules and money. It returns the game master's token.
 * @param {Croupier} admin
 */
async function createCampaign(admin) {
  const locale = game.i18n.has("CROUPIER.language", false) ? t("language") : "en";
  const body = { name: game.world.title.slice(0, 200), locale, ...currentSystem().campaign?.() };
  return (await admin.post("/v1/campaigns", { body })).gm_token;
}

/**
 * Connects with a game master's link or token, a setup link, or the admin's token.
 * It resolves to true if there is something to check: a new campaign, or an address that is not the players'.
 * @param {string} typed
 */
export async function connect(typed) {
  const { address = server(), kind, pasted = "" } = typed.trim().match(LINK)?.groups ?? {};
  if (!/^[!-~]+$/.test(pasted) || /^(player_|spectator_|https?:)/.test(pasted)) return notify(t("connect.not_gm"));
  const before = game.settings.get(ID, "connection");
  const admin = new Croupier({ url: address, token: pasted });
  let token;
  if (pasted.startsWith("gm_")) token = pasted;
  else if (kind !== "setup") token = await tokenForTheWorld(admin); // A setup link can only make a campaign.
  const isNew = !token;
  if (isNew && !(await mayChangeCampaign({ isNew }))) return false;
  token ??= await createCampaign(admin);

  const api = new Croupier({ url: address, token });
  const { id: campaign = "", ruleset } = (await api.get("/v1/me")).campaign ?? {};
  const isSame = campaign === before.campaign;
  if (!isSame && !isNew && !(await mayChangeCampaign({ isNew }))) return false;
  await keepToken({ server: address, campaign, token });
  if (game.settings.get(ID, "posted").campaign !== campaign) {
    // What was played before is not posted to the chat.
    const [last] = await api.list("/v1/events", { order: "newest" }, 1);
    await game.settings.set(ID, "posted", { campaign, seq: last?.seq ?? 0 });
  }
  // A game master who only signs in again leaves the players' address as it is.
  if (!isSame) await game.settings.set(ID, "connection", { server: await addressForPlayers(address, token), campaign });
  const { dice } = currentSystem();
  if (dice && dice !== diceOf(ruleset)) notify(t("connect.other_dice"));
  return !isSame || address !== server();
}

/**
 * Changes where every browser finds the world's campaign.
 * @param {string} typed An address, with or without its scheme, or any link to the table screen.
 */
export async function changeAddress(typed) {
  const kept = keptToken();
  if (!kept) return;
  const address = typed.trim().replace(/\/*([?#].*)?$/, "");
  // A server at home is known by its port, and seldom has a certificate.
  const scheme = /:\d+(\/|$)/.test(address) ? "http" : "https";
  const url = /^https?:\/\//i.test(address) ? address : `${scheme}://${address}`;
  if (!(await servesCampaign(url, kept.token))) return notify(t("connect.wrong_address", { address: url }));
  await keepToken({ ...kept, server: url });
  await game.settings.set(ID, "connection", { server: url, campaign: kept.campaign });
}
