// Queues the work of a game master's browser: keeping sheets in step with their characters, and posting to the chat.
import { serially } from "../static/screen/data/serially.js";
import { sync } from "./actors.js";
import { ChatQueue } from "./chat.js";
import { actorByUuid, actorOf, linkOf, uuidOf } from "./link.js";
import { isOutOfStep, syncCash } from "./purses.js";
import { shareMoney } from "./saves.js";
import { reportUnlessOffline } from "./settings.js";
import { state } from "./state.js";
import { isOwnWrite } from "./tallies.js";

/** @import { Schemas } from "../static/croupier.js" */
/** @import { Table } from "./settings.js" */

/** Other game masters give the active one this head start. All of them may do the work, but seldom need to. */
const HEAD_START_MS = 3000;

/** The linked actors whose sheets may have changed in any way. @type {Set<Actor>} */
const staleSheets = new Set();
/** Those of which only the cash may be out of step. @type {Set<Actor>} */
const staleCash = new Set();

/** The uuids of the unlinked tokens' actors that may have a character. Foundry has no list of those. @type {Set<string>} */
const tokenActors = new Set();

/** @type {ChatQueue | undefined} */
let chat;

/** The table, if this browser is signed in to it as a game master. */
const gameMastersTable = () => (state.table?.me.role === "gm" ? state.table : undefined);

const runQueue = serially(async () => {
  if (!game.user.isActiveGM) await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
  const table = gameMastersTable();
  if (!table) return;
  for (const actor of staleSheets) {
    staleSheets.delete(actor);
    staleCash.delete(actor);
    await sync(table, actor).catch(reportUnlessOffline);
  }
  for (const actor of staleCash) {
    staleCash.delete(actor);
    await syncCash(table, actor).catch(reportUnlessOffline);
  }
  if (chat?.table === table) await chat.flush().catch(reportUnlessOffline);
});

/** Each actor that has a character, with its link. A player's browser gets none. */
function linkedActors() {
  const table = gameMastersTable();
  if (!table) return [];
  const tokens = [...tokenActors].flatMap((uuid) => actorByUuid(uuid) ?? []);
  return [...game.actors, ...tokens].flatMap((actor) => {
    const link = linkOf(table, actor);
    return link ? [{ actor, link }] : [];
  });
}

export function syncAllSheets() {
  for (const { actor } of linkedActors()) staleSheets.add(actor);
  runQueue();
}

/**
 * Makes up for whatever happened while this browser was not following the campaign.
 * @param {Table} table
 */
export async function catchUp(table) {
  chat = new ChatQueue(table);
  await shareMoney(table);
  for (const archived of [false, true]) {
    for (const { external_id: uuid } of await table.api.list("/v1/characters", { archived })) {
      if (uuid?.startsWith("Scene.")) tokenActors.add(uuid);
    }
  }
  syncAllSheets();
}

/** @param {Schemas["Event"]} event */
export function onEvent(event) {
  chat?.add(event);
  const changed = (event.purses ?? []).filter(({ change }) => change !== 0).map(({ character_id }) => character_id);
  for (const { actor, link } of linkedActors()) {
    // A change of the campaign's money changes what every sheet's cash comes to in a purse.
    if (event.type === "campaign.updated" || changed.includes(link.character)) staleCash.add(actor);
  }
  runQueue();
}

/**
 * @param {unknown} document An actor, or one of its items or effects.
 * @param {object} options Those of the write that changed it.
 */
export function onSheetChange(document, options) {
  const table = gameMastersTable();
  const actor = actorOf(document);
  const link = table && actor && linkOf(table, actor);
  if (!link) return;
  if (actor.isToken) tokenActors.add(uuidOf(actor));
  if (!isOwnWrite(options)) staleSheets.add(actor);
  else if (isOutOfStep(table, actor, link)) staleCash.add(actor);
  runQueue();
}
