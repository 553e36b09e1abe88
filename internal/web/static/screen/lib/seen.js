// What this browser saw of each game's dice, to hold the game's proof to it later.
import { browser, OWN } from "./identities.js";

/**
 * `early` is whether the commitment was seen before the first roll. A cut is `by` the id of a token.
 * @typedef {{ commitment: string, early: boolean, cuts: { by?: string, words: string }[] }} Seen
 */

const KEY = `${OWN}dice`;
/** Older games are forgotten, so that years of play never fill the storage. */
const MOST = 500;

/** @returns {Record<string, Seen>} */
const all = () => JSON.parse(browser[KEY] ?? "{}");

/**
 * @param {string} game With its campaign's id, since an imported copy keeps the game's.
 * @returns {Seen | undefined}
 */
export const seenOf = (game) => all()[game];

/**
 * @param {string} game
 * @param {Seen} seen
 */
export function remember(game, seen) {
  browser[KEY] = JSON.stringify(Object.fromEntries(Object.entries({ ...all(), [game]: seen }).slice(-MOST)));
}
