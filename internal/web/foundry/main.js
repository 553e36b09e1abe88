// Croupier for Foundry VTT: which hook starts what.
import { offerRoll, onUserChange, restart } from "./following.js";
import { beforeDelete, beforeSave } from "./saves.js";
import { ID, registerSettings } from "./settings.js";
import { state } from "./state.js";
import { onSheetChange, syncAllSheets } from "./upkeep.js";
import { openTable, TableWindow } from "./window.js";

state.restart = () => void restart();

Hooks.once("init", () => {
  registerSettings(() => {
    if (game.ready) restart();
  });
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
  restart();
  if (game.user.isActiveGM && !game.settings.get(ID, "connection").campaign) openTable();
});

Hooks.on("getSceneControlButtons", (controls) => {
  const tools = controls.tokens?.tools;
  if (!tools) return;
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

Hooks.on("createChatMessage", (message) => offerRoll(message, true));
Hooks.on("updateChatMessage", (message) => offerRoll(message, false));

Hooks.on("updateUser", onUserChange);
Hooks.on("userConnected", (user) => {
  onUserChange(user);
  // A game master who leaves may have left work undone.
  if (user.isGM) syncAllSheets();
});

Hooks.on("preUpdateActor", beforeSave);
Hooks.on("preUpdateItem", beforeSave);
Hooks.on("preDeleteItem", beforeDelete);

for (const hook of /** @type {const} */ (["updateActor", "updateItem", "updateActiveEffect"])) {
  Hooks.on(hook, (/** @type {unknown} */ document, /** @type {unknown} */ _, /** @type {object} */ options) =>
    onSheetChange(document, options),
  );
}
for (const hook of /** @type {const} */ (["createItem", "deleteItem", "createActiveEffect", "deleteActiveEffect"])) {
  Hooks.on(hook, onSheetChange);
}
for (const hook of /** @type {const} */ (["createSetting", "updateSetting"])) {
  Hooks.on(hook, (/** @type {Setting} */ { key }) => {
    // A system's settings decide what its sheets show.
    if (key.startsWith(`${game.system.id}.`)) syncAllSheets();
  });
}
