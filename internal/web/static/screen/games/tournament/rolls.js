// The two rolls of a tournament's round. Where there is no Luck score, they are called a check and a tie-break.
import { tUnder } from "../../dice/rulesets.js";

/** @import { RuledGame } from "../../dice/rolls.js" */

export const LUCK_AND_GAMBLING = /** @type {const} */ (["luck", "gambling"]);

/**
 * @param {RuledGame} tournament
 * @param {string} skill
 */
export const rollName = ({ ruleset }, skill) => tUnder(ruleset, `screen.tournament.roll.${skill}`);

/** @param {RuledGame} tournament */
export const rollsIn = (tournament) =>
  LUCK_AND_GAMBLING.map((skill) => ({ skill, label: rollName(tournament, skill) }));
