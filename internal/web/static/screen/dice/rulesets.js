// What the screen knows of each ruleset, and the words that depend on it.
import { language, t } from "../language/i18n.js";

/** @import { Schemas } from "../../croupier.js" */

/**
 * @typedef {object} Ruleset
 * @property {"percentile" | "totals" | "narrative"} family Which of the systems in rolls.js draws and reads its dice.
 * @property {string} money The currency to suggest for a new campaign.
 * @property {{ count: number, sides: number, target: number }} [totals] Its dice, and what they must usually come to.
 * @property {Downtime} [downtime] The downtime that its tables mostly play.
 */

/**
 * @typedef {object} Downtime
 * @property {string[]} skills
 * @property {string} target
 * @property {Record<string, string[]>} payTables By the last word of their messages' keys. The first is the default.
 */

const D20 = { count: 1, sides: 20, target: 15 };

/** In the order in which they are offered. @type {Record<string, Ruleset>} */
export const RULESETS = {
  brp: { family: "percentile", money: "coins" },
  brp_table: { family: "percentile", money: "coins" },
  coc6: { family: "percentile", money: "dollars" },
  coc7: { family: "percentile", money: "dollars" },
  dnd5e: {
    family: "totals",
    money: "electrum",
    totals: D20,
    downtime: {
      skills: ["insight", "deception", "intimidation"],
      target: "2d10+5",
      payTables: { on_top: ["-2", "-1/2", "3/2", "2"], included: ["-2", "-1/2", "1/2", "1"] },
    },
  },
  pf2e: { family: "totals", money: "platinum", totals: D20 },
  "2d6": { family: "totals", money: "credits", totals: { count: 2, sides: 6, target: 8 } },
  genesys: { family: "narrative", money: "credits" },
};

/** @param {string} ruleset */
export const rulesetName = (ruleset) => t(`screen.ruleset.${ruleset}`);

export const rulesetOptions = () => Object.keys(RULESETS).map((ruleset) => [ruleset, rulesetName(ruleset)]);

/** @param {string} [ruleset] */
const hasLuckScore = (ruleset = "") => RULESETS[ruleset]?.family === "percentile";

/**
 * The key of a message whose words depend on the ruleset. As on the server, it is the key followed by the ruleset's
 * name, or else for a ruleset that has no Luck score by "checks", if the catalogue has that.
 * @param {string | undefined} ruleset
 * @param {string} key
 */
export function keyUnder(ruleset, key) {
  const variants = hasLuckScore(ruleset) ? [ruleset] : [ruleset, "checks"];
  return variants.map((variant) => `${key}.${variant}`).find((each) => each in language.catalogue) ?? key;
}

/** @type {(ruleset: string | undefined, ...message: Parameters<typeof t>) => string} */
export const tUnder = (ruleset, key, args) => t(keyUnder(ruleset, key), args);

/**
 * The dice that the server gives a pot that names none, as one from an earlier release does.
 * @param {Schemas["Campaign"]} campaign
 */
export const impliedPotRuleset = ({ ruleset }) => (hasLuckScore(ruleset) ? "genesys" : ruleset);
