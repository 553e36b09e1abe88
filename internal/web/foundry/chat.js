// Posts each round to the chat once, and strikes it out when it is undone.
import { kindOf } from "../static/tabletop/turns.js";
import { ID } from "./settings.js";

/** @import { Schemas } from "../static/croupier.js" */
/** @import { Table } from "./settings.js" */

/**
 * Besides HTML, Foundry makes links and rolls of "@UUID[…]", "[[…]]" and addresses. A word joiner, which is not drawn, stops that.
 * @param {string} text
 */
const asText = (text) => foundry.utils.escapeHTML(text.replace(/[@[&]|:(?=\/)|www(?=\.)/gi, "$&\u2060"));

/**
 * A card's id follows from what it tells, so that two tabs that both post it make one message.
 * @param {string} campaign
 * @param {number} seq
 * @param {number} index
 */
const cardId = (campaign, seq, index) =>
  campaign
    .replace(/[^a-z0-9]/g, "")
    .slice(-6)
    .padStart(6, "0") +
  seq.toString(36).padStart(8, "0") +
  index.toString(36).padStart(2, "0");

/**
 * The summaries that an event's cards have: one for each round, or one for an early ending.
 * @param {Table} table
 * @param {Schemas["Event"]} event
 */
async function summariesOf({ api }, { seq, type, rounds, winners, summary, game_id: id = "" }) {
  if (!rounds) return winners || type.endsWith(".closed") ? [summary] : [];
  if (rounds.first === rounds.last) return [summary];
  const played = await api.list(
    `/v1/${kindOf(id)}/{id}/rounds`,
    { id, after: rounds.first - 1 },
    rounds.last - rounds.first + 1,
  );
  // Once they are undone, these numbers are those of other rounds.
  const undos = await api.list("/v1/events", { game_id: id, after: seq, type: type.replace("played", "undone") });
  return undos.some(({ undoes }) => undoes === seq) ? [summary] : played.map((round) => round.summary);
}

/**
 * @param {Table} table
 * @param {Schemas["Event"]} event
 */
async function post(table, event) {
  const campaign = table.campaign.id;
  for (const [index, summary] of (await summariesOf(table, event)).entries()) {
    const _id = cardId(campaign, event.seq, index);
    if (game.messages.has(_id)) continue;
    await ChatMessage.implementation
      .create(
        {
          _id,
          speaker: { alias: "Croupier" },
          content: `<p class="croupier-card">${asText(summary)}</p>`,
          flags: { croupier: { campaign, seq: event.seq, undone: false } },
        },
        { keepId: true },
      )
      .catch((error) => {
        if (!game.messages.has(_id)) throw error;
      });
  }
}

/**
 * @param {Table} table
 * @param {number} seq
 */
async function strike({ campaign }, seq) {
  for (const message of game.messages.contents) {
    if (
      message.getFlag(ID, "campaign") === campaign.id &&
      message.getFlag(ID, "seq") === seq &&
      !message.getFlag(ID, "undone")
    ) {
      await message.update({ content: `<s>${message.content}</s>`, flags: { croupier: { undone: true } } });
    }
  }
}

/**
 * Posts all that has happened since the last card, whoever posted that and however long ago.
 * @param {Table} table
 */
export async function catchUpChat(table) {
  const posted = () => game.settings.get(ID, "posted").seq ?? 0;
  const events = await table.api.list("/v1/events", { after: posted(), type: "session,pot,tournament" });
  for (const event of events) {
    if (event.undoes) await strike(table, event.undoes);
    else await post(table, event);
  }
  const seq = events.at(-1)?.seq ?? 0;
  if (seq > posted()) await game.settings.set(ID, "posted", { campaign: table.campaign.id, seq });
}
