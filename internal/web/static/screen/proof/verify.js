// Checks that a proof agrees with itself, by the rules of docs/dice.md.
import { sha256 } from "../vendored/sha256.js";
import { cup, derive, die, shuffled } from "./cup.js";

/** @import { Schemas } from "../../croupier.js" */

/** @typedef {{ seq?: number, stage?: number, round?: number, table?: number, seat?: number, purpose?: string }} Where */

const NARRATIVE_SIDES = new Map(
  Object.entries({ boost: 6, setback: 6, ability: 8, difficulty: 8, proficiency: 12, challenge: 12 }),
);

const PURPOSE = /^[a-z0-9]+( [a-z0-9]+){0,2}$/;

/**
 * Splits a roll's purpose into the check that it belongs to and the die that it names, if it names one.
 * @param {string} purpose
 * @returns {{ check: string, dieName?: string, sides?: number }}
 */
export function readPurpose(purpose) {
  const words = purpose.split(" ");
  const dieName = words[words.length - 1];
  const numbered = /^d([2-9]|[1-9]\d|100)$/.test(dieName);
  const sides = numbered ? Number(dieName.slice(1)) : NARRATIVE_SIDES.get(dieName);
  if (!sides) return { check: purpose };
  // In a pot, where a seat makes one check, the die's name stands alone.
  return { check: words.slice(0, -1).join(" ") || "check", dieName, sides };
}

/** Where a proof fails, and how. */
export class Mismatch extends Error {
  /**
   * @param {string} fault The end of a message's key.
   * @param {Where} [where]
   * @param {{ listed?: string, due?: string }} [values]
   */
  constructor(fault, where = {}, values = {}) {
    super(`${fault} ${JSON.stringify({ ...where, ...values })}`);
    this.fault = fault;
    this.where = where;
    this.values = values;
  }
}

/** @param {Uint8Array} bytes */
const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @type {(a: number, b: number) => number} */
const ascending = (a, b) => a - b;

/** @param {unknown[]} numbers */
const whole = (...numbers) => numbers.every((n) => Number.isSafeInteger(n) && Number(n) >= 0);

/**
 * Returns what a proof holds, or throws a Mismatch.
 * @param {Schemas["Proof"]} proof
 */
export function verify(proof) {
  if (proof.format !== 1) throw new Mismatch("format");
  if (!/^[0-9a-f]{64}$/.test(proof.seed)) throw new Mismatch("commitment");
  /** @type {Uint8Array} */
  let seed = Uint8Array.from(proof.seed.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  if (hex(sha256(seed)) !== proof.commitment) throw new Mismatch("commitment");
  if (!Array.isArray(proof.steps)) throw new Mismatch("no_steps");

  const tally = {
    server: 0,
    table: 0,
    replaced: 0,
    lots: 0,
    undos: 0,
    rerolls: 0,
    cuts: /** @type {Schemas["ProofCut"][]} */ ([]),
  };
  let last = 0;
  for (const { seq, cut, undoes, reroll, seed: listed, rolls = [], lots = [] } of proof.steps) {
    if (!whole(seq, undoes ?? 0, reroll ?? 0, cut?.seat ?? 0) || seq <= last || (undoes ?? 0) >= seq)
      throw new Mismatch("malformed", { seq });
    last = seq;
    if (cut) {
      // Whoever cuts late or twice can choose the dice.
      if (tally.server + tally.table > 0 || tally.cuts.some(({ seat }) => seat === cut.seat))
        throw new Mismatch("late_cut", { seq, seat: cut.seat || undefined });
      seed = derive(seed, 0, cut.seat, `cut ${cut.words}`);
      tally.cuts.push(cut);
    }
    if (undoes) tally.undos++;
    if (reroll) {
      if (cut) throw new Mismatch("malformed", { seq });
      seed = derive(seed, reroll, 0, "reroll");
      tally.rerolls++;
    }
    if (listed !== (cut || reroll ? hex(seed) : undefined))
      throw new Mismatch("new_seed", { seq, seat: cut?.seat || undefined });
    for (const [i, roll] of rolls.entries()) {
      checkRoll(seed, seq, roll);
      // A check is listed by its kinds of dice, and counts once.
      if (i === 0 || !isSameCheck(roll, rolls[i - 1])) tally[roll.source === "table" ? "table" : "server"]++;
      if (roll.replaces) tally.replaced++;
    }
    for (const lot of lots) checkLot(seed, seq, lot);
    tally.lots += lots.length;
  }
  return tally;
}

/** @type {(a: Schemas["ProofRoll"], b: Schemas["ProofRoll"]) => boolean} */
const isSameCheck = (a, b) =>
  Boolean(a.faces && b.faces) &&
  a.round === b.round &&
  a.seat === b.seat &&
  readPurpose(a.purpose).check === readPurpose(b.purpose).check;

/**
 * @param {Uint8Array} seed
 * @param {number} seq
 * @param {Schemas["ProofRoll"]} entry
 */
function checkRoll(seed, seq, { round, seat, purpose, source, roll, bonus_dice = 0, dropped = [], faces = [] }) {
  const where = { seq, round, seat, purpose };
  if (typeof purpose !== "string" || !PURPOSE.test(purpose)) throw new Mismatch("malformed", where);
  const { sides } = readPurpose(purpose);
  const listed = [...(roll === undefined ? [] : [roll]), ...dropped, ...faces];
  if (source === "table" && listed.length === 0 && !sides) return;
  const shaped = sides
    ? faces.length > 0 && faces.length === listed.length
    : faces.length === 0 && dropped.length === Math.abs(bonus_dice);
  if (source !== "server" || !shaped || !whole(round, seat)) throw new Mismatch("malformed", where);

  const numbers = cup(derive(seed, round, seat, purpose));
  let due;
  if (sides) {
    due = faces.map(() => die(numbers, sides));
  } else {
    const first = die(numbers, 100);
    due = [first, ...dropped.map(() => 10 * (die(numbers, 10) - 1) + (first % 10) || 100)].sort(ascending);
    if (bonus_dice < 0) due.reverse();
  }
  if (JSON.stringify(listed) !== JSON.stringify(due))
    throw new Mismatch("roll", where, { listed: listed.join(", "), due: due.join(", ") });
}

/**
 * @param {Uint8Array} seed
 * @param {number} seq
 * @param {Schemas["ProofLot"]} lot
 */
function checkLot(seed, seq, { purpose, round, table, hat, first = [], drawn }) {
  const seating = purpose === "seating";
  const where = seating ? { seq, stage: round, purpose } : { seq, round, table, purpose };
  const shaped = seating
    ? table === 0 && first.length === 0
    : purpose === "draw" && first.every((seat) => hat.includes(seat));
  if (!shaped || !whole(round, table) || hat.some((seat, i) => i > 0 && seat <= hat[i - 1]))
    throw new Mismatch("malformed", where);

  const order = shuffled(cup(derive(seed, round, table, purpose)), hat);
  const left = [...order.filter((seat) => first.includes(seat)), ...order.filter((seat) => !first.includes(seat))];
  const due = drawn.map((group) => left.splice(0, group.length).sort(ascending));
  if (left.length > 0 || JSON.stringify(due) !== JSON.stringify(drawn)) throw new Mismatch("lot", where);
}
