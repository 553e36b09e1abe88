// Percentile (d100) rolls: their skills, their levels of success, and how a result is shown.
import { skillName } from "../language/format.js";
import { language, t } from "../language/i18n.js";
import { html } from "../ui/components.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { ShownRoll } from "../games/kind.js" */

export const LEVELS = ["critical", "special", "success", "failure", "fumble"];

/**
 * A ruleset that has its own word for a level gives it in the catalogue.
 * @param {string} level
 * @param {string} [ruleset]
 */
export function levelName(level, ruleset) {
  const own = `level.${level}.${ruleset}`;
  return t(own in language.catalogue ? own : `level.${level}`);
}

/**
 * The level that a word names, in the screen's language or the API's, whatever its case and accents.
 * @param {string} word
 */
export function levelOf(word) {
  const { compare } = new Intl.Collator("en", { sensitivity: "base" });
  const level = [...LEVELS, "extreme"].find((name) => !compare(word, t(`level.${name}`)) || !compare(word, name));
  if (["hard", "regular"].some((name) => !compare(word, name))) return "success";
  return level === "extreme" ? "special" : level;
}

export const PERCENTILE_SKILLS = /** @type {const} */ (["luck", "gambling"]);

/** @param {{ skills?: Schemas["Skills"] }} character */
export const hasPercentileSkills = ({ skills }) => skills?.luck !== undefined && skills.gambling !== undefined;

export const MODIFIER_FIELDS = /** @type {const} */ (["modifier", "bonus_dice"]);

/**
 * Such as "−20" or "1 bonus die".
 * @param {(typeof MODIFIER_FIELDS)[number]} field
 * @param {number} n
 */
export function modifierName(field, n) {
  if (!n) return t("screen.roll.none");
  if (field === "modifier") return (n > 0 ? "+" : "−") + language.number(Math.abs(n));
  return t(n > 0 ? "screen.roll.bonus" : "screen.roll.penalty", { count: Math.abs(n) });
}

/**
 * What modifies a d100 roll. Empty if nothing does.
 * @param {{ modifier?: number, bonus_dice?: number }} [of]
 */
export const describeModifier = (of = {}) =>
  MODIFIER_FIELDS.flatMap((field) => (of[field] ? [modifierName(field, of[field])] : [])).join(", ");

/** What a die shows when its number is secret, or only a level was entered. @type {Record<string, string>} */
const LEVEL_MARKS = { critical: "★", special: "✦", success: "✓", failure: "✕", fumble: "⊗" };

/**
 * A d100 roll's level, with its number, its modifiers and the dice that were dropped for those who may see it.
 * @param {{ game: { ruleset?: string }, skill: string, roll: Schemas["Roll"] }} props
 */
export function PercentileRoll({ game, skill, roll }) {
  const modifiers = describeModifier(roll);
  const dropped = roll.dropped?.map(
    (n) => html`<span class="unseen">${t("screen.roll.dropped")} </span><s>${n}</s>${" "}`,
  );
  return html`
    <p key="${roll.roll} ${roll.level}" class="roll rolled ${roll.level}">
      <b class="die d10" aria-hidden=${!roll.roll}>${roll.roll ?? LEVEL_MARKS[roll.level]}</b>
      <span class="reading">
        <small>${skillName(skill)}</small>${" "}
        <strong>${levelName(roll.level, game.ruleset)}</strong>
        ${modifiers && html` <small>${dropped}(${modifiers})</small>`}
      </span>
    </p>
  `;
}

/**
 * The rolls that a seat made in a round, as a proof lists them.
 * @param {{ seat: number, luck?: Schemas["Roll"], gambling?: Schemas["Roll"] }} hand
 * @returns {ShownRoll[]}
 */
export function percentileRollsOf(hand) {
  return PERCENTILE_SKILLS.flatMap((purpose) => {
    const made = hand[purpose];
    if (!made) return [];
    const numbers = made.roll ? [made.roll, ...(made.dropped ?? [])] : [];
    return { seat: hand.seat, purpose, source: made.source, numbers };
  });
}

/** The rulesets to choose from, with their names. They are those that the catalogue has a name for. */
export function rulesetOptions() {
  const rulesets = Object.keys(language.catalogue).flatMap((key) => key.match(/^screen\.ruleset\.(\w+)$/)?.[1] ?? []);
  // A list starts on its first entry, so that is the server's default.
  rulesets.sort((a, b) => Number(b === "brp") - Number(a === "brp"));
  return rulesets.map((ruleset) => [ruleset, t(`screen.ruleset.${ruleset}`)]);
}
