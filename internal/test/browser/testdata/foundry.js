// A stand-in for Foundry VTT 13: only what the module calls, as its public types describe it. Every change
// goes to the test's server, which sends it to all clients in one order, as Foundry's does.
import { actorsOf } from "./systems.js";

const get = (path) => fetch(path).then((answer) => answer.json());
const query = new URLSearchParams(location.search);
const manifest = await get("/modules/croupier/module.json");
const lang = query.get("lang") ?? "en";
const words = (await get(`/modules/croupier/${manifest.languages.find((language) => language.lang === lang).path}`))
  .CROUPIER;
const localize = (key) => words[key.replace(/^CROUPIER\./, "")] ?? key;
const html = (tag, content, parent = document.body) =>
  parent.appendChild(Object.assign(document.createElement(tag), { innerHTML: content }));

const getProperty = (object, path) => path.split(".").reduce((value, key) => value?.[key], object);
const isPlain = (value) => value?.constructor === Object;
function merge(into, changes) {
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split(".");
    const [last, parent] = [keys.pop(), keys.reduce((object, key) => (object[key] ??= {}), into)];
    if (isPlain(value)) merge((parent[last] ??= {}), value);
    else parent[last] = value;
  }
}

class Collection extends Map {
  get contents() {
    return [...this.values()];
  }
  [Symbol.iterator]() {
    return this.values();
  }
  getName(name) {
    return this.find((document) => document.name === name);
  }
}
for (const method of ["find", "filter", "map", "some"])
  Collection.prototype[method] = function (test) {
    return this.contents[method](test);
  };
const collect = (documents) => new Collection(documents.map((document) => [document.id, document]));

const hooks = {};
const callHook = (name, ...args) => (hooks[name] ?? []).every((listener) => listener(...args) !== false);
window.Hooks = { on: (name, listener) => (hooks[name] ??= []).push(listener), call: callHook };
window.Hooks.once = window.Hooks.on;

const waiting = new Map();
/** Resolves once this client has applied the change too. */
const send = (change) =>
  new Promise((resolve, reject) => {
    const nonce = Math.random();
    waiting.set(nonce, { resolve, reject });
    fetch("/changes", { method: "POST", body: JSON.stringify({ ...change, nonce }) });
  });

class Document {
  flags = {};
  constructor(kind, data) {
    Object.defineProperties(this, Object.getOwnPropertyDescriptors({ kind, uuid: `${kind}.${data.id}` }));
    Object.defineProperties(this, Object.getOwnPropertyDescriptors(data));
  }
  getFlag(scope, key) {
    return this.flags[scope]?.[key];
  }
  setFlag(scope, key, value) {
    return this.update({ flags: { [scope]: { [key]: value } } });
  }
  update(changes) {
    const allowed =
      game.user.isGM || this === game.user || (this.parent ?? this).owner === game.user.id || this.author === game.user;
    return allowed
      ? send({ update: this.uuid, changes })
      : Promise.reject(new Error(`${game.user.name} may not change ${this.uuid}`));
  }
}

const users = collect(
  ["gm", "assistant", "ann", "bob"].map(
    (id, i) =>
      new Document("User", {
        id,
        name: id === "bob" ? "<b>Bob</b>" : id[0].toUpperCase() + id.slice(1),
        isGM: i < 2,
        active: false,
        get isActiveGM() {
          return users.find((user) => user.isGM && user.active) === this;
        },
      }),
  ),
);
const actors = collect(
  actorsOf(query.get("system")).map((data) => {
    const actor = new Document("Actor", data);
    actor.items = collect(
      (data.items ?? []).map((item) => Object.assign(new Document(`${actor.uuid}.Item`, item), { parent: actor })),
    );
    return Object.assign(actor, {
      hasPlayerOwner: Boolean(data.owner),
      testUserPermission: (user) => user.isGM || user.id === data.owner,
    });
  }),
);

const registered = {};
const world = {};
const menus = {};
const settings = {
  register: (scope, key, options) => (registered[`${scope}.${key}`] = options),
  registerMenu: (scope, key, options) => (menus[key] = options),
  get(scope, key, id = `${scope}.${key}`) {
    return structuredClone(
      (registered[id].scope === "client" ? JSON.parse(localStorage.getItem(id)) : world[id]) ?? registered[id].default,
    );
  },
  async set(scope, key, value, id = `${scope}.${key}`) {
    if (registered[id].scope === "client") return localStorage.setItem(id, JSON.stringify(value));
    if (!game.user.isGM) throw new Error(`${game.user.name} may not change ${id}`);
    return send({ setting: id, value });
  },
};

