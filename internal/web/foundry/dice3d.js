// Shows the server's dice with Dice So Nice. Each user gets them with their own token, so a hidden roll is never drawn.
import { kindOf, roundsOf } from "../static/tabletop/turns.js";
import { currentSystem } from "./systems/index.js";

/** @import { Schemas } from "../static/croupier.js" */
/** @import { Table } from "./settings.js" */

const MAX_DICE = 20;

/** Dice So Nice has these only where the game system has registered them. @type {Record<string, string>} */
const NARRATIVE = { ability: "da", proficiency: "dp", boost: "db", difficulty: "di", challenge: "dc", setback: "ds" };

/**
 * @param {string} type
 * @param {number} result
 * @param {number} [resultLabel]
 */
const die = (type, result, resultLabel = result) => ({ type, result, resultLabel, vectors: [], options: {} });

/**
 * The dice that the server threw for a roll, as far as this user may see them.
 * @param {Partial<Pick<Schemas["Roll"], "source" | "roll" | "dropped" | "faces">>} [roll]
 */
function serverDiceOf({ source, roll, dropped = [], faces } = {}) {
  if (faces) {
    const drawable = faces.filter((face) => !NARRATIVE[face.die] || currentSystem().dice === "narrative");
    return drawable.map((face) => die(NARRATIVE[face.die] ?? face.die, face.face));
  }
  if (source !== "server" || !roll) return [];
  // A d100 is two dice, which both show 0 for 100, and a tens die for each that was dropped.
  const tens = [roll, ...dropped].map((n) => Math.floor(n / 10) % 10);
  return [...tens.map((n) => die("d100", n, n * 10)), die("d10", roll % 10)];
}

/** @param {Schemas["SessionRound"] | Schemas["PotRound"] | Schemas["TournamentRound"]} round */
function rollsOf(round) {
  if ("seats" in round) return round.seats.map((seat) => seat.check ?? { faces: seat.faces });
  if ("tables" in round)
    return round.tables.flatMap((table) => table.rolls).flatMap(({ luck, gambling }) => [luck, gambling]);
  return round.checks ?? [round.luck, round.gambling];
}

/**
 * @param {Table} table
 * @param {Schemas["Event"]} event
 */
export async function showDice({ api }, event) {
  const { rounds, undoes, game_id: id } = event;
  if (!rounds || undoes || !id || !game.modules.get("dice-so-nice")?.active) return;
  const played =
    roundsOf(event) ?? (await api.list(`/v1/${kindOf(id)}/{id}/rounds`, { id, after: rounds.last - 1 }, 1));
  const round = played.at(-1);
  const dice = round ? rollsOf(round).flatMap(serverDiceOf).slice(0, MAX_DICE) : [];
  if (dice.length) /** @type {any} */ (game).dice3d?.show({ throws: [{ dice }] }, game.user, false);
}
