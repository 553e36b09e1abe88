// The screen in another page's frame, at /embed, and what it tells that page. It listens to no messages.

const root = document.documentElement;

export const EMBEDDED = root.classList.contains("embed");

if (EMBEDDED) root.dataset.theme = new URLSearchParams(location.search).get("theme") ?? "";

/** @param {string} path */
export function postViewToParent(path) {
  if (EMBEDDED) parent.postMessage({ croupier: "view", path }, "*");
}

/**
 * Any site may frame the screen, so only a page that this server serves hears of a token.
 * @param {string} token
 */
export function postTokenToParent(token) {
  if (EMBEDDED) parent.postMessage({ croupier: "token", token }, location.origin);
}
