// Croupier for Foundry VTT: which hook starts what.
import { Problem } from "../static/croupier.js";
import { serially } from "../static/screen/data/serially.js";
import { Turns } from "../static/tabletop/turns.js";
import { sync } from "./actors.js";
import { welcome } from "./approval.js";
import { ChatQueue } from "./chat.js";
import { showDice } from "./dice3d.js";
import { askToJoin } from "./joining.js";
import { linkOf, uuidOf } from "./link.js";
import { Prompt } from "./prompt.js";
import { isOutOfStep, syncCash } from "./purses.js";
import { sessionPrompt } from "./session-prompt.js";
import { ID, refused, registerSettings, report, signIn, t } from "./settings.js";
import { walletOf } from "./sheets.js";
import { state } from "./state.js";
import { isOwnWrite, tallyDeletion, tallySave } from "./tallies.js";
import { openTable, TableWindow } from "./window.js";

/** @import { Link } from "./link.js" */
/** @import { Money } from "./wallets.js" */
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

/** The uuids of the unlinked tokens' actors that may have a character. Foundry has no list of those. @type {Set<string>} */
const tokenActors = new Set();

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
 * @param {(actor: Actor, link: Link) => unknown} concerned
 */
function check(stale, concerned) {
  const { table } = state;
  if (table?.me.role !== "gm") return;
  const tokens = [...tokenActors].flatMap(
    (uuid) => /** @type {Actor | null} */ (foundry.utils.fromUuidSync(uuid)) ?? [],
  );
  for (const actor of [...game.actors, ...tokens]) {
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
    if (table.me.role === "gm") checkAll(table).catch(unlessPassing);
    for (const user of game.users) onUserChange(user);
    turns.readAll();
  }

  for await (const event of table.api.events({ include: "game", signal, onConnection })) {
    if (event.type.startsWith("campaign.")) {
      table.campaign = await table.api.get("/v1/campaigns/{id}", { id: table.campaign.id });
      if (table.me.role === "gm") await shareMoney(table);
    }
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

/**
 * Tells every browser how the campaign's money is written.
 * @param {Table} table
 */
async function shareMoney({ campaign: { currency, locale } }) {
  const money = { currency, locale };
  if (JSON.stringify(money) !== JSON.stringify(game.settings.get(ID, "money")))
    await game.settings.set(ID, "money", money);
}

/** @param {Table} table */
async function checkAll(table) {
  await shareMoney(table);
  for (const { external_id: uuid } of await table.api.list("/v1/characters")) {
    if (uuid?.startsWith("Scene.")) tokenActors.add(uuid);
  }
  check(staleSheets, () => true);
}

/** @param {User} user */
function onUserChange(user) {
  if (state.table?.me.role !== "gm") return;
  state.window?.showRequests();
  welcome(state.table, user).catch(report);
}

/**
 * The actor that a document is, or is part of.
 * @param {any} document
 * @returns {Actor | undefined}
 */
const actorOf = (document) => (!document || document.documentName === "Actor" ? document : actorOf(document.parent));

/**
 * @param {unknown} document An actor, or one of its items or effects.
 * @param {object} options
 */
function onSheetChange(document, options) {
  const { table } = state;
  const changed = actorOf(document);
  if (!table || !changed || !linkOf(table, changed)) return;
  if (changed.isToken) tokenActors.add(uuidOf(changed));
  if (isOwnWrite(options)) check(staleCash, (actor, link) => actor === changed && isOutOfStep(table, actor, link));
  else check(staleSheets, (actor) => actor === changed);
}

/**
 * The wallet of a linked actor. It needs no sign-in, since everyone's saves must be tallied.
 * @param {Actor} [actor]
 */
function linkedWallet(actor) {
  const money = game.settings.get(ID, "money");
  const campaign = { id: game.settings.get(ID, "connection").campaign };
  return actor && money.currency && linkOf({ campaign }, actor) && walletOf(actor, /** @type {Money} */ (money));
}

/**
 * @param {Actor | Item} document
 * @param {object} changes
 * @param {{ diff?: boolean }} options
 */
function beforeSave(document, changes, options) {
  const wallet = !isOwnWrite(options) && linkedWallet(actorOf(document));
  if (wallet) tallySave(wallet, document, changes, options);
}

/**
 * @param {ChatMessage} message
 * @param {boolean} isNew
 */
function onMessage(message, isNew) {
  for (const listener of [prompt, sessionPrompt]) listener?.hear(message, isNew).catch(report);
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

Hooks.on("updateUser", onUserChange);
Hooks.on("userConnected", (user) => {
  onUserChange(user);
  check(staleSheets, () => user.isGM);
});
Hooks.on("preUpdateActor", beforeSave);
Hooks.on("preUpdateItem", beforeSave);
Hooks.on("preDeleteItem", (item) => {
  const actor = actorOf(item);
  const wallet = linkedWallet(actor);
  if (actor && wallet) tallyDeletion(actor, wallet, item).catch(report);
});
for (const hook of /** @type {const} */ (["updateActor", "updateItem", "updateActiveEffect"])) {
  Hooks.on(hook, (/** @type {unknown} */ document, /** @type {unknown} */ _, /** @type {object} */ options) =>
    onSheetChange(document, options),
  );
}
for (const hook of /** @type {const} */ (["createItem", "deleteItem", "createActiveEffect", "deleteActiveEffect"]))
  Hooks.on(hook, onSheetChange);
for (const hook of /** @type {const} */ (["createSetting", "updateSetting"])) {
  // A system's settings decide what its sheets show.
  Hooks.on(hook, (/** @type {Setting} */ { key }) => check(staleSheets, () => key.startsWith(`${game.system.id}.`)));
}
Hooks.on("createChatMessage", (message) => onMessage(message, true));
Hooks.on("updateChatMessage", (message) => onMessage(message, false));
