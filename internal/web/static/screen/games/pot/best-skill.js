// The skill that a new seat starts on. Left alone, the server would take the first that the seat has.
import { Problem } from "../../../croupier.js";
import { readCheckOdds } from "../../dice/narrative-odds.js";
import { seatSkills } from "../../seats/seating.js";

/** @import { Croupier, Schemas } from "../../../croupier.js" */
/** @import { Rules, Skill } from "../../dice/narrative-odds.js" */

/** Cheating is for a player to choose, however good they are at it. */
const HONEST_SKILLS = /** @type {const} */ (["cool", "deception"]);

/**
 * Returns a new seat with the honest skill that is likeliest to pass, unless it names a skill or has no choice.
 * @param {Croupier} api
 * @param {Rules & { allowed_skills?: Schemas["PotSkill"][] }} pot
 * @param {Schemas["NewPotSeat"]} seat
 * @param {Schemas["Character"][]} characters
 * @returns {Promise<Schemas["NewPotSeat"]>}
 */
export async function withBestSkill(api, pot, seat, characters) {
  const character = characters.find(({ id }) => id === seat.character_id);
  const skills = seatSkills(character, seat);
  const choices = HONEST_SKILLS.filter((skill) => skills[skill] && (pot.allowed_skills?.includes(skill) ?? true));
  if (seat.skill || choices.length < 2) return seat;

  const gambler = { skills, modifiers: seat.modifiers };
  // A rating that is out of range is left for the request that makes the seat, whose refusal points at its field.
  const passChance = (/** @type {Skill} */ skill) =>
    readCheckOdds(api, pot, gambler, skill).then(
      ({ pass }) => pass,
      (error) => (error instanceof Problem && !error.uncertain ? 0 : Promise.reject(error)),
    );
  const chances = await Promise.all(choices.map(passChance));
  return { ...seat, skill: choices[chances.indexOf(Math.max(...chances))] };
}

/**
 * Wraps a client so that each pot that it creates has its seats on their best skills. A preset is saved without
 * them, so that it follows its characters as they learn.
 * @param {Croupier} api
 * @param {Schemas["Character"][]} characters
 * @returns {Croupier}
 */
export function seatingOnBestSkills(api, characters) {
  /** @type {(route: any, args: any) => Promise<unknown>} */
  async function post(route, args) {
    if (route !== "/v1/pots") return api.post(route, args);
    /** @type {Schemas["NewPot"]} */
    const pot = args.body;
    const seats = await Promise.all(pot.seats.map((seat) => withBestSkill(api, pot, seat, characters)));
    return api.post("/v1/pots", { body: { ...pot, seats } });
  }
  return Object.assign(Object.create(api), { post });
}
