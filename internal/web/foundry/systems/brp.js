// Basic Roleplaying.
import { readCash } from "../cash.js";
import { systemSetting } from "../settings.js";
import { fieldWallet } from "../wallets.js";
import { chosenSkill, NAMES, skillItem } from "./skills.js";

/** @param {any} actor */
const gamblingItem = (actor) => skillItem(actor, [chosenSkill()]) ?? skillItem(actor, NAMES.gambling);

/** @type {import("./index.js").System} */
export default {
  campaign() {
    const name = systemSetting("useWealth") ? "" : systemSetting("wealthLabel").trim().slice(0, 40);
    return { ruleset: "brp", currency: name ? { name } : undefined };
  },
  skills(actor) {
    const skill = gamblingItem(actor)?.system;
    return {
      // POW is 0 until it has been rolled.
      luck: actor.system.stats?.pow?.deriv || undefined,
      gambling: skill && skill.total + (actor.system.skillcategory?.[skill.category] ?? 0),
    };
  },
  // By default a character's sheet shows a level of wealth in place of this field. An NPC's shows neither.
  wallet: (actor, money) =>
    actor.type === "character" && !systemSetting("useWealth")
      ? fieldWallet(actor, "system.wealthValue", money)
      : undefined,
  startingCash: ({ system }, money) => ({
    amount: readCash(system.wealthValue, money),
    text: String(system.wealthValue),
  }),

  dice: "d100",
  readRoll(message, actor, skill) {
    const card = message.flags.brp?.chatCard?.[0];
    if (!card) return undefined;
    const wanted =
      skill === "luck"
        ? card.rollType === "CH" && card.characteristic === "pow"
        : card.skillId && card.skillId === gamblingItem(actor)?.id;
    return wanted ? { roll: card.rollVal } : null;
  },
};
