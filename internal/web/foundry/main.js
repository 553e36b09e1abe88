// Croupier for Foundry VTT: which hook starts what.
import { Problem } from "../static/croupier.js";
import { serially } from "../static/screen/data/serially.js";
import { Turns } from "../static/tabletop/turns.js";
import { linkOf, sync } from "./actors.js";
import { catchUpChat } from "./chat.js";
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

/** The linked actors that may be out of step. @type {Set<Actor>} */
const stale = new Set();

const keepInStep = serially(async () => {
  if (!game.user.isActiveGM) await new Promise((resolve) => setTimeout(resolve, DEFERENCE));
  const { table } = state;
  if (table?.me.role !== "gm") return;
  for (const actor of stale) {
    stale.delete(actor);
    await sync(table, actor).catch(unlessPassing);
  }
  await catchUpChat(table).catch(unlessPassing);
});

/**
 * All is read again once a lost connection is back.
 * @param {unknown} error
 */
const unlessPassing = (error) => void (error instanceof Problem && error.uncertain ? undefined : report(error));

/** @param {(actor: Actor, character: string) => unknown} concerned */
function check(concerned) {
  const { table } = state;
  if (table?.me.role !== "gm") return;
  for (const actor of game.actors) {
    const link = linkOf(table, actor);
    if (link && concerned(actor, link.character)) stale.add(actor);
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
  const [turns, own] = [new Turns(table.api, table.me.character_ids), (prompt = new Prompt(table, openTable))];
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /** @param {() => Promise<unknown>} read */
  const thenPrompt = (read) =>
    (last = last
      .then(read)
      .then(() => (signal.aborted ? undefined : own.show(turns.all)))
      .catch(unlessPassing));

  /** @param {boolean} live */
  function onConnection(live) {
    if (!live) return;
    check(() => true);
    for (const user of game.users) welcome(user);
    thenPrompt(() => turns.readAll());
  }

  for await (const event of table.api.events({ signal, onConnection })) {
    if (event.type === "campaign.updated")
      table.campaign = await table.api.get("/v1/campaigns/{id}", { id: table.campaign.id });
    check((_, id) => event.purses?.some(({ character_id }) => character_id === id));
    thenPrompt(() => turns.hear(event));
    showDice(table, event).catch(unlessPassing);
  }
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
  check(() => user.isGM);
});
Hooks.on("updateActor", (changed) => check((actor) => actor === changed));
for (const hook of /** @type {const} */ (["createItem", "updateItem", "deleteItem"]))
  Hooks.on(hook, (/** @type {Item} */ item) => check((actor) => actor === item.parent));
Hooks.on("createChatMessage", (message) => void prompt?.hear(message, true).catch(report));
Hooks.on("updateChatMessage", (message) => void prompt?.hear(message, false).catch(report));
