// What circumstances do to a d100 roll: the choices that the game master has, and how they read.
import { language, t } from "../lib/i18n.js";

/** @import { Schemas } from "../../croupier.js" */
/** @typedef {Schemas["RollModifier"]} Modifier */

export const MODIFIER_FIELDS = /** @type {const} */ (["modifier", "bonus_dice"]);

/** These are chosen and not typed, since a phone's number pad has no minus. */
const STEPS = { modifier: Array.from({ length: 41 }, (_, i) => 100 - 5 * i), bonus_dice: [2, 1, 0, -1, -2] };

/**
 * Such as "−20" or "1 bonus die".
 * @param {keyof Modifier} field
 * @param {number} n
 */
export function modifierName(field, n) {
  if (!n) return t("screen.roll.none");
  if (field === "modifier") return (n > 0 ? "+" : "−") + language.number(Math.abs(n));
  return t(n > 0 ? "screen.roll.bonus" : "screen.roll.penalty", { count: Math.abs(n) });
}

/**
 * The values to offer, best first, among them those that are set already.
 * @param {keyof Modifier} field
 * @param {number[]} set
 */
export const modifierSteps = (field, ...set) => [...new Set([...STEPS[field], ...set])].sort((a, b) => b - a);
