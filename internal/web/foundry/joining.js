// How a player gets a token. It goes from Croupier straight to their browser, and never through Foundry.
// Their user's flag, which only they and game masters can write, says which request is theirs.
import { Croupier } from "../static/croupier.js";
import { awaitAnswer, pause } from "../static/tabletop/answer.js";
import { ignoring } from "../static/tabletop/refusals.js";
import { ID, keepToken, server, t } from "./settings.js";

/** The wait between tries of a code that has stopped working, since the server limits the rate of wrong codes. */
const STALE_CODE_RETRY_MS = 20_000;

/** The flag of a player who needs an invitation to be opened. */
export const WAITING = "waiting";

/**
 * Asks to join, and resolves when that is answered: to true if it was approved.
 * @param {AbortSignal} signal
 * @param {(status: string) => void} say
 */
export async function askToJoin(signal, say) {
  const api = new Croupier({ url: server() });
  const { campaign = "" } = game.settings.get(ID, "connection");
  const body = { name: game.user.name.slice(0, 200) };
  let tried = { code: "", at: 0 };
  for (; !signal.aborted; await pause()) {
    const code = game.settings.get(ID, "invitation");
    let asked;
    if (code && (code !== tried.code || Date.now() - tried.at > STALE_CODE_RETRY_MS)) {
      tried = { code, at: Date.now() };
      asked = await api.post("/v1/invitations/{code}/requests", { code, body }).catch(ignoring("not_found"));
    }
    if (signal.aborted) break;
    const flag = asked?.id ?? WAITING;
    if (game.user.getFlag(ID, "asking") !== flag) await game.user.setFlag(ID, "asking", flag);
    say(asked ? t("join.asked", { check: asked.check }) : t("join.waiting"));
    if (!asked) continue;

    const answer = await awaitAnswer(api.url, { ...asked, code }, signal);
    if (answer === "ended" || answer === "pending") continue;
    if (answer === "approved") await keepToken({ server: api.url, campaign, token: asked.token });
    await game.user.setFlag(ID, "asking", "");
    return answer === "approved";
  }
  return false;
}
