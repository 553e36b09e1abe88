// The game systems that the module knows. Foundry's types know nothing of their data, hence `any`.
import brp from "./brp.js";
import CoC7 from "./coc7.js";
import dnd5e from "./dnd5e.js";
import genesys from "./genesys.js";
import pf2e from "./pf2e.js";
import starwarsffg from "./starwarsffg.js";

/** @import { Schemas } from "../../static/croupier.js" */
/** @import { Dice } from "../../static/tabletop/turns.js" */
/** @import { Rolled } from "../rolls.js" */
/** @import { Money, Wallet } from "../wallets.js" */

/**
 * @typedef {object} System
 * @property {() => Partial<Schemas["NewCampaign"]>} [campaign] The ruleset and money of a new campaign.
 * @property {(actor: any) => Record<string, unknown>} [skills] What the sheet has. Values that make no sense are dropped later.
 * @property {(actor: any) => number} [untrainedGambling] For a sheet that lacks the skill.
 * @property {(actor: any, money: Money) => Wallet | undefined} [wallet] None if the sheet shows no cash that can be written.
 * @property {(actor: any, money: Money) => { amount?: number, text: string } | undefined} [startingCash] For a sheet with
 *   no wallet. There is no amount if the text is unclear.
 * @property {Dice} [dice] What the system rolls.
 * @property {(message: any, actor: any, skill: string) => Promise<Rolled | null | undefined> | Rolled | null | undefined} [readRoll]
 *   Gives null for one of the system's cards that is about something else, and undefined for any other message.
 * @property {boolean} [showsExtraDice] Whether readRoll tells of a d100's bonus and penalty dice.
 * @property {(message: any) => string | undefined} [speakerOf] The id of the actor that a card is about, if it may have no speaker.
 * @property {(message: any) => boolean} [awaitsRoll] Whether a card asks for a roll that has not been made yet.
 * @property {(actor: any, skill: string, bonusDice: number) => (() => Promise<unknown>) | undefined} [rollDialog]
 *   Returns what opens the system's own dialog for a roll, if the sheet has that skill.
 */

/** @type {Record<string, System>} */
const SYSTEMS = { brp, CoC7, dnd5e, genesys, pf2e, starwarsffg };

/** @returns {System} */
export const currentSystem = () => SYSTEMS[game.system.id] ?? {};
