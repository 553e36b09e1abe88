// Keeps actors and their characters in step. Any number of game masters' tabs may run all of this at once.
import { kindOf } from "../static/tabletop/turns.js";
import { readCash, readSystemsFigure, writeCash } from "./cash.js";
import { advance, FROM_SHEET, recount } from "./link.js";
import { ID, notify, refused, t } from "./settings.js";
import { cashPathOf, sheetOf, skillsOf } from "./sheets.js";

/** @import { Schemas } from "../static/croupier.js" */
/** @import { Table } from "./settings.js" */

/**
 * An actor's link to its character: the last ledger line that the sheet has, and the purse after it.
 * A copy of an actor has the original's flags, and is not linked.
 * @param {Table} table
 * @param {Actor} actor
 */
export function linkOf({ campaign }, actor) {
  const link = actor.getFlag(ID, "link");
  return link?.campaign === campaign.id && link.uuid === actor.uuid ? link : undefined;
}

/**
 * Returns the id of an actor's character, which is made if there is none.
 * @param {Table} table
 * @param {Actor} actor
 */
export async function enrol(table, actor) {
  const { api, campaign } = table;
  if (!linkOf(table, actor)) {
    const figure = cashPathOf(actor) ? undefined : sheetOf().startingCash?.(actor);
    const startingCash = readSystemsFigure(figure, campaign);
    const balance = Math.max(0, startingCash ?? 0);
    const kind = actor.hasPlayerOwner ? "pc" : "npc";
    // An NPC with no cash on its sheet can still sit down.
    const on_credit = kind === "npc" && !cashPathOf(actor);
    await api
      .post("/v1/characters", { body: { name: nameOf(actor), kind, balance, on_credit, external_id: actor.uuid } })
      .catch((error) => {
        if (!refused(error, "duplicate_external_id")) throw error;
      });
    const [{ id }] = await api.list("/v1/characters", { external_id: actor.uuid });
    const [last] = await api.list("/v1/ledger", { character_id: id, order: "newest" }, 1);
    if (!linkOf(table, actor))
      await actor.setFlag(ID, "link", {
        campaign: campaign.id,
        uuid: actor.uuid,
        character: id,
        seq: last?.seq ?? 0,
        purse: last?.balance ?? 0,
        won: 0,
        since: last?.seq ?? 0,
      });
    if (!cashPathOf(actor) && kind === "pc") notify(t("actor.no_cash", { name: actor.name }), "info");
    if (startingCash === undefined) notify(t("actor.unclear_start", { name: actor.name, cash: String(figure) }));
  }
  await sync(table, actor);
  return linkOf(table, actor)?.character ?? "";
}

/** @param {Actor} actor */
const nameOf = (actor) => [...actor.name.trim()].slice(0, 200).join("") || "?";

/**
 * Brings a linked actor's character up to date with its sheet, and its cash with the games.
 * @param {Table} table
 * @param {Actor} actor
 */
export async function sync(table, actor) {
  const id = linkOf(table, actor)?.character;
  if (!id) return;
  const character = await table.api.get("/v1/characters/{id}", { id }).catch((error) => {
    if (!refused(error, "not_found")) throw error;
  });
  if (!character) return unlink(table, actor, id);
  await syncSkills(table, actor, character);
  await syncCash(table, actor);
}

/**
 * Takes back the winnings of a character that a restore has lost. The actor gets a new one when it is next seated.
 * @param {Table} table
 * @param {Actor} actor
 * @param {string} id
 */
async function unlink(table, actor, id) {
  const link = linkOf(table, actor);
  if (link?.character !== id) return;
  const path = cashPathOf(actor);
  const cash = path && foundry.utils.getProperty(actor, path);
  const onSheet = readCash(cash, table.campaign);
  const changes =
    path && link.won && onSheet !== undefined ? { [path]: writeCash(onSheet - link.won, cash, table.campaign) } : {};
  await actor.update({ ...changes, flags: { croupier: { link: { ...link, campaign: "" } } } }, { diff: false });
}

/**
 * What the sheet lacks is left as the game master set it. Seats get only what has changed, so they keep their own exceptions.
 * @param {Table} table
 * @param {Actor} actor
 * @param {Schemas["Character"]} character
 */
