// What this browser saw of each game's dice, so that the game's proof can be compared with it later.
import { browserStorage, KEY_PREFIX } from "../data/storage.js";

/**
 * `early` is whether the commitment was seen before the first roll. A cut is `by` the id of a token.
 * @typedef {{ commitment: string, early: boolean, cuts: { by?: string, words: string }[] }} ObservedDice
 */

const KEY = `${KEY_PREFIX}dice`;
/** Older games are forgotten, so that years of play never fill the storage. */
const MAX_GAMES = 500;

/** @returns {Record<string, ObservedDice>} */
const all = () => JSON.parse(browserStorage[KEY] ?? "{}");

/**
 * @param {string} game With its campaign's id, since an imported copy keeps the game's.
 * @returns {ObservedDice | undefined}
 */
export const observedDice = (game) => all()[game];

/**
 * @param {string} game
 * @param {ObservedDice} seen
 */
export function saveObservedDice(game, seen) {
  browserStorage[KEY] = JSON.stringify(
    Object.fromEntries(Object.entries({ ...all(), [game]: seen }).slice(-MAX_GAMES)),
  );
}
