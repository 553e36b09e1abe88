// Shows the server's dice with Dice So Nice. Each user gets them with their own token, so a hidden roll is never drawn.
import { kindOf, roundsOf } from "../static/tabletop/turns.js";

/** @import { Schemas } from "../static/croupier.js" */
/** @import { Table } from "./settings.js" */

const MOST_DICE = 20;

/** The narrative systems register these dice. */
const DENOMINATIONS = { ability: "a", proficiency: "p", boost: "b", difficulty: "i", challenge: "c", setback: "s" };

/**
 * @param {string} type
 * @param {number} result
 * @param {number} [resultLabel]
 */
const die = (type, result, resultLabel = result) => ({ type, result, resultLabel, vectors: [], options: {} });

/**
 * A d100 is two dice, which both show 0 for 100, and a tens die for each that was dropped.
 * @param {Schemas["Roll"]} [roll]
 */
function percentile(roll) {
  if (roll?.source !== "server" || !roll.roll) return [];
  const tens = [roll.roll, ...(roll.dropped ?? [])].map((n) => Math.floor(n / 10) % 10);
  return [...tens.map((n) => die("d100", n, n * 10)), die("d10", roll.roll % 10)];
}

/** @param {Schemas["SessionRound"] | Schemas["PotRound"] | Schemas["TournamentRound"]} round */
function diceOf(round) {
  if ("seats" in round) {
    const faces = ["genesys", "starwarsffg"].includes(game.system.id)
      ? round.seats.flatMap((seat) => seat.faces ?? [])
      : [];
    return faces.map((face) => die(`d${DENOMINATIONS[face.die]}`, face.face));
  }
  const hands = "tables" in round ? round.tables.flatMap((table) => table.rolls) : [round];
  return hands.flatMap(({ luck, gambling }) => [...percentile(luck), ...percentile(gambling)]);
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
  const dice = round ? diceOf(round).slice(0, MOST_DICE) : [];
  if (dice.length) /** @type {any} */ (game).dice3d?.show({ throws: [{ dice }] }, game.user, false);
}
