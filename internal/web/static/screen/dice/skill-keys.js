// Skills by key. A key is a field of `skills`, such as "luck", or names one bonus, as "bonuses/insight" does.
import { BONUS_PREFIX } from "./bonuses.js";

/** @import { Schemas } from "../../croupier.js" */

/**
 * @param {Schemas["Skills"] | Schemas["NewSkills"]} [skills]
 * @returns {Map<string, unknown>}
 */
export function skillsByKey({ bonuses, ...others } = {}) {
  const named = Object.entries(bonuses ?? {}).map(([name, bonus]) => [BONUS_PREFIX + name, bonus]);
  const all = /** @type {[string, unknown][]} */ ([...Object.entries(others), ...named]);
  return new Map(all.filter(([, skill]) => skill !== null && skill !== undefined));
}

/**
 * The inverse of skillsByKey.
 * @param {Iterable<[string, unknown]>} entries
 * @returns {Schemas["Skills"]}
 */
export function skillsFrom(entries) {
  const all = [...entries];
  const isBonus = (/** @type {[string, unknown]} */ [key]) => key.startsWith(BONUS_PREFIX);
  const bonuses = all.filter(isBonus).map(([key, bonus]) => [key.slice(BONUS_PREFIX.length), bonus]);
  const others = Object.fromEntries(all.filter((entry) => !isBonus(entry)));
  return bonuses.length > 0 ? { ...others, bonuses: Object.fromEntries(bonuses) } : others;
}

/**
 * The skills that a new seat will have: its character's, under those that it is given.
 * @param {Schemas["Character"]} [character]
 * @param {Schemas["NewSeat"]} [seat]
 */
export const seatSkills = (character, seat) =>
  skillsFrom([...skillsByKey(character?.skills), ...skillsByKey(seat?.skills)]);

/**
 * The server merges skills, so a change must name those whose fields were emptied.
 * @template {{ skills?: Schemas["Skills"] }} Body
 * @param {Body} body
 * @param {Schemas["Skills"] | undefined} before
 * @param {string[]} [shown] The keys that the form has fields for, unless it has one for every skill.
 */
export function withRemovals(body, before, shown) {
  const had = skillsByKey(before);
  const given = skillsByKey(body.skills);
  const emptied = (shown ?? [...had.keys()]).filter((key) => had.has(key) && !given.has(key));
  if (emptied.length === 0) return body;
  const remove_skills = [...new Set(emptied.map((key) => key.split("/")[0]))];
  if (!remove_skills.includes("bonuses")) return { ...body, remove_skills };
  // Bonuses can only be removed all at once, so those that stay are given again.
  const staying = [...had].filter(([key]) => key.startsWith(BONUS_PREFIX) && !emptied.includes(key));
  return { ...body, remove_skills, skills: skillsFrom([...staying, ...given]) };
}
