/**
 * Reads a check's die and its total, which has whatever the system added as it was rolled.
 * @param {any} roll
 * @param {number} [bonusDice]
 * @returns {import("../rolls.js").Rolled}
 */
export function readD20(roll, bonusDice = 0) {
  // The first term is the d20, or the fixed number that Pathfinder's Assurance puts in its place.
  return { roll: roll.terms[0].total, total: roll.total, bonusDice };
}
