// The token is all that the screen keeps. Each tab has its own, so that a game
// master can try a player's link, and the browser remembers one for new tabs.

const KEY = "croupier.token";

/** @param {() => Storage} storage Reaching it throws where the browser blocks storage. */
function slot(storage) {
  /** @param {(storage: Storage) => string | null | void} use */
  const safely = (use) => {
    try {
      return use(storage()) ?? "";
    } catch {
      return "";
    }
  };
  return {
    get: () => safely((s) => s.getItem(KEY)),
    /** @param {string} token */
    set: (token) => safely((s) => (token ? s.setItem(KEY, token) : s.removeItem(KEY))),
  };
}

const tab = slot(() => sessionStorage);
const browser = slot(() => localStorage);

export const savedToken = () => tab.get() || browser.get();

/**
 * A game master's token is shown only once, so a lesser one never replaces it.
 * @param {string} token
 */
export function saveToken(token) {
  tab.set(token);
  if (token.startsWith("gm_") || !browser.get().startsWith("gm_")) browser.set(token);
}

/** @param {string} token */
export function forgetToken(token) {
  for (const place of [tab, browser]) if (place.get() === token) place.set("");
}

/**
 * The token goes in the fragment, which browsers do not send, so it reaches no log.
 * @param {string} token
 */
export const linkFor = (token) => `${location.origin}${location.pathname}#token=${token}`;

/** @param {string} link */
export const tokenIn = (link) => link.match(/#token=([\w-]+)/)?.[1];
