// The levels of success that every ruleset grades its rolls by.
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";
import { RULESETS, tUnder } from "./rulesets.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Children } from "../ui/components.js" */

export const LEVELS = /** @type {const} */ (["critical", "special", "success", "failure", "fumble"]);

/** What a die shows when its number is secret, or only a level was entered. @type {Record<string, string>} */
export const LEVEL_MARKS = { critical: "★", special: "✦", success: "✓", failure: "✕", fumble: "⊗" };

/**
 * @param {string} level
 * @param {string} ruleset
 */
export const levelName = (level, ruleset) => tUnder(ruleset, `level.${level}`);

/** Call of Cthulhu's words, as sheets in English have them. @type {Record<string, Schemas["Level"]>} */
const SYNONYMS = { extreme: "special", hard: "success", regular: "success" };

/**
 * The level that a word names, in the screen's language or the API's, whatever its case and accents.
 * @param {string} word
 * @returns {Schemas["Level"] | undefined}
 */
export function levelOf(word) {
  const { compare } = new Intl.Collator("en", { sensitivity: "base" });
  const matches = (/** @type {string} */ name) => compare(word, name) === 0;
  const percentile = Object.keys(RULESETS).filter((ruleset) => RULESETS[ruleset].family === "percentile");
  const namesOf = (/** @type {string} */ level) => [level, ...percentile.map((ruleset) => levelName(level, ruleset))];
  return LEVELS.find((level) => namesOf(level).some(matches)) ?? SYNONYMS[Object.keys(SYNONYMS).find(matches) ?? ""];
}

/**
 * The words beside a roll's dice: which roll it is, its level, and any details.
 * @param {{ ruleset: string, label: string, level: string, children?: Children }} props
 */
export function Reading({ ruleset, label, level, children }) {
  return html`
    <span class="reading">
      <small>${label}</small>${" "}
      <strong>${levelName(level, ruleset)}</strong>
      ${children && html` <small>${children}</small>`}
    </span>
  `;
}

/** @param {{ numbers?: number[] }} props */
export const DroppedNumbers = ({ numbers }) =>
  numbers?.map((n) => html`<span class="unseen">${t("screen.roll.dropped")} </span><s>${n}</s>${" "}`);
