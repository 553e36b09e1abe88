// The skill that a new seat starts on with narrative dice. Left alone, the server would take the first that the seat has.
import { Problem } from "../../croupier.js";
import { readCheckOdds } from "./narrative-odds.js";
import { diceOf } from "./rolls.js";
import { seatSkills } from "./skill-keys.js";

/** @import { Croupier, Schemas } from "../../croupier.js" */
/** @import { Skill } from "./narrative-skills.js" */
/** @import { RuledGame } from "./rolls.js" */

/** Cheating is for a player to choose, however good they are at it. */
const HONEST_SKILLS = /** @type {const} */ (["cool", "deception"]);

/**
 * Returns a new seat with the honest skill that is likeliest to pass, unless it names a skill or has no choice.
 * @template {Schemas["NewSeat"]} Seat
 * @param {Croupier} api
 * @param {RuledGame} game
 * @param {Seat} seat
 * @param {Schemas["Character"][]} characters
 * @returns {Promise<Seat>}
 */
export async function withBestSkill(api, game, seat, characters) {
  if (seat.skill || !diceOf(game).symbols) return seat;
  const character = characters.find(({ id }) => id === seat.character_id);
  const skills = seatSkills(character, seat);
  const choices = HONEST_SKILLS.filter((skill) => skills[skill] && (game.allowed_skills?.includes(skill) ?? true));
  if (choices.length < 2) return seat;

  const gambler = { skills, modifiers: seat.modifiers };
  // A rating that is out of range is left for the request that makes the seat, whose refusal points at its field.
  const passChance = (/** @type {Skill} */ skill) =>
    readCheckOdds(api, game, gambler, skill).then(
      ({ pass }) => pass,
      (error) => (error instanceof Problem && !error.uncertain ? 0 : Promise.reject(error)),
    );
  const chances = await Promise.all(choices.map(passChance));
  return { ...seat, skill: choices[chances.indexOf(Math.max(...chances))] };
}

/**
 * Returns a new game's settings with each seat on its best skill. A preset is saved without them, so that it follows
 * its characters as they learn.
 * @template {RuledGame & { seat?: Schemas["NewSeat"], seats?: Schemas["NewSeat"][] }} Settings
 * @param {Croupier} api
 * @param {Settings} settings
 * @param {Schemas["Character"][]} characters
 * @returns {Promise<Settings>}
 */
export async function withBestSkills(api, settings, characters) {
  const complete = (/** @type {Schemas["NewSeat"]} */ seat) => withBestSkill(api, settings, seat, characters);
  const { seat, seats } = settings;
  return {
    ...settings,
    seat: seat && (await complete(seat)),
    seats: seats && (await Promise.all(seats.map(complete))),
  };
}
