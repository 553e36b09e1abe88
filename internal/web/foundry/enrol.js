// Gives an actor its character: a new one, or one that the campaign already has.
import { ignoring } from "../static/tabletop/refusals.js";
import { nameOf, sync } from "./actors.js";
import { formatAmount } from "./cash.js";
import { ask, checkbox, element } from "./elements.js";
import { actorByUuid, linkOf, NO_WALLET, UNSETTLED, uuidOf } from "./link.js";
import { syncCash } from "./purses.js";
import { ID, notify, t } from "./settings.js";
import { walletOf } from "./sheets.js";
import { currentSystem } from "./systems/index.js";
import { sameName } from "./systems/skills.js";
import { ownWrite, paidInto } from "./tallies.js";
import { heldIn } from "./wallets.js";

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
    const found = await findOrMakeCharacter(table, actor);
    if (!found) return undefined;
    await link(table, actor, found.id, found.keepPurse);
  }
  await sync(table, actor);
  await settle(table, actor);
  return linkOf(table, actor)?.character;
}

/**
 * @param {Table} table
 * @param {Actor} actor
 */
async function findOrMakeCharacter(table, actor) {
  const { api } = table;
  const external_id = uuidOf(actor);
  const [known] = await api.list("/v1/characters", { external_id });
  if (known) return { id: known.id, keepPurse: false };

  const choice = await chooseCharacter(table, actor);
  if (!choice) return undefined;
  if (choice.id) {
    await api.patch("/v1/characters/{id}", { id: choice.id, body: { external_id } });
    return choice;
  }
  await createCharacter(table, actor);
  const [made] = await api.list("/v1/characters", { external_id });
  return { id: made.id, keepPurse: false };
}

/**
 * If an actor's purse and sheet have been kept apart, asks which is right. Closing the dialog leaves them apart.
 * @param {Table} table
 * @param {Actor} actor
 */
async function settle(table, actor) {
  const { api, campaign } = table;
  const stored = linkOf(table, actor);
  if (stored?.wallet !== UNSETTLED) return;
  const { balance = 0 } = await api.get("/v1/characters/{id}", { id: stored.character });
  const wallet = walletOf(actor, campaign);
  const held = wallet && heldIn(wallet);
  if (!wallet || held === undefined) return;

  const onSheet = Math.floor(held / wallet.scale);
  let keepPurse = false;
  if (onSheet !== balance) {
    const amounts = { sheet: formatAmount(onSheet, campaign), purse: formatAmount(balance, campaign) };
    const question = element("p", {}, t("settle.which", { name: nameOf(actor), ...amounts }));
    const keepSheet = await ask([question], { yes: "settle.sheet", no: "settle.purse" });
    if (keepSheet === undefined) return;
    keepPurse = !keepSheet;
  }
  await link(table, actor, stored.character, keepPurse);
  await syncCash(table, actor);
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
    const unclaimed = !uuid || (uuid.startsWith("Actor.") && !actorByUuid(uuid));
    return unclaimed && (kind === kindOfActor(actor) || sameName(character.name, name));
  });
  if (!free.length) return { id: "", keepPurse: false };

  const namesake = free.find((character) => sameName(character.name, name));
  const options = free.map((character) => {
    const label = `${character.name} (${formatAmount(character.balance ?? 0, campaign)})`;
    return element("option", { value: character.id, defaultSelected: character === namesake }, label);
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
    .catch(ignoring("duplicate_external_id")); // Another tab has made it.
  if (!wallet && kind === "pc") notify(t("actor.no_cash", { name }), "info");
  if (start && start.amount === undefined) notify(t("actor.unclear_start", { name, cash: start.text }));
}

/**
 * Links an actor to a character from the ledger's newest line on, so that nothing before that is paid to the sheet.
 * @param {Table} table
 * @param {Actor} actor
 * @param {string} character
 * @param {boolean} keepPurse Whether the sheet takes the purse's amount. Otherwise the purse takes the sheet's.
 */
async function link(table, actor, character, keepPurse) {
  const [last] = await table.api.list("/v1/ledger", { character_id: character, order: "newest" }, 1);
  const stored = linkOf(table, actor);
  if (stored && stored.wallet !== UNSETTLED) return; // Another tab was first.
  const { seq = 0, balance: purse = 0 } = last ?? {};
  const wallet = walletOf(actor, table.campaign);
  if (wallet && actor.isToken) {
    // A token's cash follows its actor's until it has been written once.
    for (const { document, path, content } of wallet.pockets) await document?.update({ [path]: content }, ownWrite());
  }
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
    scale: wallet?.scale ?? 1,
    wallet: wallet?.name ?? NO_WALLET,
  };
  // Without `diff: false`, a token would go on inheriting the fields that match its actor's link.
  await actor.update({ flags: { [ID]: { link: start } } }, { diff: false });
}
