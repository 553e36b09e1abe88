// What circumstances do to a d100 roll: the choices that the game master has, and how they read.
import { formatPercent, skillName } from "../language/format.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";
import { ControlledSelect } from "./fields.js";
import { describeModifier, MODIFIER_FIELDS, modifierName } from "./percentile.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Draft, Entries } from "../rounds/draft.js" */

/** @typedef {Schemas["RollModifier"]} Modifier */
/** @typedef {"luck" | "gambling"} Skill */

/** These are chosen and not typed, since a phone's number pad has no minus. */
const STEPS = { modifier: Array.from({ length: 41 }, (_, i) => 100 - 5 * i), bonus_dice: [2, 1, 0, -1, -2] };

/**
 * The values to offer, best first, among them those that are set already.
 * @param {keyof Modifier} field
 * @param {number[]} set
 */
export const modifierSteps = (field, ...set) => [...new Set([...STEPS[field], ...set])].sort((a, b) => b - a);

/**
 * The chance that a seat rolls against, in percent.
 * @param {{ skills?: Schemas["Skills"] }} seat
 * @param {Skill} skill
 * @param {Modifier} [modifier]
 */
export const chanceOf = (seat, skill, { modifier = 0 } = {}) =>
  Math.min(999, Math.max(0, (seat.skills?.[skill] ?? 0) + modifier));

/**
 * Such as "Luck 45% (−20, 1 bonus die)". There is nothing to show if the seat's skills are secret from the viewer.
 * @param {{ seat: Schemas["Seat"], skill: Skill, modifier?: Modifier, brief?: boolean }} props
 */
export function PercentileTarget({ seat, skill, modifier: chosen, brief }) {
  if (seat.skills?.[skill] === undefined) return null;
  const modifier = { ...seat.roll_modifiers?.[skill], ...chosen };
  const words = {
    skill: skillName(skill),
    chance: formatPercent(chanceOf(seat, skill, modifier) / 100),
    modifiers: describeModifier(modifier),
  };
  const { bonus_dice = 0 } = modifier;
  const whichCounts = t(bonus_dice > 0 ? "screen.roll.best_counts" : "screen.roll.worst_counts", {
    dice: modifierName("bonus_dice", bonus_dice),
  });
  return html`
    <span class="target ${words.modifiers && "modified"}">
      ${words.modifiers ? t("screen.roll.modified", words) : `${words.skill} ${words.chance}`}
    </span>
    ${!brief && bonus_dice !== 0 && html` <span class="hint">${whichCounts}</span>`}
  `;
}

/**
 * The modifiers that replaced the seat's on a roll. They come back with the roll if it is undone.
 * @param {string} at
 * @param {Schemas["Roll"] | undefined} roll
 * @param {Modifier} [seatDefault]
 * @returns {Entries}
 */
export function modifierEntries(at, roll, seatDefault = {}) {
  return Object.fromEntries(
    (roll ? MODIFIER_FIELDS : []).map((field) => {
      const n = roll?.[field] ?? 0;
      return [`${at}/${field}`, { text: n === (seatDefault[field] ?? 0) ? "" : String(n) }];
    }),
  );
}

/** @param {string} at */
export const modifierKeys = (at) => MODIFIER_FIELDS.map((field) => `${at}/${field}`);

/**
 * What the game master has chosen for one roll, if anything.
 * @param {Draft} draft
 * @param {string} at
 * @returns {Modifier | undefined}
 */
export function readModifier(draft, at) {
  const chosen = MODIFIER_FIELDS.filter((field) => draft.get(`${at}/${field}`));
  return chosen.length
    ? Object.fromEntries(chosen.map((field) => [field, Number(draft.get(`${at}/${field}`))]))
    : undefined;
}

/**
 * The lists for one roll. Each starts at the seat's own modifier.
 * @param {{ draft: Draft, at: string, seat: Schemas["Seat"], skill: Skill }} props
 */
export function ModifierFields({ draft, at, seat, skill }) {
  return html`
    <div class="row modifiers">
      ${MODIFIER_FIELDS.map((field) => {
        const [key, seatDefault] = [`${at}/${field}`, seat.roll_modifiers?.[skill]?.[field] ?? 0];
        const options = modifierSteps(field, seatDefault, Number(draft.get(key))).map((n) => [
          n,
          modifierName(field, n),
        ]);
        return html`
          <${ControlledSelect}
            label=${t(`screen.roll.${field}`, { skill: skillName(skill) })}
            options=${options}
            value=${draft.get(key) || String(seatDefault)}
            set=${(/** @type {string} */ n) => draft.set(key, Number(n) === seatDefault ? "" : n)}
          />
        `;
      })}
    </div>
  `;
}
