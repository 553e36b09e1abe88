// Croupier for Foundry VTT: which hook starts what.
import { Problem } from "../static/croupier.js";
import { serially } from "../static/screen/data/serially.js";
import { Turns } from "../static/tabletop/turns.js";
import { linkOf, sync, syncCash, wentBack } from "./actors.js";
import { ChatQueue } from "./chat.js";
import { showDice } from "./dice3d.js";
import { answer, askToJoin } from "./joining.js";
import { Prompt } from "./prompt.js";
import { ID, refused, registerSettings, report, signIn, t } from "./settings.js";
import { openTable, state, TableWindow } from "./window.js";

/** @import { Table } from "./settings.js" */

/** Milliseconds that other game masters leave to the active one. All of them may do the work, but seldom need to. */
const DEFERENCE = 3000;
const RETRY = 10_000;

let running = new AbortController();
/** @type {Prompt | undefined} */
let prompt;
/** @type {ChatQueue | undefined} */
let chat;

/** The linked actors whose sheets may have changed in any way. @type {Set<Actor>} */
const staleSheets = new Set();
/** Those of which only the cash may be out of step. @type {Set<Actor>} */
const staleCash = new Set();

const keepInStep = serially(async () => {
  if (!game.user.isActiveGM) await new Promise((resolve) => setTimeout(resolve, DEFERENCE));
  const { table } = state;
  if (table?.me.role !== "gm") return;
  for (const actor of staleSheets) {
    staleSheets.delete(actor);
    staleCash.delete(actor);
    await sync(table, actor).catch(unlessPassing);
  }
  for (const actor of staleCash) {
    staleCash.delete(actor);
    await syncCash(table, actor).catch(unlessPassing);
  }
  await chat?.flush().catch(unlessPassing);
});

/**
 * All is read again once a lost connection is back.
 * @param {unknown} error
 */
const unlessPassing = (error) => void (error instanceof Problem && error.uncertain ? undefined : report(error));

/**
 * Marks the linked actors that are concerned as stale, and has a game master's browser catch up.
 * @param {Set<Actor>} stale
 * @param {(actor: Actor, link: { character: string, seq: number }) => unknown} concerned
 */
function check(stale, concerned) {
  const { table } = state;
  if (table?.me.role !== "gm") return;
  for (const actor of game.actors) {
    const link = linkOf(table, actor);
    if (link && concerned(actor, link)) stale.add(actor);
  }
  keepInStep();
}

/**
 * @param {Table | undefined} table
 * @param {string} [status]
 */
function show(table, status = "") {
  if (table === state.table && status === state.status) return;
  Object.assign(state, { table, status });
  state.window?.render();
}

/** Starts afresh: at login, and whenever the campaign or the token changes. */
async function start() {
  running.abort();
  const { signal } = (running = new AbortController());
  await prompt?.close();
  try {
    const table = await signIn();
    if (signal.aborted) return;
    show(table);
    if (table) return await follow(table, signal);
    if (game.user.isGM) return;
    if (!game.settings.get(ID, "connection").campaign) return show(undefined, t("join.unconnected"));
    if (await askToJoin(signal, (status) => show(undefined, status))) start();
    else if (!signal.aborted) show(undefined, t("join.declined"));
  } catch (error) {
    if (signal.aborted) return;
    if (refused(error, "unauthenticated")) return void start();
    if (!(error instanceof Problem)) report(error);
    show(undefined, t("problem.unreachable"));
    setTimeout(() => signal.aborted || start(), RETRY);
  }
}

/**
 * @param {Table} table
 * @param {AbortSignal} signal
 */
async function follow(table, signal) {
  const ownPrompt = new Prompt(table, openTable, (answer) => turns.answered(answer));
  const turns = new Turns(
    table.api,
    table.me.character_ids,
    (all) => signal.aborted || ownPrompt.show(all),
    unlessPassing,
  );
  const ownChat = table.me.role === "gm" ? new ChatQueue(table) : undefined;
  prompt = ownPrompt;
  chat = ownChat;

  /** @param {boolean} live */
  function onConnection(live) {
    if (!live) return;
    ownChat?.catchUp();
    check(staleSheets, () => true);
    for (const user of game.users) welcome(user);
    turns.readAll();
  }

  for await (const event of table.api.events({ include: "game", signal, onConnection })) {
    if (event.type.startsWith("campaign."))
      table.campaign = await table.api.get("/v1/campaigns/{id}", { id: table.campaign.id });
    if (event.type === "token.updated" && (await rightsHaveChanged(table))) {
      if (!signal.aborted) state.restart();
      return;
    }
    ownChat?.hear(event);
    const moved = (event.purses ?? []).filter(({ change }) => change !== 0).map(({ character_id }) => character_id);
    check(staleCash, (_, link) => moved.includes(link.character));
    turns.hear(event);
    showDice(table, event).catch(unlessPassing);
  }
}

/** @param {Table} table */
async function rightsHaveChanged({ api, me }) {
  const now = await api.get("/v1/me");
  return now.enters_rolls !== me.enters_rolls || now.character_ids.join() !== me.character_ids.join();
}

/** @param {User} user */
function welcome(user) {
  if (state.table?.me.role === "gm") answer(state.table, user).catch(report);
}

state.restart = () => void start();

Hooks.once("init", () => {
  registerSettings(() => game.ready && state.restart());
  game.settings.registerMenu(ID, "open", {
    name: "CROUPIER.title",
    label: "CROUPIER.open",
    hint: "CROUPIER.hint.open",
    icon: "fa-solid fa-dice",
    type: TableWindow,
    restricted: false,
  });
});

Hooks.once("ready", () => {
  state.restart();
  if (game.user.isActiveGM && !game.settings.get(ID, "connection").campaign) openTable();
});

Hooks.on("getSceneControlButtons", (controls) => {
  const tools = controls.tokens?.tools;
  if (tools)
    tools[ID] = {
      name: ID,
      order: Object.keys(tools).length,
      title: "CROUPIER.open",
      icon: "fa-solid fa-dice",
      button: true,
      onChange: () => void openTable(),
    };
});

Hooks.on("chatMessage", (_, text) => {
  // Version 14 may wrap what was typed in a paragraph.
  if (text.replace(/<[^>]*>/g, "").trim() !== "/croupier") return true;
  openTable();
  return false;
});

Hooks.on("updateUser", welcome);
Hooks.on("userConnected", (user) => {
  welcome(user);
  check(staleSheets, () => user.isGM);
});
Hooks.on("updateActor", (changed, changes) => {
  // A change to the link is this module's own write of winnings, from this tab or another.
  const ownWrite = foundry.utils.hasProperty(changes, `flags.${ID}.link`);
  if (ownWrite) check(staleCash, (actor, link) => actor === changed && wentBack(link));
  else check(staleSheets, (actor) => actor === changed);
});
for (const hook of /** @type {const} */ (["createItem", "updateItem", "deleteItem"]))
  Hooks.on(hook, (/** @type {Item} */ item) => check(staleSheets, (actor) => actor === item.parent));
Hooks.on("createChatMessage", (message) => void prompt?.hear(message, true).catch(report));
Hooks.on("updateChatMessage", (message) => void prompt?.hear(message, false).catch(report));
