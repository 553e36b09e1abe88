// A stand-in for Foundry VTT 13: only what the module calls, as its public types describe it.
// The game system is a file in systems/, which tests reach as `system`.
import { ApplicationV2, DialogV2, html } from "./applications.js";
import { Collection, getProperty, merge, viaJSON } from "./data.js";
import { dice3d } from "./dice.js";
import { Actor, applyToDocuments, ChatMessage, documents, prepareActors, Scene, User } from "./documents.js";
import { Hooks, listen, send } from "./socket.js";

const get = (path) => fetch(path).then((answer) => answer.json());
const query = new URLSearchParams(location.search);
const manifest = await get("/modules/croupier/module.json");
const language = manifest.languages.find(({ lang }) => lang === (query.get("lang") ?? "en"));
const words = (await get(`/modules/croupier/${language.path}`)).CROUPIER;
const localize = (key) => words[key.replace(/^CROUPIER\./, "")] ?? key;

const system = (window.system = (await import(`./systems/${query.get("system")}.js`)).default);

const users = new Collection([
  new User({ _id: "gm", name: "Gm", isGM: true }),
  new User({ _id: "assistant", name: "Assistant", isGM: true }),
  new User({ _id: "ann", name: "Ann", isGM: false }),
  new User({ _id: "bob", name: "<b>Bob</b>", isGM: false }),
]);

/** Every system has these four. The thug is on the scene as an unlinked token. */
const CAST = {
  harvey: { name: "Harvey", ownership: { ann: 3 } },
  odile: { name: "<i>Odile</i> [[/r 1d6]] @UUID[x]", ownership: { bob: 3 } },
  countess: { name: "The Countess" },
  thug: { name: "Thug" },
};
const actors = new Collection(
  Object.entries(CAST).map(([_id, who]) => new Actor({ _id, ...who, ...system.actors[_id] })),
);
const tokens = [
  { _id: "hero", name: "Harvey", actorId: "harvey", actorLink: true },
  { _id: "doorman", name: "Doorman", actorId: "thug", actorLink: false },
];
const scene = new Scene({ _id: "saloon", tokens }, actors);

const registered = { "core.rollMode": { scope: "client", default: "publicroll" } };
for (const [key, value] of Object.entries(system.settings ?? {}))
  registered[`${query.get("system")}.${key}`] = { scope: "world", default: value };
const worldSettings = {};
const menus = {};
const settings = {
  register: (scope, key, options) => (registered[`${scope}.${key}`] = options),
  registerMenu: (scope, key, options) => (menus[key] = options),
  get(scope, key, id = `${scope}.${key}`) {
    const stored = registered[id].scope === "client" ? JSON.parse(localStorage.getItem(id)) : worldSettings[id];
    return viaJSON(stored ?? registered[id].default);
  },
  async set(scope, key, value, id = `${scope}.${key}`) {
    if (registered[id].scope === "client") return localStorage.setItem(id, JSON.stringify(value));
    if (!game.user.isGM) throw new Error(`${game.user.name} may not change ${id}`);
    return send({ setting: id, value });
  },
};

window.game = {
  ready: false,
  user: users.get(query.get("user")),
  users,
  actors,
  scenes: Object.assign(new Collection([scene]), { current: scene }),
  messages: new Collection(),
  settings,
  menus,
  world: { id: "riverboat", title: "Riverboat Nights" },
  system: { id: query.get("system") },
  modules: new Map([
    ["croupier", manifest],
    ["dice-so-nice", { active: true }],
  ]),
  i18n: {
    localize,
    has: (key) => localize(key) !== key,
    format: (key, args = {}) => localize(key).replace(/\{(\w+)\}/g, (_, name) => args[name]),
  },
  clipboard: { copyPlainText: async (text) => void (game.clipboard.text = text) },
  dice3d,
  ...system.game,
};
const notice = (level) => (text) => (html("output", text).className = level);
window.ui = { notifications: { info: notice("info"), warn: notice("warn"), error: notice("error") } };
window.foundry = {
  applications: {
    api: { ApplicationV2, DialogV2 },
    ux: { TextEditor: { getDragEventData: (event) => JSON.parse(event.dataTransfer.getData("text/plain")) } },
  },
  utils: {
    getProperty,
    hasProperty: (object, path) => getProperty(object, path) !== undefined,
    setProperty: (object, path, value) => merge(object, { [path]: value }),
    escapeHTML: (text) => text.replace(/[&<>"']/g, (c) => `&#${c.charCodeAt(0)};`),
    randomID: () => Array.from({ length: 16 }, () => Math.floor(Math.random() * 36).toString(36)).join(""),
    fromUuidSync: (uuid) => documents.get(uuid) ?? null,
    fromUuid: async (uuid) => (system.compendium?.[uuid] ? { toObject: () => viaJSON(system.compendium[uuid]) } : null),
  },
};
Object.assign(window, { Hooks, ChatMessage, CONFIG: system.config ?? {} });

/** For tests: an actor by its id, or a token's actor by the token's. */
window.actor = (id) => actors.get(id) ?? scene.tokens.get(id).actor;
window.disconnect = () => send({ connected: false });
// Foundry only logs what a module throws. Here it is a complaint, which fails the test.
addEventListener("unhandledrejection", ({ reason }) => ui.notifications.error(String(reason)));

function applySetting({ setting: key, value }) {
  const before = worldSettings[key];
  worldSettings[key] = value;
  if (!game.ready || JSON.stringify(before) === JSON.stringify(value)) return;
  registered[key].onChange?.(value);
  Hooks.call(before === undefined ? "createSetting" : "updateSetting", { key });
}

function applyConnection({ userId, connected }) {
  users.get(userId).active = connected;
  if (game.ready) Hooks.call("userConnected", users.get(userId), connected);
}

html("ol", "").id = "chat";
prepareActors();
for (const path of manifest.styles)
  Object.assign(html("link", "", document.head), { rel: "stylesheet", href: `/modules/croupier/${path}` });
for (const path of manifest.esmodules) await import(`/modules/croupier/${path}`);
Hooks.call("init");
listen((change) => {
  if (change.setting) applySetting(change);
  else if ("connected" in change) applyConnection(change);
  else applyToDocuments(change);
});
await send({ connected: true });
game.ready = true;
Hooks.call("ready");
