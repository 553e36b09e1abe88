// What circumstances do to a roll: the choices that the game master has, and how they read.
import { SelectField } from "../forms/fields.js";
import { formatList, formatSigned } from "../language/format.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { RollSlot } from "./rolls.js" */

/** @typedef {Record<string, number | undefined>} Values A number for each of a scheme's fields. None counts as 0. */
/** @typedef {Pick<Schemas["Seat"], "roll_modifiers" | "modifiers">} Modified */

/**
 * How one family of dice is modified.
 * @typedef {object} ModifierScheme
 * @property {Record<string, number[]>} steps The values to offer for each field. They are chosen and not typed,
 *   since a phone's number pad has no minus.
 * @property {(field: string, roll: string) => string} label Labels a field, given the name of its roll.
 * @property {(field: string, n: number) => string} name Says a value other than 0, such as "−20" or "1 bonus die".
 * @property {(seat: Modified, skill: string) => Values} standing What applies to all of a seat's rolls of a skill.
 * @property {(roll: Schemas["RollInput"]) => Values} read What a roll, or the input for one, has.
 * @property {(chosen: Values, standing: Values) => Schemas["RollInput"]} input Changes some fields for one roll.
 * @property {object} none The change to a seat that takes all its modifiers away.
 */

/**
 * Every skill but Luck takes the seat's modifiers for Gambling.
 * @param {string} skill
 */
const modifiedAs = (skill) => (skill === "luck" ? "luck" : "gambling");

/**
 * The scheme of dice that have numbers on them.
 * @param {{ modifier: number[], bonus_dice: number[] }} steps
 * @param {(n: number) => string} nameBonusDice
 * @returns {ModifierScheme}
 */
export const numberedScheme = (steps, nameBonusDice) => ({
  steps,
  label: (field, roll) => t(`screen.roll.${field}`, { skill: roll }),
  name: (field, n) => (field === "modifier" ? formatSigned(n) : nameBonusDice(n)),
  standing: (seat, skill) => seat.roll_modifiers?.[modifiedAs(skill)] ?? {},
  read: ({ modifier, bonus_dice }) => ({ modifier, bonus_dice }),
  input: (chosen) => chosen,
  none: { roll_modifiers: {} },
});

/**
 * The choices for a field, best first, among them those that are set already.
 * @param {ModifierScheme} scheme
 * @param {string} field
 * @param {number[]} set
 * @returns {[number, string][]}
 */
export function modifierOptions(scheme, field, ...set) {
  const values = [...new Set([...scheme.steps[field], ...set])].sort((a, b) => b - a);
  return values.map((n) => [n, n ? scheme.name(field, n) : t("screen.roll.none")]);
}

/**
 * Such as "−20, 1 bonus die". It is empty if nothing modifies the roll.
 * @param {ModifierScheme} scheme
 * @param {Values} values
 */
export const describeModifiers = (scheme, values) =>
  Object.keys(scheme.steps)
    .flatMap((field) => (values[field] ? [scheme.name(field, values[field])] : []))
    .join(", ");

/**
 * The fields for the modifiers on all of a seat's rolls of numbered dice. With none chosen, the body has no `roll_modifiers`.
 * @param {{ scheme: ModifierScheme, rolls: RollSlot[], at?: string, seat?: Modified }} props
 */
export function StandingModifiers({ scheme, rolls, at = "", seat = {} }) {
  const text = (/** @type {number} */ n) => (n ? String(n) : "");
  const skills = [...new Set(rolls.map(({ skill }) => modifiedAs(skill)))];
  return skills.map((skill) => {
    const names = formatList(rolls.filter((roll) => modifiedAs(roll.skill) === skill).map(({ label }) => label));
    const fields = Object.keys(scheme.steps).map((field) => {
      const set = scheme.standing(seat, skill)[field] ?? 0;
      return html`
        <${SelectField}
          name="${at}/roll_modifiers/${skill}/${field}"
          label=${scheme.label(field, names)}
          type="signed"
          options=${modifierOptions(scheme, field, set).map(([n, name]) => [text(n), name])}
          value=${text(set)}
        />
      `;
    });
    return html`<div key=${skill} class="row modifiers">${fields}</div>`;
  });
}

/**
 * A skill's name and value, as in "Luck 45% (−20, 1 bonus die)".
 * @param {{ label: string, value: string, modifiers: string }} props
 */
export function Score({ label, value, modifiers }) {
  const text = modifiers ? t("screen.roll.modified", { skill: label, chance: value, modifiers }) : `${label} ${value}`;
  return html`<span class="target ${modifiers && "modified"}">${text}</span>`;
}
