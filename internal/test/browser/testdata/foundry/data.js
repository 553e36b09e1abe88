// Plain data, and the collections that hold documents.

/** All that passes between Foundry's clients is JSON, so methods and getters are lost on the way. */
export const viaJSON = (value) => JSON.parse(JSON.stringify(value));

export const getProperty = (object, path) => path.split(".").reduce((value, key) => value?.[key], object);

const isPlain = (value) => value?.constructor === Object;

/** Objects are merged key by key, and a key may be a path. Anything else, arrays too, is replaced whole. */
export function merge(into, changes) {
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split(".");
    const last = keys.pop();
    const parent = keys.reduce((object, key) => (object[key] ??= {}), into);
    parent[last] = isPlain(value) ? merge(isPlain(parent[last]) ? parent[last] : {}, value) : value;
  }
  return into;
}

/** Returns those of some changes that are not in the source already. */
export function diff(source, changes) {
  const differing = {};
  for (const [key, value] of Object.entries(changes)) {
    if (isPlain(value) && isPlain(source[key])) {
      const inner = diff(source[key], value);
      if (Object.keys(inner).length) differing[key] = inner;
    } else if (JSON.stringify(value) !== JSON.stringify(source[key])) differing[key] = value;
  }
  return differing;
}

export class Collection extends Map {
  constructor(documents = []) {
    super(documents.map((document) => [document.id, document]));
  }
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
for (const method of ["find", "filter", "map", "some"]) {
  Collection.prototype[method] = function (test) {
    return this.contents[method](test);
  };
}