const game = (window.game = {
  ready: false,
  user: users.get(query.get("user")),
  users,
  actors,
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
  dice3d: {
    shown: [],
    show: ({ throws }) =>
      game.dice3d.shown.push(throws[0].dice.map(({ type, result }) => `${type}:${result}`).join(" ")),
  },
  CoC7: {
    messageResults: async ({ flags }) =>
      flags.CoC7?.load.as === "CoC7Check"
        ? [flags.CoC7.load.check]
        : Promise.reject(new Error("Not a dice pool message")),
  },
});
window.ui = {
  notifications: Object.fromEntries(
    ["info", "warn", "error"].map((level) => [level, (text) => (html("output", text).className = level)]),
  ),
};
window.ChatMessage = {
  implementation: {
    create: ({ _id, ...data }, { keepId } = {}) =>
      send({ create: { ...data, id: keepId ? _id : crypto.randomUUID(), author: game.user.id } }),
  },
};

class ApplicationV2 {
  rendered = false;
  #last = Promise.resolve();
  render({ force } = {}) {
    return (this.#last = this.#last.then(async () => {
      if (!force && !this.rendered) return;
      const [
        first,
        {
          id,
          classes,
          window: { title },
          position,
        },
      ] = [!this.rendered, this.constructor.DEFAULT_OPTIONS];
      if (first)
        this.element = Object.assign(
          html("div", `<header>${localize(title)}</header><section class="window-content"></section>`),
          { id, className: `application ${classes}` },
        );
      Object.assign(this.element.style, {
        width: `${position.width}px`,
        height: position.height && `${position.height}px`,
      });
      this._replaceHTML(await this._renderHTML(), this.element.lastChild);
      this.rendered = true;
      if (first) await this._onFirstRender?.();
    }));
  }
  close() {
    return (this.#last = this.#last.then(() => {
      if (this.rendered) this._onClose?.();
      this.rendered = false;
      this.element?.remove();
    }));
  }
  bringToFront() {}
}

const DialogV2 = {
  wait: ({ content, buttons }) =>
    new Promise((resolve) => {
      const form = Object.assign(html("form", content), { className: "application" });
      for (const { action, label, callback } of buttons) {
        html("button", localize(label), form).onclick = (event) => {
          event.preventDefault();
          resolve(callback?.(event, event.target) ?? action);
          form.remove();
        };
      }
    }),
};

window.foundry = {
  applications: {
    api: { ApplicationV2, DialogV2 },
    ux: { TextEditor: { getDragEventData: (event) => JSON.parse(event.dataTransfer.getData("text/plain")) } },
  },
  utils: {
    getProperty,
    hasProperty: (object, path) => getProperty(object, path) !== undefined,
    escapeHTML: (text) => text.replace(/[&<>"']/g, (c) => `&#${c.charCodeAt(0)};`),
  },
};

/** A roll arrives as data, and each system's classes give its dice their methods again. */
const revive = (roll) => ({
  ...roll,
  terms: roll.dice,
  dice: roll.dice.map((die) => ({ ...die, getResultLabel: ({ result }) => die.FACES[result - 1] })),
});
const chat = Object.assign(html("ol", ""), { id: "chat" });

function apply({ update, changes, create, setting, value, connected, active }) {
  const fire = (...args) => game.ready && callHook(...args);
  if (create) {
    if (game.messages.has(create.id)) throw new Error(`The id ${create.id} is taken`);
    const message = new Document("ChatMessage", {
      speaker: {},
      flags: {},
      ...create,
      author: users.get(create.author),
      rolls: (create.rolls ?? []).map(revive),
    });
    game.messages.set(message.id, Object.assign(message, { element: html("li", message.content ?? "", chat) }));
    fire("createChatMessage", message);
  } else if (update) {
    const all = [...users, ...actors, ...actors.contents.flatMap((actor) => actor.items.contents), ...game.messages];
    const found = all.find(({ uuid }) => uuid === update);
    merge(found, changes);
    if (found.element) found.element.innerHTML = found.content ?? "";
    fire(`update${found.kind.split(".").at(-1)}`, found, changes);
  } else if (setting) {
    const same = JSON.stringify(world[setting]) === JSON.stringify(value);
    world[setting] = value;
    if (game.ready && !same) registered[setting].onChange?.(value);
  } else {
    users.get(connected).active = active;
    fire("userConnected", users.get(connected), active);
  }
}

new EventSource("/changes").onmessage = ({ data }) => {
  const change = JSON.parse(data);
  const sender = waiting.get(change.nonce);
  try {
    apply(change);
    sender?.resolve();
  } catch (error) {
    sender?.reject(error);
  }
};
window.disconnect = () => send({ connected: game.user.id, active: false });

for (const path of manifest.styles)
  Object.assign(html("link", "", document.head), { rel: "stylesheet", href: `/modules/croupier/${path}` });
for (const path of manifest.esmodules) await import(`/modules/croupier/${path}`);
callHook("init");
await send({ connected: game.user.id, active: true });
game.ready = true;
callHook("ready");
