// A proof that agrees with itself could still be of another game. This holds it to what a viewer saw.
import { Mismatch } from "./verify.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Seen } from "../lib/seen.js" */
/** @typedef {Schemas["SessionRound"] | Schemas["PotRound"] | Schemas["TournamentRound"]} Round */

/**
 * Returns how many rolls' numbers it could compare, or throws a Mismatch.
 * @param {Schemas["Proof"]} proof
 * @param {{ game: Schemas["Game"], rounds: Round[], seen?: Seen }} witness
 */
export function compare(proof, { game: { id, fairness }, rounds, seen }) {
  if (proof.game_id !== id || proof.commitment !== fairness?.commitment) throw new Mismatch("other_game");
  if (seen && seen.commitment !== proof.commitment) throw new Mismatch("swapped");
  const cuts = proof.steps.flatMap(({ cut }) => cut?.words ?? []);
  const lost = seen?.cuts.find(({ words }) => !cuts.includes(words));
  if (lost) throw new Mismatch("lost_cut", {}, { listed: lost.words });
  if (cuts.length !== fairness.cuts || proof.steps.filter(({ reroll }) => reroll).length !== fairness.rerolls)
    throw new Mismatch("counts");

  const stands = standing(proof);
  let compared = 0;
  for (const round of rounds) {
    for (const { seat, purpose, source, numbers } of rollsOf(round)) {
      const listed = stands.get(`${round.number} ${seat} ${purpose}`);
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
function standing({ steps }) {
  const undone = new Set(steps.map(({ undoes }) => undoes));
  /** @type {Map<string, { seq: number, source: string, numbers: (number | string)[] }>} */
  const stands = new Map();
  for (const { seq, rolls = [] } of steps.filter(({ seq }) => !undone.has(seq))) {
    for (const { round, seat, purpose, source, roll, dropped = [], faces } of rolls) {
      const key = `${round} ${seat} ${faces ? "check" : purpose}`;
      const earlier = stands.get(key);
      const numbers = faces?.map((face) => `${purpose} ${face}`) ?? (roll ? [roll, ...dropped] : []);
      stands.set(key, { seq, source, numbers: earlier?.seq === seq ? [...earlier.numbers, ...numbers] : numbers });
    }
  }
  return stands;
}

/**
 * A round's rolls. Those that are secret from the viewer have no numbers.
 * @param {Round} round
 * @returns {{ seat: number, purpose: string, source: string, numbers: (number | string)[] }[]}
 */
function rollsOf(round) {
  if ("seats" in round)
    return round.seats.map(({ seat, source, faces = [] }) => ({
      seat,
      purpose: "check",
      source,
      numbers: faces.map(({ die, face }) => `${die} ${face}`),
    }));
  const hands = "tables" in round ? round.tables.flatMap(({ rolls }) => rolls) : [{ ...round, seat: 1 }];
  return hands.flatMap((hand) =>
    /** @type {const} */ (["luck", "gambling"]).flatMap((purpose) => {
      const made = hand[purpose];
      return made
        ? {
            seat: hand.seat,
            purpose,
            source: made.source,
            numbers: made.roll ? [made.roll, ...(made.dropped ?? [])] : [],
          }
        : [];
    }),
  );
}
