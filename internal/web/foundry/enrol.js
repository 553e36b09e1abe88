// Gives an actor its character: a new one, or one that the campaign already has.
import { nameOf, sync } from "./actors.js";
import { writeCash } from "./cash.js";
import { ask, checkbox, element } from "./elements.js";
import { linkOf, uuidOf } from "./link.js";
import { ID, notify, refused, t } from "./settings.js";
import { walletOf } from "./sheets.js";
import { currentSystem } from "./systems/index.js";
import { sameName } from "./systems/skills.js";
import { heldIn } from "./purses.js";
import { OWN_WRITE, paidInto } from "./tallies.js";

/** @import { Table } from "./settings.js" */

/** @param {Actor} actor */
const kindOfActor = (actor) => (actor.hasPlayerOwner ? "pc" : "npc");

/**
 * Returns the id of an actor's character, or undefined if the game master has thought better of it.
 * @param {Table} table
 * @param {Actor} actor
 */
export async function enrol(table, actor) {
  if (!linkOf(table, actor)) {
    const { api } = table;
    const find = async () => (await api.list("/v1/characters", { external_id: uuidOf(actor) })).at(0)?.id;
    const known = await find();
    const choice = known ? { id: known, keepPurse: false } : await chooseCharacter(table, actor);
    if (!choice) return undefined;
    if (!choice.id) await createCharacter(table, actor);
    else if (!known) await api.patch("/v1/characters/{id}", { id: choice.id, body: { external_id: uuidOf(actor) } });
    await link(table, actor, choice.id || ((await find()) ?? ""), choice.keepPurse);
  }
  await sync(table, actor);
  return linkOf(table, actor)?.character;
}

/**
 * Asks whether an actor is one of the campaign's characters that have no actor here. An id of "" stands for a new one.
 * @param {Table} table
 * @param {Actor} actor
 */
async function chooseCharacter({ api, campaign }, actor) {
  const name = nameOf(actor);
  const free = (await api.list("/v1/characters")).filter((character) => {
    const { external_id: uuid, kind } = character;
    const unclaimed = !uuid || (uuid.startsWith("Actor.") && !foundry.utils.fromUuidSync(uuid));
    return unclaimed && (kind === kindOfActor(actor) || sameName(character.name, name));
  });
  if (!free.length) return { id: "", keepPurse: false };

  const { symbol = "", name: unit, denominations } = campaign.currency;
  const namesake = free.find((character) => sameName(character.name, name));
  const options = free.map((character) => {
    const purse = writeCash(character.balance ?? 0, symbol ? `${symbol}0` : denominations ? "" : `0 ${unit}`, campaign);
    return element(
      "option",
      { value: character.id, defaultSelected: character === namesake },
      `${character.name} (${purse})`,
    );
  });
  const picker = element("select", { name: "id" }, element("option", { value: "" }, t("link.new")), ...options);
  const form = await ask(
    [
      element("label", {}, t("link.which", { name }), picker),
      walletOf(actor, campaign) && checkbox("keepPurse", t("link.keep_purse")),
    ],
    { yes: "link.submit" },
  );
  if (!form) return undefined;
  const id = String(form.get("id"));
  return { id, keepPurse: id !== "" && form.has("keepPurse") };
}

/**
 * @param {Table} table
 * @param {Actor} actor
 */
async function createCharacter({ api, campaign }, actor) {
  const name = nameOf(actor);
  const kind = kindOfActor(actor);
  const wallet = walletOf(actor, campaign);
  const start = wallet ? undefined : currentSystem().startingCash?.(actor, campaign);
  // An NPC with no cash on its sheet can still sit down.
  const on_credit = kind === "npc" && (!wallet || heldIn(wallet) === 0);
  const balance = Math.max(0, start?.amount ?? 0);
  await api
    .post("/v1/characters", { body: { name, kind, balance, on_credit, external_id: uuidOf(actor) } })
    .catch((error) => {
      if (!refused(error, "duplicate_external_id")) throw error; // Another tab has made it.
    });
  if (!wallet && kind === "pc") notify(t("actor.no_cash", { name }), "info");
  if (start && start.amount === undefined) notify(t("actor.unclear_start", { name, cash: start.text }));
}

/**
 * @param {Table} table
 * @param {Actor} actor
 * @param {string} character
 * @param {boolean} keepPurse Whether the sheet takes the purse's amount. Otherwise the purse takes the sheet's.
 */
async function link(table, actor, character, keepPurse) {
  const [last] = await table.api.list("/v1/ledger", { character_id: character, order: "newest" }, 1);
  if (linkOf(table, actor)) return;
  const { seq = 0, balance: purse = 0 } = last ?? {};
  const wallet = walletOf(actor, table.campaign);
  // A token's cash follows its actor's until it has been written once.
  for (const { document, path, content } of actor.isToken ? (wallet?.pockets ?? []) : [])
    await document?.update({ [path]: content }, OWN_WRITE);
  let opening = wallet ? paidInto(actor, wallet) : 0;
  if (wallet && keepPurse) opening += Math.trunc(purse * wallet.scale) - (heldIn(wallet) ?? 0);
  const start = {
    campaign: table.campaign.id,
    uuid: uuidOf(actor),
    character,
    seq,
    purse,
    won: 0,
    since: seq,
    opening,
  };
  // Without `diff: false`, a token would go on inheriting the fields that match its actor's link.
  await actor.update({ flags: { [ID]: { link: { ...start, wallet: wallet?.name ?? "" } } } }, { diff: false });
}
