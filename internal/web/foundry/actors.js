// Keeps a linked actor's character up to date with its sheet.
import { diceOf, kindOf } from "../static/tabletop/turns.js";
import { linkOf } from "./link.js";
import { syncCash, unlink } from "./purses.js";
import { refused } from "./settings.js";
import { skillsOf } from "./sheets.js";
import { currentSystem } from "./systems/index.js";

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
  const character = await table.api.get("/v1/characters/{id}", { id }).catch((error) => {
    if (!refused(error, "not_found")) throw error;
  });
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
    if (characteristic && (characteristic !== known[skill]?.characteristic || ranks !== known[skill]?.ranks))
      changed[skill] = sheet[skill];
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
 * What the sheet lacks is left as the game master set it. Seats get only what has changed, so they keep their own exceptions.
 * @param {Table} table
 * @param {Actor} actor
 * @param {Schemas["Character"]} character
 */
async function syncSkills({ api, campaign }, actor, { id, name, skills: known = {} }) {
  const addsBonuses = ["d20", "2d6"].includes(diceOf(campaign.ruleset));
  const changed = changedSkills(skillsOf(actor, addsBonuses), known);
  // Seats first: the character is what says that a change has been passed on.
  const games = Object.keys(changed).length ? await api.list("/v1/games", { character_id: id, status: "open" }) : [];
  for (const open of games) {
    const kind = kindOf(open.id);
    const found = await api.get(`/v1/${kind}/{id}`, { id: open.id });
    const seats = "seats" in found ? found.seats : [found.seat];
    const seat = seats.find((seat) => seat.character_id === id && seat.status === "playing");
    if (!seat) continue;
    const body = { skills: withRanks(changed, seat.skills) };
    await api.patch(`/v1/${kind}/{id}/seats/{seat}`, { id: open.id, seat: seat.seat, body });
  }

  const skills = withRanks(changed, known);
  const untrained = currentSystem().untrained?.(actor) ?? {};
  if (untrained.gambling !== undefined && known.gambling === undefined) skills.gambling ??= untrained.gambling;
  if (untrained.bonuses && known.bonuses?.gambling === undefined)
    skills.bonuses = { ...untrained.bonuses, ...skills.bonuses };
  if (Object.keys(skills).length || name !== nameOf(actor))
    await api.patch("/v1/characters/{id}", { id, body: { name: nameOf(actor), skills } });
}
