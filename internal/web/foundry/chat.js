// Posts each round and other news to the chat once, and strikes it out when it is undone.
import { kindOf, roundsOf } from "../static/tabletop/turns.js";
import { ID } from "./settings.js";

/** @import { Schemas } from "../static/croupier.js" */
/** @import { Table } from "./settings.js" */

/** The types of the events that get a card without finishing a round. */
const NEWS = /\.(closed|disqualified)$|^preset\.opened$/;

/** The first words of the types of all the events that may get a card. */
const SUBJECTS = ["session", "pot", "tournament", "preset"];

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
 * The summaries that an event's cards have: one for each round, or one for a piece of news.
 * @param {Table} table
 * @param {Schemas["Event"]} event
 */
async function summariesOf({ api }, event) {
  const { seq, type, rounds, winners, summary, game_id: id = "" } = event;
  if (!rounds) return winners || NEWS.test(type) ? [summary] : [];
  if (rounds.first === rounds.last) return [summary];
  const included = roundsOf(event);
  if (included) return included.map((round) => round.summary);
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
  const cards = game.messages.filter(
    (message) => message.getFlag(ID, "campaign") === campaign.id && message.getFlag(ID, "seq") === seq,
  );
  for (const card of cards) {
    if (card.getFlag(ID, "undone")) continue;
    await card.update({ content: `<s>${card.content}</s>`, flags: { croupier: { undone: true } } });
  }
}

/** The `seq` of the last event that any game master has posted. */
const lastPosted = () => game.settings.get(ID, "posted").seq ?? 0;

/** The events that a game master's browser has yet to post. */
export class ChatQueue {
  /** @type {Schemas["Event"][]} */
  #queued = [];
  /** Whether there may be events since the last card that are not in the queue. The next flush then lists them all. */
  #behind = true;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /** @param {Schemas["Event"]} event */
  add(event) {
    if (SUBJECTS.includes(event.type.split(".")[0])) this.#queued.push(event);
  }

  async flush() {
    const { table } = this;
    const behind = this.#behind;
    const queued = this.#queued.splice(0);
    this.#behind = false;
    try {
      const events = behind
        ? await table.api.list("/v1/events", { after: lastPosted(), type: SUBJECTS.join() })
        : queued.filter(({ seq }) => seq > lastPosted());
      for (const event of events) {
        if (event.undoes) await strike(table, event.undoes);
        else await post(table, event);
      }
      const seq = events.at(-1)?.seq ?? 0;
      if (seq > lastPosted()) await game.settings.set(ID, "posted", { campaign: table.campaign.id, seq });
    } catch (error) {
      this.#behind = true;
      throw error;
    }
  }
}
