// How a game master connects the world to a campaign.
import { Croupier } from "../static/croupier.js";
import { ID, keepToken, notify, server, t } from "./settings.js";
import { sheetOf } from "./sheets.js";

/** @import { Schemas } from "../static/croupier.js" */

/**
 * A new campaign takes after the world: its name, language, rules and money.
 * @returns {Schemas["NewCampaign"]}
 */
function likeTheWorld() {
  const locale = game.i18n.has("CROUPIER.language", false) ? t("language") : "en";
  return { name: game.world.title.slice(0, 200), locale, ...sheetOf().campaign?.() };
}

/**
 * Connects to the campaign of a game master's link or token, or makes one with a setup link or the admin's token.
 * @param {string} typed
 */
export async function connect(typed) {
  const [, address = server(), pasted] =
    typed.trim().match(/^(?:(https?:\/\/[^#]*?)\/*#(?:token|setup)=)?([^&]*)/) ?? [];
  let token = pasted;
  if (/^(player|spectator)_/.test(token)) return notify(t("connect.not_gm"));
  if (!token.startsWith("gm_")) {
    token = (await new Croupier({ url: address, token }).post("/v1/campaigns", { body: likeTheWorld() })).gm_token;
  }
  const api = new Croupier({ url: address, token });
  const campaign = (await api.get("/v1/me")).campaign?.id ?? "";
  await keepToken({ server: address, campaign, token });
  if (game.settings.get(ID, "posted").campaign !== campaign) {
    // What was played before is not posted to the chat.
    const [last] = await api.list("/v1/events", { order: "newest" }, 1);
    await game.settings.set(ID, "posted", { campaign, seq: last?.seq ?? 0 });
  }
  await game.settings.set(ID, "connection", { server: address, campaign });
}
