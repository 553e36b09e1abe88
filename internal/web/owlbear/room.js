// What the popover and the background page share. Everyone in a room can read its metadata
// and its broadcasts, so the token passes only between this browser's own two pages.
import OBR from "./vendored/sdk.js";

/** The key, in the room's metadata, of an invitation's code. That only lets someone ask to join. */
export const INVITATION = "app.croupier/invitation";

export const ready = new Promise((resolve) => OBR.onReady(() => resolve(undefined)));

/** Milliseconds to wait for the other page to say what token it has. */
const PATIENCE = 500;

/**
 * Keeps this player's token for this room: in storage, or where that is blocked, for as long as either page lives.
 * @param {(token: string) => void} onChange Called with the token at first, and whenever it changes.
 * @returns {Promise<(token: string) => void>} What changes it, in both pages.
 */
export async function keepToken(onChange) {
  const key = `croupier.owlbear ${OBR.room.id} ${OBR.player.id}`;
  const other = new BroadcastChannel(key);
  /** @type {string | undefined} */
  let token;

  /** @param {string} next */
  function take(next) {
    if (next !== token) onChange((token = next));
  }

  other.onmessage = ({ data }) => (data === null ? token && other.postMessage(token) : take(data));
  try {
    take(localStorage.getItem(key) ?? "");
  } catch {
    other.postMessage(null);
    setTimeout(() => take(token ?? ""), PATIENCE);
  }
  return (next) => {
    try {
      if (next) localStorage.setItem(key, next);
      else localStorage.removeItem(key);
    } catch {
      // The other page has it instead.
    }
    other.postMessage(next);
    take(next);
  };
}

/**
 * Returns the function that words messages in a campaign's language.
 * @param {string} [locale]
 * @returns {Promise<(key: string, args?: Record<string, string>) => string>}
 */
export async function wordsFor(locale = "en") {
  const messages = await (await fetch(`lang/${locale.split("-")[0]}.json`)).json();
  return (key, args = {}) =>
    messages[key].replace(/\{(\w+)\}/g, (/** @type {string} */ _, /** @type {string} */ name) => args[name]);
}
