/**
 * Reads a check's die and its total, which has whatever the system added as it was rolled.
 * @param {any} roll
 * @param {number} [bonusDice]
 * @returns {import("../rolls.js").Rolled | null}
 */
export function readD20(roll, bonusDice = 0) {
  // An ability such as Assurance takes the die's place.
  const die = roll.dice.find((/** @type {any} */ die) => die.faces === 20);
  return die ? { roll: die.total, total: roll.total, bonusDice } : null;
}
