// Signs this user in, and follows the campaign's events for as long as they are logged in to Foundry.
import { Problem } from "../static/croupier.js";
import { Turns } from "../static/tabletop/turns.js";
import { welcome } from "./approval.js";
import { showDice } from "./dice3d.js";
import { askToJoin } from "./joining.js";
import { Prompt } from "./prompt.js";
import { shareMoney } from "./saves.js";
import { sessionPrompt } from "./session-prompt.js";
import { ID, refused, report, reportUnlessOffline, signIn, t } from "./settings.js";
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
function show(table, status = "") {
  if (table === state.table && status === state.status) return;
  Object.assign(state, { table, status });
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
  if (approved) restart();
  else if (!signal.aborted) show(undefined, t("join.declined"));
}

/**
 * @param {Table} table
 * @param {AbortSignal} signal
 */
async function follow(table, signal) {
  const { api, me } = table;
  const prompt = new Prompt(table, openTable, (answer) => turns.answered(answer));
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
    turns.hear(event);
    showDice(table, event).catch(reportUnlessOffline);
  }
}

/** @param {Table} table */
async function rightsHaveChanged({ api, me }) {
  const now = await api.get("/v1/me");
  return now.enters_rolls !== me.enters_rolls || now.character_ids.join() !== me.character_ids.join();
}

/**
 * Lets a game master see to a user who has come, gone or asked to join.
 * @param {User} user
 */
export function onUserChange(user) {
  if (state.table?.me.role !== "gm") return;
  state.window?.showRequests();
  welcome(state.table, user).catch(report);
}

/**
 * Shows a chat message to the prompts, which may be waiting for its roll.
 * @param {ChatMessage} message
 * @param {boolean} isNew
 */
export function offerRoll(message, isNew) {
  for (const prompt of [turnPrompt, sessionPrompt]) prompt?.hear(message, isNew).catch(report);
}
