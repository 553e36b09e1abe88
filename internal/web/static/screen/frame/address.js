// Links, and what the address asks for. A secret goes in the fragment, which browsers do not send, so it reaches no log.

/**
 * @param {string} token
 * @param {string} [address] Where players reach the server, if that is not where this page is.
 */
export const linkFor = (token, address) => `${new URL(".", address || location.href)}#token=${token}`;

/** @param {string} link */
export const tokenIn = (link) => link.match(/[#&]token=([\w-]+)/)?.[1];

/**
 * An invitation's code, from its link or as someone typed it.
 * @param {string} text
 */
export const codeIn = (text) =>
  text
    .normalize("NFKC")
    .replace(/^.*join=(\w*).*$/, "$1")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase();

/**
 * Whether only this computer can reach an address.
 * @param {string} url
 */
export const isLoopback = (url) => /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(url).hostname);

/** @typedef {{ path: string, link?: string, join?: string, setup?: string, hostCode?: string }} Address */

/**
 * Reads `#/pots/ID`, `#token=T&view=pots/ID`, `#join=CODE`, `#setup=T` or `#host=CODE`.
 * @returns {Address}
 */
export function readAddress() {
  const { hash } = location;
  if (hash.startsWith("#/")) return { path: hash.slice(2) };
  const { view = "", join = "", setup, host } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  return { path: view, link: tokenIn(hash), join: codeIn(join), setup, hostCode: host };
}

/** What a header can carry. */
export const TOKEN = /^[!-~]+$/;
