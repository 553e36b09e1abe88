// Star Wars FFG.
import { t } from "../settings.js";
import { fieldWallet } from "../wallets.js";
import { narrativeSkills } from "./skills.js";

/** @param {string} word */
const capital = (word) => word[0].toUpperCase() + word.slice(1);

/** @type {import("./index.js").System} */
export default {
  campaign: () => ({ ruleset: "genesys", currency: { name: t("money.credits"), name_one: t("money.credit") } }),
  skills(actor) {
    // Edit mode switches effects off in the editor's browser, and ranks that were bought are effects.
    const { enableEditMode, editModeActor } = actor.flags.starwarsffg?.config ?? {};
    if (enableEditMode && editModeActor === game.user.id) return {};
    return narrativeSkills((skill, usual) => {
      const own = actor.system.skills?.[capital(skill)];
      return {
        characteristic: actor.system.characteristics?.[own?.characteristic ?? capital(usual)]?.value,
        ranks: own && (own.rank ?? 0),
      };
    });
  },
  // A minion's sheet shows no credits. Saving a sheet strips a minus sign and a fraction from them.
  wallet: (actor, money) =>
    ["character", "rival", "nemesis"].includes(actor.type)
      ? fieldWallet(actor, "system.stats.credits.value", money, { digitsOnly: true })
      : undefined,

  dice: "narrative",
  readRoll({ rolls: [roll] }) {
    if (!roll?.hasFFG) return undefined;
    // Force dice alone are no check.
    if (roll.dice.every((/** @type {any} */ die) => die.denomination === "f")) return null;
    const { success, failure, advantage, threat, triumph, despair } = roll.ffg;
    return { result: { success, failure, advantage, threat, triumph, despair } };
  },
};
