// Which events are a reason to read something again.
/** @import { Schemas } from "../../croupier.js" */

/** The filter for data that no event changes. */
export const never = () => false;

/**
 * Whether an event changed a character's sheet or purse: any character's, or that of one of `ids`.
 * @param {Schemas["Event"]} event
 * @param {string[]} [ids]
 */
export const affectsCharacter = ({ character_id, purses = [] }, ids) =>
  [character_id, ...purses.map((purse) => purse.character_id)].some((id) => id && (!ids || ids.includes(id)));

/**
 * Makes a test for the events in which a game had one of some things happen.
 * @param {...string} verbs
 */
const isGameEvent =
  (...verbs) =>
  (/** @type {Schemas["Event"]} */ { game_id, type }) =>
    Boolean(game_id) && verbs.includes(type.split(".")[1]);

/** Whether an event may have changed what a list shows of a game. */
export const affectsGameList = isGameEvent(
  "created",
  "updated",
  "played",
  "joined",
  "left",
  "disqualified",
  "closed",
  "undone",
);
