// A proof that agrees with itself could still be of another game. This compares it with what the viewer saw.
import { kindOfId } from "../games/kinds.js";
import { Mismatch, readPurpose } from "./verify.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { ObservedDice } from "../fairness/observed.js" */

/**
 * Returns how many rolls' numbers it could compare, or throws a Mismatch.
 * @param {Schemas["Proof"]} proof
 * @param {{ game: Schemas["Game"], rounds: { number: number }[], seen?: ObservedDice }} witness
 */
export function compare(proof, { game, rounds, seen }) {
  const { id, fairness } = game;
  const kind = kindOfId(id);
  if (!kind || proof.game_id !== id || proof.commitment !== fairness?.commitment) throw new Mismatch("other_game");
  if (seen && seen.commitment !== proof.commitment) throw new Mismatch("swapped");
  const cuts = proof.steps.flatMap(({ cut }) => cut?.words ?? []);
  const lost = seen?.cuts.find(({ words }) => !cuts.includes(words));
  // A restore loses the cuts that were made after its backup. The game then has new dice before its first roll.
  const restoredBeforePlay = proof.steps.find(({ random, rolls }) => random || rolls)?.random;
  if (lost && !restoredBeforePlay) throw new Mismatch("lost_cut", {}, { listed: lost.words });
  if (cuts.length !== fairness.cuts || proof.steps.filter(({ reroll }) => reroll).length !== fairness.rerolls)
    throw new Mismatch("counts");

  const effective = effectiveRolls(proof);
  let compared = 0;
  for (const round of rounds) {
    for (const { seat, purpose, source, numbers } of kind.rollsOf(round, game)) {
      const listed = effective.get(`${round.number} ${seat} ${purpose}`);
      const where = { seq: listed?.seq, round: round.number, seat, purpose };
      if (listed?.source !== source) throw new Mismatch("unlisted", where);
      if (source === "table" || numbers.length === 0) continue;
      if (numbers.join() !== listed.numbers.join())
        throw new Mismatch("shown", where, { listed: listed.numbers.join(", "), due: numbers.join(", ") });
      compared++;
    }
  }
  return compared;
}

/**
 * The rolls that were neither undone nor replaced, with the dice of a check together.
 * @param {Schemas["Proof"]} proof
 */
function effectiveRolls({ steps }) {
  const undone = new Set(steps.map(({ undoes }) => undoes));
  /** @type {Map<string, { seq: number, source: string, numbers: (number | string)[] }>} */
  const effective = new Map();
  for (const { seq, rolls = [] } of steps.filter(({ seq }) => !undone.has(seq))) {
    for (const { round, seat, purpose, source, roll, dropped = [], faces } of rolls) {
      const { check, dieName } = readPurpose(purpose);
      const key = `${round} ${seat} ${check}`;
      const earlier = effective.get(key);
      const numbers = faces?.map((face) => `${dieName} ${face}`) ?? (roll ? [roll, ...dropped] : []);
      effective.set(key, { seq, source, numbers: earlier?.seq === seq ? [...earlier.numbers, ...numbers] : numbers });
    }
  }
  return effective;
}
