// What the popover and the background page share. Everyone in a room can read its metadata
// and its broadcasts, so the token passes only between this browser's own two pages.
import OBR from "./vendored/sdk.js";

/** The key, in the room's metadata, of an invitation's code. That only lets someone ask to join. */
export const INVITATION = "app.croupier/invitation";

export const ready = new Promise((resolve) => OBR.onReady(() => resolve(undefined)));

/** How long to wait for the other page to say what it has. */
const OTHER_PAGE_TIMEOUT_MS = 500;

/**
 * Posts to the extension's other page, which is a frame beside this one. Only a page of this origin receives it.
 * A BroadcastChannel would not do: Firefox refuses one wherever it blocks storage.
 * @param {{ key: string, value?: string }} message With no value, it asks for the other page's.
 */
function postToOtherPage(message) {
  for (let i = 0; i < parent.length; i++) if (parent[i] !== window) parent[i].postMessage(message, location.origin);
}

/**
 * Keeps some text for this player and room: in storage, or where that is blocked, for as long as either page lives.
 * @param {string} name
 * @param {(value: string) => void} onChange Called with the text at first, and whenever it changes.
 * @returns {(value: string) => void} What changes it, in both pages.
 */
function keepShared(name, onChange) {
  const key = `${name} ${OBR.room.id} ${OBR.player.id}`;
  /** @type {string | undefined} */
  let value;

  /** @param {string} next */
  function take(next) {
    if (next === value) return;
    value = next;
    onChange(next);
  }

  addEventListener("storage", (change) => change.key === key && take(change.newValue ?? ""));
  addEventListener("message", ({ origin, data }) => {
    if (origin !== location.origin || data?.key !== key) return;
    if (data.value !== undefined) take(data.value);
    else if (value) postToOtherPage({ key, value });
  });
  try {
    const stored = localStorage.getItem(key) ?? "";
    queueMicrotask(() => take(stored));
  } catch {
    postToOtherPage({ key });
    setTimeout(() => take(value ?? ""), OTHER_PAGE_TIMEOUT_MS);
  }
  return (next) => {
    try {
      if (next) localStorage.setItem(key, next);
      else localStorage.removeItem(key);
    } catch {
      // The other page has it instead.
    }
    postToOtherPage({ key, value: next });
    take(next);
  };
}

/** @param {(token: string) => void} onChange */
export const keepToken = (onChange) => keepShared("croupier.owlbear", onChange);

/**
 * A request to join. The popover makes it, and the background page waits for the answer, since the popover may be closed.
 * @typedef {import("../tabletop/answer.js").Asked & { check: string, status: string }} Request
 */

/** @param {(request?: Request) => void} onChange */
export function keepRequest(onChange) {
  const set = keepShared("croupier.owlbear.request", (text) => onChange(text ? JSON.parse(text) : undefined));
  return (/** @type {Request | undefined} */ request) => set(request ? JSON.stringify(request) : "");
}

/**
 * Returns the function that formats messages in a language, or in English if Croupier lacks that one.
 * @param {string} [locale]
 * @returns {Promise<(key: string, args?: Record<string, string>) => string>}
 */
export async function loadMessages(locale = "en") {
  const answer = await fetch(`lang/${locale.split("-")[0]}.json`);
  const messages = await (answer.ok ? answer : await fetch("lang/en.json")).json();
  return (key, args = {}) =>
    messages[key].replace(/\{(\w+)\}/g, (/** @type {string} */ _, /** @type {string} */ name) => args[name]);
}
