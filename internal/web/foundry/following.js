// Signs this user in, and follows the campaign's events for as long as they are logged in to Foundry.
import { Problem } from "../static/croupier.js";
import { refused } from "../static/tabletop/refusals.js";
import { Turns } from "../static/tabletop/turns.js";
import { followRequest } from "./approval.js";
import { showDice } from "./dice3d.js";
import { askToJoin } from "./joining.js";
import { Prompt } from "./prompt.js";
import { shareMoney } from "./saves.js";
import { sessionPrompt } from "./session-prompt.js";
import { ID, notify, report, reportUnlessOffline, signIn, t } from "./settings.js";
import { state } from "./state.js";
import { catchUp, onEvent } from "./upkeep.js";
import { openTable } from "./window.js";

/** @import { Table } from "./settings.js" */

const RETRY_MS = 10_000;

let running = new AbortController();
/** @type {Prompt | undefined} */
let turnPrompt;

/**
 * Has the module's window show a table, or say why there is none.
 * @param {Table | undefined} table
 * @param {string} [status]
 */
function show(table, status = "", { isDeclined = false } = {}) {
  if (table === state.table && status === state.status) return;
  Object.assign(state, { table, status, isDeclined });
  state.window?.render();
}

/** Starts afresh: at login, and whenever the campaign or the token changes. */
export async function restart() {
  running.abort();
  running = new AbortController();
  const { signal } = running;
  await turnPrompt?.close();
  try {
    const table = await signIn();
    if (signal.aborted) return;
    show(table);
    if (table) await follow(table, signal);
    else if (!game.user.isGM) await join(signal);
  } catch (error) {
    if (signal.aborted) return;
    // Signing in again forgets a token that has been revoked.
    if (refused(error, "unauthenticated")) return void restart();
    if (!(error instanceof Problem)) report(error);
    show(undefined, t("problem.unreachable"));
    setTimeout(() => signal.aborted || restart(), RETRY_MS);
  }
}

/**
 * Gets a token for a player who has none.
 * @param {AbortSignal} signal
 */
async function join(signal) {
  if (!game.settings.get(ID, "connection").campaign) return show(undefined, t("join.unconnected"));
  const approved = await askToJoin(signal, (status) => show(undefined, status));
  if (approved) {
    notify(t("join.welcome"), "info");
    restart();
  } else if (!signal.aborted) {
    show(undefined, t("join.declined"), { isDeclined: true });
  }
}

/**
 * @param {Table} table
 * @param {AbortSignal} signal
 */
async function follow(table, signal) {
  const { api, me } = table;
  const prompt = new Prompt(table, openTable, (answer) => turns.onMoved(answer));
  const turns = new Turns(api, me.character_ids, (all) => signal.aborted || prompt.show(all), reportUnlessOffline);
  turnPrompt = prompt;

  /** @param {boolean} live */
  function onConnection(live) {
    if (!live) return;
    if (me.role === "gm") catchUp(table).catch(reportUnlessOffline);
    for (const user of game.users) onUserChange(user);
    turns.readAll();
  }

  for await (const event of api.events({ include: "game", signal, onConnection })) {
    if (event.type.startsWith("campaign.")) {
      table.campaign = await api.get("/v1/campaigns/{id}", { id: table.campaign.id });
      if (me.role === "gm") await shareMoney(table);
    }
    if (event.type === "token.updated" && (await rightsHaveChanged(table))) {
      if (!signal.aborted) restart();
      return;
    }
    if (me.role === "gm") onEvent(event);
    turns.onEvent(event);
    showDice(table, event).catch(reportUnlessOffline);
  }
}

/** @param {Table} table */
async function rightsHaveChanged({ api, me }) {
  const now = await api.get("/v1/me");
  return now.enters_rolls !== me.enters_rolls || now.character_ids.join() !== me.character_ids.join();
}

/**
 * Updates a game master's buttons and dialogs when a user comes, goes or asks to join.
 * @param {User} user
 */
export function onUserChange(user) {
  if (state.table?.me.role !== "gm") return;
  state.window?.showRequests();
  followRequest(state.table, user).catch(report);
}

/**
 * Shows a chat message to the prompts, which may be waiting for its roll.
 * @param {ChatMessage} message
 * @param {boolean} isNew
 */
export function offerRoll(message, isNew) {
  for (const prompt of [turnPrompt, sessionPrompt]) prompt?.offerRoll(message, isNew).catch(report);
}
