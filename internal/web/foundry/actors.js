// Keeps a linked actor's character up to date with its sheet.
import { ignoring } from "../static/tabletop/refusals.js";
import { diceOf, kindOf } from "../static/tabletop/turns.js";
import { linkOf } from "./link.js";
import { syncCash, unlink } from "./purses.js";
import { ID } from "./settings.js";
import { skillsOf } from "./sheets.js";
import { currentSystem } from "./systems/index.js";
import { ownWrite } from "./tallies.js";

/** @import { Schemas } from "../static/croupier.js" */
/** @import { Table } from "./settings.js" */
/** @import { SheetSkills } from "./sheets.js" */

const RATED = /** @type {const} */ (["cool", "deception", "skulduggery"]);

/**
 * An unlinked token goes by its own name.
 * @param {Actor} actor
 */
export const nameOf = (actor) => [...(actor.token?.name ?? actor.name).trim()].slice(0, 200).join("") || "?";

/**
 * @param {Table} table
 * @param {Actor} actor
 */
export async function sync(table, actor) {
  const id = linkOf(table, actor)?.character;
  if (!id) return;
  const character = await table.api.get("/v1/characters/{id}", { id }).catch(ignoring("not_found"));
  if (linkOf(table, actor)?.character !== id) return;
  if (!character) return unlink(table, actor);
  await syncSkills(table, actor, character);
  await syncCash(table, actor);
}

/**
 * Those of a sheet's skills that differ from a character's.
 * @param {SheetSkills} sheet
 * @param {Schemas["Skills"]} known
 * @returns {Partial<SheetSkills>}
 */
function changedSkills(sheet, known) {
  /** @type {Partial<SheetSkills>} */
  const changed = {};
  for (const skill of /** @type {const} */ (["luck", "gambling"])) {
    if (sheet[skill] !== undefined && sheet[skill] !== known[skill]) changed[skill] = sheet[skill];
  }
  for (const skill of RATED) {
    const { characteristic, ranks = known[skill]?.ranks } = sheet[skill] ?? {};
    if (characteristic && (characteristic !== known[skill]?.characteristic || ranks !== known[skill]?.ranks)) {
      changed[skill] = sheet[skill];
    }
  }
  const bonuses = Object.entries(sheet.bonuses).filter(([name, bonus]) => bonus !== known.bonuses?.[name]);
  if (bonuses.length) changed.bonuses = Object.fromEntries(bonuses);
  return changed;
}

/**
 * Fills in the ranks that a sheet lacks from those that a character or a seat has.
 * @param {Partial<SheetSkills>} changed
 * @param {Schemas["Skills"]} [known]
 */
function withRanks(changed, known) {
  const skills = { ...changed };
  for (const skill of RATED) {
    const rating = changed[skill];
    if (rating) skills[skill] = { ...rating, ranks: rating.ranks ?? known?.[skill]?.ranks ?? 0 };
  }
  return /** @type {Schemas["Skills"]} */ (skills);
}

/**
 * Gives a character's seats in open games only the skills that have changed, so that they keep their own exceptions.
 * @param {Table} table
 * @param {string} characterId
 * @param {Partial<SheetSkills>} changed
 */
async function updateSeats({ api }, characterId, changed) {
  for (const { id } of await api.list("/v1/games", { character_id: characterId, status: "open" })) {
    const kind = kindOf(id);
    const found = await api.get(`/v1/${kind}/{id}`, { id });
    const seats = "seats" in found ? found.seats : [found.seat];
    const seat = seats.find((seat) => seat.character_id === characterId && seat.status === "playing");
    if (!seat) continue;
    const body = { skills: withRanks(changed, seat.skills) };
    await api.patch(`/v1/${kind}/{id}/seats/{seat}`, { id, seat: seat.seat, body });
  }
}

/**
 * Returns the object that has `gambling` in this world's system: the skills themselves, or their bonuses.
 * @param {{ gambling?: number, bonuses?: Record<string, number> }} skills
 * @returns {{ gambling?: number }}
 */
const numberedSkills = (skills) => (currentSystem().dice === "d20" ? (skills.bonuses ?? {}) : skills);

/**
 * A skill that the sheet lacks is left as the game master typed it. If they typed no Gambling, it is the untrained one.
 * The actor's flag has the last Gambling that came from its sheet, which is how we tell the two apart.
 * @param {Table} table
 * @param {Actor} actor
 * @param {Schemas["Character"]} character
 */
async function syncSkills(table, actor, { id, name, skills: known = {} }) {
  const sheet = skillsOf(actor, ["d20", "2d6"].includes(diceOf(table.campaign.ruleset)));
  const gambling = numberedSkills(sheet).gambling ?? currentSystem().untrainedGambling?.(actor);
  const knownGambling = numberedSkills(known).gambling;
  const lastFromSheet = actor.getFlag(ID, "gambling");
  if (knownGambling !== undefined && knownGambling === lastFromSheet) numberedSkills(sheet).gambling = gambling;

  // Seats come first, since a character that is up to date ends all retries.
  const forSeats = changedSkills(sheet, known);
  if (Object.keys(forSeats).length) await updateSeats(table, id, forSeats);

  // If the character had no Gambling, whatever its seats have was typed, so they were not given this.
  if (knownGambling === undefined && gambling !== undefined) numberedSkills(sheet).gambling = gambling;
  const skills = withRanks(changedSkills(sheet, known), known);
  if (Object.keys(skills).length || name !== nameOf(actor)) {
    await table.api.patch("/v1/characters/{id}", { id, body: { name: nameOf(actor), skills } });
  }
  const isFromSheet = gambling === (numberedSkills(sheet).gambling ?? knownGambling);
  if (isFromSheet && gambling !== undefined && gambling !== lastFromSheet) {
    await actor.update({ flags: { [ID]: { gambling } } }, ownWrite());
  }
}