async function syncSkills({ api }, actor, { id, name, skills: known = {} }) {
  const differs = (/** @type {[string, unknown]} */ [skill, value]) =>
    value !== undefined &&
    JSON.stringify(value) !== JSON.stringify(known[/** @type {keyof Schemas["Skills"]} */ (skill)]);
  const skills = Object.fromEntries(Object.entries(skillsOf(actor)).filter(differs));
  const changed = Object.keys(skills).length > 0;
  // Seats first: the character is what says that a change has been passed on.
  const games = changed ? await api.list("/v1/games", { character_id: id, status: "open" }) : [];
  for (const open of games) {
    const kind = kindOf(open.id);
    const found = await api.get(`/v1/${kind}/{id}`, { id: open.id });
    const seat = ("seats" in found ? found.seats : [found.seat]).find(
      (seat) => seat.character_id === id && seat.status === "playing",
    );
    if (seat) await api.patch(`/v1/${kind}/{id}/seats/{seat}`, { id: open.id, seat: seat.seat, body: { skills } });
  }
  if (changed || name !== nameOf(actor))
    await api.patch("/v1/characters/{id}", { id, body: { name: nameOf(actor), skills } });
}

/** The cash that each actor was last warned about. @type {Map<string, unknown>} */
const warned = new Map();

/** The `seq` of the newest ledger line that this tab has seen on each character's sheet. @type {Map<string, number>} */
const newestLine = new Map();

/**
 * Whether a slower tab has just overwritten an actor's cash with an older amount.
 * @param {{ character: string, seq: number }} link
 */
export function wentBack({ character, seq }) {
  const newest = newestLine.get(character) ?? 0;
  newestLine.set(character, Math.max(newest, seq));
  return seq < newest;
}

/**
 * The lowest that a character's purse may go.
 * @param {Table} table
 * @param {string} id
 */
async function lowestBalance({ api }, id) {
  const { on_credit, credit_limit = Infinity } = await api.get("/v1/characters/{id}", { id });
  return on_credit ? -credit_limit : 0;
}

/**
 * The sheet takes the ledger's new lines, and then the purse takes whatever else has changed on the sheet.
 * Cash and link are written together, as values and not as differences, so writing them twice does no harm.
 * @param {Table} table
 * @param {Actor} actor
 */
export async function syncCash(table, actor) {
  const id = linkOf(table, actor)?.character;
  if (!id || !cashPathOf(actor)) return;
  for (let tries = 0; tries < 5; tries++) {
    const last = linkOf(table, actor)?.seq ?? 0;
    // The sheet's last line is read again, since it is missing if the server has been restored from before it.
    const recent = await table.api.list("/v1/ledger", { character_id: id, after: Math.max(0, last - 1) });
    const restored = last > 0 && recent[0]?.seq !== last;
    const lines = restored ? await table.api.list("/v1/ledger", { character_id: id }) : recent;
    // Nothing is awaited from here to the update, so a purchase made meanwhile is not overwritten.
    const [path, was] = [cashPathOf(actor), linkOf(table, actor)];
    if (!path || !was || was.seq < last) return;
    const cash = foundry.utils.getProperty(actor, path);
    const onSheet = readCash(cash, table.campaign);
    if (onSheet === undefined) {
      if (warned.get(id) !== cash) notify(t("actor.unclear_cash", { name: actor.name, cash: String(cash) }));
      return void warned.set(id, cash);
    }
    if (restored) newestLine.delete(id);
    if (restored && was.seq !== last) continue; // Another tab has dealt with it.
    const link = restored ? recount(was, lines) : advance(was, lines);
    const amount = onSheet + (link.won ?? 0) - (was.won ?? 0);
    if (link !== was) {
      await actor.update(
        { [path]: amount === onSheet ? cash : writeCash(amount, cash, table.campaign), flags: { croupier: { link } } },
        { diff: false },
      );
      if (amount === link.purse) return;
      continue;
    }
    const lowest = Math.min(link.purse, amount < 0 ? await lowestBalance(table, id) : 0);
    const difference = Math.max(lowest, amount) - link.purse;
    if (!difference) return;
    // Of two tabs that do this at once, the second is stale.
    await table.api
      .post("/v1/characters/{id}/adjustments", {
        id,
        body: { amount: difference, expected_balance: link.purse, reason: FROM_SHEET },
      })
      .catch((error) => {
        if (!refused(error, "stale")) throw error;
      });
  }
}
