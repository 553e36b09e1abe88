// How a player gets a token. It goes from Croupier straight to their browser, and never through Foundry.
// Their user's flag, which only they and game masters can write, says which request is theirs.
import { Croupier } from "../static/croupier.js";
import { enrol } from "./actors.js";
import { element } from "./elements.js";
import { ID, keepToken, refused, server, t } from "./settings.js";

/** @import { Table } from "./settings.js" */

const POLL = 1000;
/** Milliseconds between tries of a code that has stopped working, since wrong codes are rationed. */
const STALE_CODE_POLL = 20_000;
/** The flag of a player who needs an invitation to be opened. */
const WAITING = "waiting";

/**
 * Asks to join, and resolves when that is answered: to true if it was approved.
 * @param {AbortSignal} signal
 * @param {(status: string) => void} say
 */
export async function askToJoin(signal, say) {
  const [api, { campaign = "" }] = [new Croupier({ url: server() }), game.settings.get(ID, "connection")];
  const pause = () => new Promise((resolve) => setTimeout(resolve, POLL));
  const orGone = (/** @type {unknown} */ error) => (refused(error, "not_found") ? undefined : Promise.reject(error));
  for (let tried = "", triedAt = 0; !signal.aborted; await pause()) {
    const code = game.settings.get(ID, "invitation");
    const worthTrying = code && (code !== tried || Date.now() - triedAt > STALE_CODE_POLL);
    if (worthTrying) [tried, triedAt] = [code, Date.now()];
    const asked =
      worthTrying &&
      (await api
        .post("/v1/invitations/{code}/requests", { code, body: { name: game.user.name.slice(0, 200) } })
        .catch(orGone));
    if (game.user.getFlag(ID, "asking") !== (asked ? asked.id : WAITING))
      await game.user.setFlag(ID, "asking", asked ? asked.id : WAITING);
    say(asked ? t("join.asked", { check: asked.check }) : t("join.waiting"));
    if (!asked) continue;
    /** @type {string | undefined} */
    let status = "pending";
    while (status === "pending" && !signal.aborted) {
      await pause();
      status = (
        await api.get("/v1/invitations/{code}/requests/{request_id}", { code, request_id: asked.id }).catch(orGone)
      )?.status;
    }
    if (!status || signal.aborted) continue;
    await game.user.setFlag(ID, "asking", "");
    if (status === "approved") await keepToken({ server: server(), campaign, token: asked.token });
    return status === "approved";
  }
  return false;
}

/** The requests that this tab has put to its game master. */
const shown = new Set();

/**
 * Opens an invitation for a user who waits for one, or puts their request to the game master.
 * @param {Table} table
 * @param {User} user
 */
export async function answer(table, user) {
  const [
    {
      api,
      campaign: { id },
    },
    request_id,
  ] = [table, user.getFlag(ID, "asking")];
  if (!request_id || !user.active || shown.has(request_id)) return;
  const { code, requests } = await api.post("/v1/campaigns/{id}/invitation", { id, body: {} });
  if (code !== game.settings.get(ID, "invitation")) await game.settings.set(ID, "invitation", code);
  const request = requests.find(({ id }) => id === request_id);
  if (!request || shown.has(request_id)) return;
  shown.add(request_id);

  const choice = await choose(user, request.check);
  const character_ids = [];
  for (const actor of choice?.actors ?? []) character_ids.push(await enrol(table, actor));
  await (
    choice
      ? api.post("/v1/campaigns/{id}/invitation/requests/{request_id}/approve", {
          id,
          request_id,
          body: { character_ids, enters_rolls: choice.ownDice },
        })
      : api.post("/v1/campaigns/{id}/invitation/requests/{request_id}/decline", { id, request_id })
  ).catch((error) => {
    if (!refused(error, "stale")) throw error; // Another game master has answered.
  });
}

/**
 * @param {User} user
 * @param {string} check
 * @returns {Promise<{ actors: Actor[], ownDice: boolean } | undefined>}
 */
async function choose(user, check) {
  const owned = game.actors.filter((actor) => actor.testUserPermission(user, "OWNER")).slice(0, 100);
  const tick = (/** @type {string} */ name, /** @type {string} */ label) =>
    element(
      "label",
      { className: "croupier-tick" },
      element("input", { type: "checkbox", name, defaultChecked: true }),
      label,
    );
  const content = element(
    "div",
    {},
    element("p", {}, t("join.asks", { name: user.name, check })),
    ...owned.map((actor) => tick(actor.id, actor.name)),
    tick("ownDice", t("join.own_dice")),
  );
  const ticked = await foundry.applications.api.DialogV2.wait({
    window: { title: "CROUPIER.title" },
    content: content.outerHTML,
    rejectClose: false,
    buttons: [
      {
        action: "approve",
        label: "CROUPIER.join.approve",
        default: true,
        callback: (_, { form }) => new FormData(form ?? undefined),
      },
      { action: "decline", label: "CROUPIER.join.decline" },
    ],
  });
  return ticked instanceof FormData
    ? { actors: owned.filter((actor) => ticked.has(actor.id)), ownDice: ticked.has("ownDice") }
    : undefined;
}
