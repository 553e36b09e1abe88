// The field for a real d100 roll, and the functions that fill it and read it.
import { FieldError } from "../forms/body.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";
import { ControlledSelect, DigitsField, FieldErrorText } from "./fields.js";
import { levelName, levelOf, LEVELS } from "./levels.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Draft, Entries } from "../rounds/draft.js" */
/** @import { FieldProps } from "./rolls.js" */

/** Sets a level that was chosen from the list apart from one that is being typed. */
const LEVEL_PREFIX = "\n";

/**
 * A d100 roll: a number from the number pad, or a level from a list.
 * @param {FieldProps} props
 */
export function PercentileField({ game: { ruleset }, draft, at, label, owed }) {
  const text = draft.get(at);
  const chosen = text.startsWith(LEVEL_PREFIX);
  const set = (/** @type {string} */ value) => draft.set(at, value.trim() ? value : "");
  const levels = [
    ["", t("screen.entry.or_level")],
    ...LEVELS.map((level) => [LEVEL_PREFIX + level, levelName(level, ruleset)]),
  ];
  return html`
    <div class="d100 ${owed ? "owed" : ""} ${draft.changed(at) ? "changed" : ""}">
      <${DigitsField} name=${at} label=${label} text=${chosen ? "" : text} set=${set} placeholder="1–100" />
      <${ControlledSelect}
        label=${t("screen.entry.level_of", { roll: label })}
        unseen
        options=${levels}
        value=${chosen ? text : ""}
        set=${set}
      />
      <${FieldErrorText} names=${[at]} />
    </div>
  `;
}

/**
 * @param {string} at
 * @param {Schemas["Roll"]} [roll]
 * @returns {Entries}
 */
export const percentileEntry = (at, roll) =>
  roll ? { [at]: { text: String(roll.roll ?? LEVEL_PREFIX + roll.level), rolled: roll.source === "server" } } : {};

/**
 * @param {Draft} draft
 * @param {string} at
 * @returns {Schemas["RollInput"]}
 */
export function readPercentile(draft, at) {
  const text = draft.get(at).normalize("NFKC").trim();
  if (!text) throw new FieldError(at, t("screen.entry.emptied"));
  const level = levelOf(text);
  if (level) return { level };
  const roll = /^000?$/.test(text) ? 100 : /^\d+$/.test(text) ? Number(text) : 0;
  if (roll < 1 || roll > 100) throw new FieldError(at, t("screen.entry.bad_roll"));
  return { roll };
}
