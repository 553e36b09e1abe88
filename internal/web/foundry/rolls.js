// Reads a roll that a player made with Foundry's own dice, from its chat message.
import { actorByUuid } from "./link.js";
import { currentSystem } from "./systems/index.js";

/** @import { Schemas } from "../static/croupier.js" */
/** @import { Dice } from "../static/tabletop/turns.js" */
/** @typedef {{ roll?: number, total?: number, result?: Schemas["ResultInput"], bonusDice?: number }} Rolled */
/**
 * A roll that a game needs. `skill` is "luck", "gambling", or the name of a bonus.
 * @typedef {{ actor: Actor, dice: Dice, skill: string, bonusDice: number }} Wanted
 */

/** How many dice a plain roll has, and how many faces each. */
const SHAPES = { d100: [1, 100], d20: [1, 20], "2d6": [2, 6] };

/**
 * A roll such as "/r 1d100" or "/r 2d6+1", in any system. With nothing added, it is Croupier that adds the bonus.
 * @param {any} roll
 * @param {Dice} dice
 * @returns {Rolled | undefined}
 */
function readPlainRoll(roll, dice) {
  if (dice === "narrative" || roll?.dice.length !== 1 || roll.terms[0] !== roll.dice[0]) return undefined;
  const [count, faces] = SHAPES[dice];
  const [die] = roll.dice;
  /** @type {{ result: number, active: boolean }[]} */
  const results = die.results;
  if (die.faces !== faces || results.filter(({ active }) => active).length !== count) return undefined;
  if (dice === "d100") return roll.terms.length === 1 && results.length === 1 ? { roll: die.total } : undefined;
  const keepsLowest = die.modifiers.some((/** @type {string} */ modifier) => /^(kl|dh|dis)/.test(modifier));
  const bonusDice = (results.length - count) * (keepsLowest ? -1 : 1);
  return { roll: die.total, total: roll.terms.length > 1 ? roll.total : undefined, bonusDice };
}

/**
 * The user's own plain roll counts for whichever actor owes one. A system's card may also be a game master's, as when they have
 * asked for the roll, but it must be about the actor.
 * @param {ChatMessage} message
 * @param {Wanted} wanted
 */
async function readAnyRoll(message, { actor, dice, skill }) {
  const system = currentSystem();
  const isOwn = message.author?.id === game.user.id;
  const card = await system.readRoll?.(message, actor, skill);
  if (card === undefined) return isOwn ? readPlainRoll(message.rolls[0], dice) : undefined;
  if (card === null || system.dice !== dice) return undefined;
  const speaker = system.speakerOf?.(message) ?? message.speaker.actor;
  if (!speaker) return isOwn ? card : undefined;
  const isAboutActor = [actor.id, actor.token?.id].includes(speaker);
  return isAboutActor && (isOwn || message.author?.isGM) ? card : undefined;
}

/**
 * Returns what a message has for a roll that is wanted: nothing, the roll, or "blind" if this user may not see it.
 * @param {ChatMessage} message
 * @param {Wanted} wanted
 * @returns {Promise<Rolled | "blind" | undefined>}
 */
export async function readRoll(message, wanted) {
  const rolled = await readAnyRoll(message, wanted);
  if (!rolled || (wanted.bonusDice !== 0 && rolled.bonusDice !== wanted.bonusDice)) return undefined;
  if (!message.isContentVisible) return message.author?.id === game.user.id ? "blind" : undefined;
  if (rolled.result) return rolled;
  return rolled.roll !== undefined && rolled.roll >= 1 ? { ...rolled, roll: Math.min(rolled.roll, 100) } : undefined;
}

/**
 * Whether this world's system can make a roll, with any bonus or penalty dice, in a way that can be read from the chat.
 * @param {Wanted} wanted
 */
export function canBeRead({ dice, bonusDice }) {
  const system = currentSystem();
  if (dice === "narrative") return system.dice === "narrative";
  return !bonusDice || dice !== "d100" || Boolean(system.showsExtraDice);
}

/**
 * What opens the system's own dialog for a roll, if it has one.
 * @param {Wanted} wanted
 */
export function dialogFor({ actor, dice, skill, bonusDice }) {
  const system = currentSystem();
  return system.dice === dice ? system.rollDialog?.(actor, skill, bonusDice) : undefined;
}

/**
 * A roll as Croupier takes it. A sheet's total lacks the game master's modifier, which Croupier does not add to a total.
 * @param {Rolled | undefined} rolled Without it, the server rolls.
 * @param {number} [modifier]
 */
export function asInput({ roll, total, result } = {}, modifier = 0) {
  return { roll, total: total === undefined ? undefined : total + modifier, result };
}

/**
 * The actor that sits in a seat, if it is one of this world's.
 * @param {{ external_id?: string }} seat
 */
export function actorFor({ external_id: uuid = "" }) {
  return /^(Actor|Scene)\./.test(uuid) ? actorByUuid(uuid) : undefined;
}

/** The ids of the cards that ask for a roll. One that was posted before a turn began may still be rolled during it. */
export function awaitingCards() {
  const { awaitsRoll } = currentSystem();
  return new Set(game.messages.filter((message) => Boolean(awaitsRoll?.(message))).map(({ id }) => id));
}
