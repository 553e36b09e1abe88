// The one list of the kinds of game. Nothing else outside a game's folder knows a game by name.
import { declareMoneyFields } from "../language/errors.js";
import { POT } from "./pot/kind.js";
import { SESSION } from "./session/kind.js";
import { TOURNAMENT } from "./tournament/kind.js";

/** @import { Kind } from "./kind.js" */

/** In the order in which the home page offers them. @type {Kind[]} */
export const KINDS = [SESSION, POT, TOURNAMENT];

for (const kind of KINDS) declareMoneyFields(kind.moneyFields);

/**
 * Returns undefined for a kind that this screen does not know.
 * @param {string} name
 */
export const kindNamed = (name) => KINDS.find((kind) => kind.name === name);

/**
 * Returns undefined for a kind that this screen does not know.
 * @param {string} gameId
 */
export const kindOfId = (gameId) => KINDS.find((kind) => gameId.startsWith(kind.idPrefix));
