// Percentile (d100) rolls: their skills, their levels of success, and how a result is shown.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { skillName } from "../language/format.js";
import { language, t } from "../language/i18n.js";
import { html } from "../ui/components.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { ShownRoll } from "../games/kind.js" */

export const LEVELS = ["critical", "special", "success", "failure", "fumble"];

/**
 * @param {string} level
 * @param {string} [ruleset]
 */
export const levelName = (level, ruleset) =>
  t(`level.${level === "special" && ruleset === "coc7" ? "extreme" : level}`);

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

/** The ruleset of the game on the screen, which names its levels. */
export const RulesetContext = createContext(/** @type {string | undefined} */ (undefined));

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

/**
 * A d100 roll's level, with its number, its modifiers and the dice that were dropped for those who may see it.
 * @param {{ skill: string, roll?: Schemas["Roll"] }} props
 */
export function RollResult({ skill, roll }) {
  const ruleset = useContext(RulesetContext);
  if (!roll) return null;
  const modifiers = describeModifier(roll);
  const dropped = roll.dropped?.map(
    (n) => html`<span class="unseen">${t("screen.roll.dropped")} </span><s>${n}</s>${" "}`,
  );
  return html`
    <span key="${roll.roll} ${roll.level}" class="chip thrown ${roll.level} ${modifiers ? "long" : ""}">
      ${skillName(skill)} ${
        roll.roll && html`<b>${roll.roll}</b> `
      }${dropped}${levelName(roll.level, ruleset)}${modifiers && ` (${modifiers})`}
    </span>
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
  return rulesets.map((ruleset) => [ruleset, t(`screen.ruleset.${ruleset}`)]);
}
