// Documents, after common/abstract/document.d.mts, client/hooks.d.mts and client/documents in
// League-of-Foundry-Developers/foundry-vtt-types at 13e58d21d. Only `_source` is stored: the rest is worked out from it.
import { Collection, diff, merge, viaJSON } from "./data.js";
import { reviveRoll } from "./dice.js";
import { Hooks, send } from "./socket.js";

/** Every document, by uuid. */
export const documents = new Map();

const fire = (...args) => game.ready && Hooks.call(...args);

class Document {
  constructor(documentName, source, parent = null) {
    const uuid = `${parent ? `${parent.uuid}.` : ""}${documentName}.${source._id}`;
    Object.assign(this, { documentName, uuid, parent, id: source._id, _source: { flags: {}, ...viaJSON(source) } });
    documents.set(uuid, this);
  }
  toObject() {
    return viaJSON(this._source);
  }
  prepare() {
    Object.assign(this, this.toObject());
  }
  getFlag(scope, key) {
    return key.split(".").reduce((value, part) => value?.[part], this.flags[scope]);
  }
  setFlag(scope, key, value) {
    return this.update({ flags: { [scope]: { [key]: value } } });
  }
  get isOwner() {
    return game.user.isGM || Boolean(this.parent?.isOwner);
  }
  update(changes, options) {
    return update([[this, changes]], options);
  }
  async delete() {
    if (Hooks.call(`preDelete${this.documentName}`, this, {}, game.user.id)) await send({ remove: this.uuid });
  }
  /** Takes a change that has come from the server. */
  receive(changes) {
    merge(this._source, changes);
  }
}

/** Hooks may add to a change. After them, whatever this client's copy already has is left out, unless `diff` is off. */
async function update(pairs, options = {}) {
  const updates = [];
  for (const [document, given] of pairs) {
    if (!document.isOwner) throw new Error(`${game.user.name} may not change ${document.uuid}`);
    const changes = merge({}, viaJSON(given));
    if (!options.noHook && !Hooks.call(`preUpdate${document.documentName}`, document, changes, options, game.user.id))
      continue;
    window.system.validate?.(document, changes);
    const sent = options.diff === false ? changes : diff(document.toObject(), merge({}, changes));
    if (Object.keys(sent).length) updates.push([document.uuid, sent]);
  }
  if (updates.length) await send({ updates, options });
}

export class User extends Document {
  active = false;
  constructor(source) {
    super("User", source);
    this.prepare();
  }
  get isOwner() {
    return game.user.isGM || this === game.user;
  }
  get isActiveGM() {
    return game.users.find((user) => user.isGM && user.active) === this;
  }
}

export class Actor extends Document {
  items = new Collection();
  effects = new Collection();
  constructor({ items = [], ...source }, parent) {
    super("Actor", source, parent);
    for (const item of items) this.items.set(item._id, new Document("Item", item, this));
    Object.defineProperties(this, Object.getOwnPropertyDescriptors(window.system.actorMethods ?? {}));
  }
  token = null;
  get isToken() {
    return this.token !== null;
  }
  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user));
  }
  get isOwner() {
    return this.testUserPermission(game.user);
  }
  testUserPermission(user) {
    return user.isGM || this.ownership?.[user.id] === 3;
  }
  prepare() {
    super.prepare();
    for (const embedded of [...this.items, ...this.effects]) embedded.prepare();
    for (const { key, value } of this.effects.contents.flatMap((effect) => (effect.disabled ? [] : effect.changes)))
      merge(this, { [key]: Number(foundry.utils.getProperty(this, key)) + Number(value) });
    window.system.prepare?.(this);
  }
  updateEmbeddedDocuments(_, updates, options) {
    return update(
      updates.map(({ _id, ...changes }) => [this.items.get(_id), changes]),
      options,
    );
  }
  async createEmbeddedDocuments(documentName, sources, { keepId } = {}) {
    for (const source of sources) {
      const _id = keepId ? source._id : foundry.utils.randomID();
      if (!/^[a-z\d]{16}$/i.test(_id)) throw new Error(`${_id} is not a document's id`);
      await send({ create: { ...source, _id }, documentName, parent: this.uuid });
    }
  }
}

/** An unlinked token's actor is its base actor with the token's own changes on top, flags and all. */
class TokenActor extends Actor {
  #delta = {};
  constructor(base, token) {
    super({ ...base.toObject(), items: base.items.map((item) => item.toObject()) }, token);
    this.token = token;
  }
  prepare() {
    this._source = merge(game.actors.get(this.id).toObject(), viaJSON(this.#delta));
    super.prepare();
  }
  receive(changes) {
    merge(this.#delta, changes);
  }
}

export class Scene extends Document {
  constructor({ tokens, ...source }, actors) {
    super("Scene", source);
    this.tokens = new Collection(tokens.map((token) => new Document("Token", token, this)));
    for (const token of this.tokens) {
      token.prepare();
      const base = actors.get(token.actorId);
      token.actor = token.actorLink ? base : new TokenActor(base, token);
    }
  }
}

class Message extends Document {
  constructor(source) {
    super("ChatMessage", { speaker: {}, rolls: [], whisper: [], blind: false, content: "", ...source });
    this.element = document.querySelector("#chat").appendChild(document.createElement("li"));
  }
  prepare() {
    super.prepare();
    this.author = game.users.get(this.author);
    this.rolls = this.rolls.map(reviveRoll);
    this.element.innerHTML = this.isContentVisible ? this.content : "???";
  }
  get isOwner() {
    return game.user.isGM || this.author === game.user;
  }
  get isContentVisible() {
    return !this.whisper.length || this.whisper.includes(game.user.id) || (this.author === game.user && !this.blind);
  }
}

export const ChatMessage = {
  implementation: {
    create: ({ _id, ...source }, { keepId } = {}) =>
      send({
        create: { ...source, _id: keepId ? _id : foundry.utils.randomID(), author: game.user.id },
        documentName: "ChatMessage",
      }),
  },
};

const collectionOf = (documentName, parent) =>
  ({ ChatMessage: game.messages, Item: parent?.items, ActiveEffect: parent?.effects })[documentName];

export function prepareActors() {
  for (const document of documents.values()) if (document instanceof Actor) document.prepare();
}

/** Applies a change to documents, and then calls its hooks. */
export function applyToDocuments({ create, documentName, parent: parentUuid, updates, remove, options = {}, userId }) {
  const existing = (uuid) => {
    if (!documents.has(uuid)) throw new Error(`${uuid} does not exist`);
    return documents.get(uuid);
  };
  const calls = [];
  if (create) {
    const parent = documents.get(parentUuid);
    const collection = collectionOf(documentName, parent);
    if (collection.has(create._id)) throw new Error(`The id ${create._id} is taken`);
    const made = parent ? new Document(documentName, create, parent) : new Message(create);
    collection.set(made.id, made);
    calls.push(["create", made]);
  } else if (remove) {
    const removed = existing(remove);
    documents.delete(remove);
    collectionOf(removed.documentName, removed.parent).delete(removed.id);
    calls.push(["delete", removed]);
  } else {
    for (const [document, changes] of updates.map(([uuid, changes]) => [existing(uuid), changes])) {
      document.receive(changes);
      calls.push(["update", document, changes]);
    }
  }
  for (const [, document] of calls) document.prepare();
  prepareActors();
  for (const [action, document, ...changes] of calls)
    fire(action + document.documentName, document, ...changes, options, userId);
}
