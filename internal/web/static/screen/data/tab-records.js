// Records that a tab keeps through a reload, such as dice that have been typed and not yet sent.
import { KEY_PREFIX, storageOrMemory } from "./storage.js";

const KEY = `${KEY_PREFIX}drafts`;
/** Only this many of the records that were used last are stored, so that a tab that stays open never fills its storage. */
const MAX_RECORDS = 200;

// Each tab has its own, so that two tabs on one game do not type over each other.
const storage = storageOrMemory(() => sessionStorage);
/** @type {Map<string, any>} */
const records = new Map(JSON.parse(storage[KEY] ?? "[]"));

function store() {
  if (records.size > 0) storage[KEY] = JSON.stringify([...records].slice(-MAX_RECORDS));
}

// A phone may discard a hidden page without any further event.
document.addEventListener("visibilitychange", store);
addEventListener("pagehide", store);

/**
 * Returns the record that has a name. The caller changes it in place, and it has to stay plain JSON.
 * @template {object} T
 * @param {string} name
 * @param {T} blank What a new record starts as.
 * @returns {T}
 */
export function tabRecord(name, blank) {
  const record = records.get(name) ?? blank;
  records.delete(name);
  records.set(name, record);
  return record;
}
