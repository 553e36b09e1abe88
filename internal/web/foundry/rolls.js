// Reads a roll that a player made with their game system's own dice, from its chat message.
import { gamblingItem } from "./sheets.js";

/** @import { Schemas } from "../static/croupier.js" */
/** @typedef {(message: any, actor: any, need: string) => unknown} Reader */

/**
 * A plain d100, as from "/r 1d100", in any system.
 * @type {Reader}
 */
function plainD100(message) {
  const [roll] = message.rolls;
  return roll?.terms.length === 1 && roll.dice[0]?.faces === 100 && roll.dice[0].results.length === 1
    ? roll.total
    : undefined;
}

/**
 * Each returns the number rolled, null for a card about something else, or undefined for a message that is no card.
 * @type {Record<string, Reader>}
 */
const PERCENTILE = {
  async CoC7(message, actor, need) {
    if (!message.flags.CoC7?.load) return undefined;
    if (message.flags.CoC7.load.as !== "CoC7Check") return null;
    const [check] = await /** @type {any} */ (game).CoC7.messageResults(message);
    const wanted =
      need === "luck"
        ? check.type === "attribute" && check.key === "lck"
        : check.key?.endsWith(`.${gamblingItem(actor)?.id}`);
    // A token's actor has a longer uuid, which ends in that of the actor.
    return wanted && check.isRolled && check.actorUuid.endsWith(actor.uuid) ? check.total : null;
  },
  brp(message, actor, need) {
    const card = message.flags.brp?.chatCard?.[0];
    if (!card) return undefined;
    const wanted =
      need === "luck"
        ? card.rollType === "CH" && card.characteristic === "pow"
        : card.skillId && card.skillId === gamblingItem(actor)?.id;
    return wanted && (card.particType === "token" || card.particId === actor.id) ? card.rollVal : null;
  },
};

/** @type {Record<string, (roll: any) => Schemas["ResultInput"] | undefined>} */
const NARRATIVE = {
  genesys(roll) {
    const dice = roll.dice.filter((/** @type {any} */ die) => /^[apbics]$/.test(die.denomination));
    const faces = dice
      .flatMap((/** @type {any} */ die) => die.results.map((/** @type {any} */ result) => die.getResultLabel(result)))
      .join("");
    const [s, f, advantage, threat, triumph, despair] = [..."sfahtd"].map(
      (letter) => faces.split(letter).length - 1 + (roll.data?.symbols?.[letter] ?? 0),
    );
    return dice.length
      ? { success: s + triumph, failure: f + despair, advantage, threat, triumph, despair }
      : undefined;
  },
  starwarsffg(roll) {
    if (!roll.ffg || !roll.dice.some((/** @type {any} */ die) => die.ffg)) return undefined;
    const { success, failure, advantage, threat, triumph, despair } = roll.ffg;
    return { success, failure, advantage, threat, triumph, despair };
  },
};

/**
 * Returns what a message has for a roll that an actor owes, if anything.
 * @param {ChatMessage} message
 * @param {Actor} actor
 * @param {Schemas["Wait"]["need"]} need
 * @returns {Promise<{ roll?: number, result?: Schemas["ResultInput"] } | undefined>}
 */
export async function readRoll(message, actor, need) {
  if (need === "luck" || need === "gambling") {
    const found = await PERCENTILE[game.system.id]?.(message, actor, need);
    const roll = found === undefined ? plainD100(message, actor, need) : found;
    return typeof roll === "number" && roll >= 1 ? { roll: Math.min(roll, 100) } : undefined;
  }
  const theirs = need === "check" && message.rolls.length > 0 && (message.speaker.actor ?? actor.id) === actor.id;
  const result = theirs ? NARRATIVE[game.system.id]?.(message.rolls[0]) : undefined;
  return result && { result };
}
