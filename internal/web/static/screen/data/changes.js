// The news that the screen gets without asking: the campaign's events, and the answers to its own actions.
/** @import { Schemas } from "../../croupier.js" */

/** @typedef {Schemas["Game"] & { new_rounds: { number: number }[] }} GameUpdate A game, with the rounds that one call finished. */

/**
 * Events arrive in order. An action's answer can arrive before or after its event, and even after later events.
 * @typedef {object} Change
 * @property {Schemas["Event"]} [event] Missing if the change is the answer to one of this screen's actions.
 * @property {GameUpdate} [game] The game that changed. With an event, it can be later than that event.
 * @property {boolean} [gameFollows] Whether the game comes with a later event that has already arrived.
 */

/** @type {Set<(change: Change) => unknown>} */
const listeners = new Set();

/**
 * Calls a listener at each change, and returns the function that stops it.
 * @param {(change: Change) => unknown} listener
 */
export function onChange(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/**
 * Like onChange, for events alone.
 * @param {(event: Schemas["Event"]) => unknown} listener
 */
export const onEvent = (listener) => onChange(({ event }) => event && listener(event));

/** @param {Change} change */
function emit(change) {
  for (const listener of [...listeners]) listener(change);
}

/**
 * The game is in the field that is named after its kind, which is also how the event's type begins.
 * @param {Record<string, any>} event
 * @returns {GameUpdate | undefined}
 */
const gameOf = (event) => (event.game_id ? event[event.type.split(".")[0]] : undefined);

/** @param {Schemas["Event"][]} events Those that arrived together, of which only a game's last has the game. */
export function emitEvents(events) {
  const lastWithGame = new Map(events.filter(gameOf).map(({ game_id, seq }) => [game_id, seq]));
  for (const event of events) {
    emit({ event, game: gameOf(event), gameFollows: event.seq < (lastWithGame.get(event.game_id) ?? 0) });
  }
}

/**
 * @param {unknown} answer
 * @returns {answer is GameUpdate}
 */
export const isGameUpdate = (answer) => answer instanceof Object && "new_rounds" in answer;

/** @param {GameUpdate} game */
export const emitAnswer = (game) => emit({ game });
