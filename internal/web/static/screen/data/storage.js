// The browser's storage, as far as this page may use it.
import { EMBEDDED } from "../frame/embed.js";

/**
 * Where storage is blocked or full, a plain object stands in until the page is left.
 * @param {() => Storage} getStorage
 * @returns {Record<string, string | undefined>}
 */
export function storageOrMemory(getStorage) {
  try {
    getStorage().setItem("croupier", "");
    getStorage().removeItem("croupier");
    return getStorage();
  } catch {
    return {};
  }
}

export const persistentStorage = storageOrMemory(() => localStorage);

// A page that keeps tokens itself asks its frame not to, so that signing out there is enough. A request to join is still kept.
const hostKeepsTokens = EMBEDDED && new URLSearchParams(location.search).get("remember") === "no";

export const tabStorage = hostKeepsTokens ? {} : storageOrMemory(() => sessionStorage);

export const browserStorage = hostKeepsTokens ? {} : persistentStorage;

/** Any site may frame /embed, so it must not find what the top-level screen keeps. */
export const KEY_PREFIX = EMBEDDED ? "croupier.embed." : "croupier.";
