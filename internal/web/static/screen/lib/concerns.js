// Which events are a reason to read something again.

/** @import { Schemas } from "../../croupier.js" */
/** @import { Kinds } from "./games.js" */

/** For what no event changes, unless it changes the read's inputs. */
export const never = () => false;

/**
 * Whether an event changed a character's sheet or purse: any character's, or that of one of `ids`.
 * @param {Schemas["Event"]} event
 * @param {string[]} [ids]
 */
export const touches = ({ character_id, purses = [] }, ids) =>
  [character_id, ...purses.map((purse) => purse.character_id)].some((id) => id && (!ids || ids.includes(id)));

/**
 * Tells the events that change a game. Any purse may decide who can ante in a pot.
 * @param {Kinds} kinds
 * @param {string} id
 */
export const changes = (kinds, id) => (/** @type {Schemas["Event"]} */ event) =>
  event.game_id === id || (kinds === "pots" && Boolean(event.purses?.length || event.type === "character.updated"));

/**
 * Makes a test for the events in which a game had one of some things happen.
 * @param {...string} verbs
 */
export const happened =
  (...verbs) =>
  (/** @type {Schemas["Event"]} */ { game_id, type }) =>
    Boolean(game_id) && verbs.includes(type.split(".")[1]);

/** Whether a game's line in a list may read otherwise. */
export const relists = happened("created", "updated", "played", "joined", "left", "closed", "undone");
