// The game master's side of a player's request to join, and of the characters that they may play.
import { refused } from "../static/tabletop/refusals.js";
import { ask, checkbox, element } from "./elements.js";
import { enrol } from "./enrol.js";
import { WAITING } from "./joining.js";
import { ID, t } from "./settings.js";

/** @import { Schemas } from "../static/croupier.js" */
/** @import { Table } from "./settings.js" */

/** The most characters that a token can have. */
const MAX_CHARACTERS = 100;

/** The requests that this tab has put to its game master. @type {Set<string>} */
const shown = new Set();

/** The dialog that is open for each user, with what closes it. @type {Map<User, { request: string, closer: AbortController }>} */
const dialogs = new Map();

/**
 * The id of the request that a user waits for an answer to, or "".
 * @param {User} user
 */
export function requestOf(user) {
  const asking = (user.active && user.getFlag(ID, "asking")) || "";
  return asking === WAITING ? "" : asking;
}

/**
 * A token is labelled with the name that its player asked to join under.
 * @param {Schemas["TokenInfo"]} token
 * @param {User} user
 */
const belongsTo = ({ role, label }, user) => role === "player" && label === user.name.trim();

/**
 * Follows a user's flag: opens an invitation for them, puts a new request to the game master, or closes the dialog of an old one.
 * @param {Table} table
 * @param {User} user
 */
export async function followRequest(table, user) {
  const request = requestOf(user);
  const dialog = dialogs.get(user);
  if (dialog && dialog.request !== request) dialog.closer.abort();
  if (user.active && user.getFlag(ID, "asking") && !shown.has(request)) await reviewRequest(table, user);
}

/**
 * Puts a user's request to the game master. Closing the dialog leaves the request waiting.
 * @param {Table} table
 * @param {User} user
 */
export async function reviewRequest(table, user) {
  const { api, campaign } = table;
  const { code, requests } = await api.post("/v1/campaigns/{id}/invitation", { id: campaign.id, body: {} });
  if (code !== game.settings.get(ID, "invitation")) await game.settings.set(ID, "invitation", code);
  const request = requests.find(({ id }) => id === requestOf(user));
  if (!request || dialogs.get(user)?.request === request.id) return;

  const dialog = { request: request.id, closer: new AbortController() };
  shown.add(request.id);
  dialogs.set(user, dialog);
  try {
    const body = await askForApproval(table, user, dialog.closer.signal);
    if (body === undefined) return;
    const route = { id: campaign.id, request_id: request.id };
    if (body) await api.post("/v1/campaigns/{id}/invitation/requests/{request_id}/approve", { ...route, body });
    else await api.post("/v1/campaigns/{id}/invitation/requests/{request_id}/decline", route);
    // This closes the dialog in every other tab.
    if (requestOf(user) === request.id) await user.setFlag(ID, "asking", "");
  } catch (error) {
    if (!refused(error, "stale")) throw error; // Another game master has answered.
  } finally {
    if (dialogs.get(user) === dialog) dialogs.delete(user);
  }
}

/**
 * Returns what a player is approved for, false if they are declined, or undefined if there is no answer yet.
 * @param {Table} table
 * @param {User} user
 * @param {AbortSignal} signal
 * @returns {Promise<Schemas["Approval"] | false | undefined>}
 */
async function askForApproval(table, user, signal) {
  const { api, campaign } = table;
  const tokens = await api.list("/v1/campaigns/{id}/tokens", { id: campaign.id });
  const earlier = tokens.find((token) => belongsTo(token, user));
  const owned = game.actors.filter((actor) => actor.testUserPermission(user, "OWNER")).slice(0, MAX_CHARACTERS);
  // A returning player keeps the characters that they were given on the table screen.
  const given = (earlier ? await api.list("/v1/characters") : []).filter(
    ({ id, external_id }) => earlier?.character_ids.includes(id) && !owned.some(({ uuid }) => uuid === external_id),
  );
  const choices = [...owned, ...given].map(({ id, name }) => checkbox(id, name));
  const form = await ask(
    [
      element("p", {}, t(choices.length ? "join.asks" : "join.asks_without_actor", { name: user.name })),
      ...choices,
      element("hr", {}),
      checkbox("ownDice", t("join.own_dice"), earlier?.enters_rolls),
      earlier && checkbox("replaces", t("join.replace", { mark: `#${earlier.id.slice(-4)}` })),
      earlier && element("p", { className: "hint" }, t("join.replace_hint")),
    ],
    { yes: "join.approve", no: "join.decline", signal },
  );
  if (!form) return form;

  const character_ids = given.map(({ id }) => id).filter((id) => form.has(id));
  for (const actor of owned.filter(({ id }) => form.has(id))) {
    const id = await enrol(table, actor);
    if (!id) return undefined;
    character_ids.push(id);
  }
  return {
    character_ids: [...new Set(character_ids)],
    enters_rolls: form.has("ownDice"),
    replaces: form.has("replaces") ? earlier?.id : undefined,
  };
}

/**
 * Offers to let an actor's owners play its character, if they joined without it.
 * @param {Table} table
 * @param {Actor} actor
 * @param {string} characterId
 */
export async function offerToOwners({ api, campaign }, actor, characterId) {
  const tokens = await api.list("/v1/campaigns/{id}/tokens", { id: campaign.id });
  for (const user of game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"))) {
    const lacking = tokens.filter((token) => belongsTo(token, user) && !token.character_ids.includes(characterId));
    if (!lacking.length) continue;
    const question = element("p", {}, t("join.may_play", { name: user.name, actor: actor.name }));
    if (!(await ask([question], { yes: "join.approve", no: "join.decline" }))) continue;
    for (const { id: token_id, character_ids } of lacking) {
      const body = { character_ids: [...character_ids, characterId] };
      await api.patch("/v1/campaigns/{id}/tokens/{token_id}", { id: campaign.id, token_id, body });
    }
  }
}
