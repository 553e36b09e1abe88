// Genesys.
import { systemSetting } from "../settings.js";
import { fieldWallet } from "../wallets.js";
import { NAMES, narrativeSkills, skillItem } from "./skills.js";

const MAX_GROUP_RANKS = 5;

/**
 * A minion has a rank in each of its skills for every other member of its group.
 * @param {any} actor
 * @param {any} item
 */
const ranksOf = ({ type, system }, item) =>
  type === "minion" ? Math.max(0, Math.min(system.remainingMembers - 1, MAX_GROUP_RANKS)) : item.system.rank;

/**
 * The symbols that were added to a roll, as by a talent. They are on no die, and only the card's HTML keeps them.
 * @param {string} content
 */
function addedSymbols(content) {
  const card = new DOMParser().parseFromString(content, "text/html");
  return [...card.querySelectorAll(".dice-row .dice > .symbol")].map((symbol) => symbol.textContent);
}

/** @type {import("./index.js").System} */
export default {
  campaign() {
    const name = systemSetting("currency").trim().slice(0, 40);
    // "Money" is the setting's default, and no unit.
    return { ruleset: "genesys", currency: name && name !== "Money" ? { name } : undefined };
  },
  skills: (actor) =>
    narrativeSkills((skill, usual) => {
      const item = skillItem(actor, NAMES[skill]);
      return {
        characteristic: actor.system.characteristics?.[item?.system.characteristic ?? usual],
        ranks: item && ranksOf(actor, item),
      };
    }),
  wallet: (actor, money) => (actor.type === "character" ? fieldWallet(actor, "system.currency", money) : undefined),

  dice: "narrative",
  readRoll(message) {
    /** @type {any[]} */
    const dice = message.rolls[0]?.dice.filter((/** @type {any} */ die) => /^[apbics]$/.test(die.denomination)) ?? [];
    if (!dice.length) return undefined;
    const labels = dice.flatMap((die) => die.results.map((/** @type {any} */ result) => die.getResultLabel(result)));
    const letters = [...labels, ...addedSymbols(message.content)].join("");
    const [s, f, advantage, threat, triumph, despair] = [..."sfahtd"].map((letter) => letters.split(letter).length - 1);
    return { result: { success: s + triumph, failure: f + despair, advantage, threat, triumph, despair } };
  },
};
