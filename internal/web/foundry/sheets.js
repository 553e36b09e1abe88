// Reads an actor's skills and finds its money: by the game master's paths, or else as its game system has them.
import { ID } from "./settings.js";
import { currentSystem } from "./systems/index.js";
import { fieldWallet, storedValue } from "./wallets.js";

/** @import { Money } from "./wallets.js" */
/** @typedef {{ characteristic: number, ranks?: number }} SheetRating It has no ranks if the sheet lacks the skill. */
/**
 * @typedef {{ luck?: number, gambling?: number, cool?: SheetRating, deception?: SheetRating, skulduggery?: SheetRating,
 *   bonuses: Record<string, number> }} SheetSkills
 */

/**
 * Reads what one of the game master's paths names: "system.luck", or for an item, "Gambling: system.value".
 * @param {any} actor
 * @param {"luckPath" | "gamblingPath" | "characteristicPath" | "ranksPath"} setting
 */
function byPath(actor, setting) {
  const [, item, path] =
    game.settings
      .get(ID, setting)
      .trim()
      .match(/^(?:(.*):\s*)?(.*)$/) ?? [];
  return path ? foundry.utils.getProperty((item ? actor.items.getName(item.trim()) : actor) ?? {}, path) : undefined;
}

/**
 * Sheets hold numbers as text too, and null for what has not been rolled. A value below `min` gives undefined.
 * @param {unknown} value
 * @param {number} min
 * @param {number} max
 */
function clampedInteger(value, min, max) {
  const number = Math.trunc(typeof value === "string" ? parseFloat(value) : Number(value ?? NaN));
  return number >= min ? Math.min(number, max) : undefined;
}

/** @param {{ characteristic?: unknown, ranks?: unknown }} [given] */
function rating(given) {
  const characteristic = clampedInteger(given?.characteristic, 1, 10);
  return characteristic ? { characteristic, ranks: clampedInteger(given?.ranks, 0, 10) } : undefined;
}

/**
 * The skills that an actor's sheet has.
 * @param {Actor} actor
 * @param {boolean} addsBonuses Whether the campaign's dice add a bonus. The paths to Luck and Gambling then lead to bonuses.
 * @returns {SheetSkills}
 */
export function skillsOf(actor, addsBonuses) {
  /** @type {Record<string, any>} */
  const found = { bonuses: {}, ...currentSystem().skills?.(actor) };
  const numbered = addsBonuses ? found.bonuses : found;
  numbered.luck = byPath(actor, "luckPath") ?? numbered.luck;
  numbered.gambling = byPath(actor, "gamblingPath") ?? numbered.gambling;
  const characteristic = byPath(actor, "characteristicPath");
  if (characteristic !== undefined) found.cool = { characteristic, ranks: byPath(actor, "ranksPath") };
  const bonuses = Object.entries(found.bonuses).map(([name, bonus]) => [name, clampedInteger(bonus, -99, 99)]);
  return {
    luck: clampedInteger(found.luck, 0, 999),
    gambling: clampedInteger(found.gambling, 0, 999),
    cool: rating(found.cool),
    deception: rating(found.deception),
    skulduggery: rating(found.skulduggery),
    bonuses: Object.fromEntries(bonuses.filter(([, bonus]) => bonus !== undefined)),
  };
}

/**
 * An actor's money, if its sheet shows any that can be written.
 * @param {Actor} actor
 * @param {Money} money
 */
export function walletOf(actor, money) {
  const path = game.settings.get(ID, "cashPath").trim();
  return path && storedValue(actor, path) !== undefined
    ? fieldWallet(actor, path, money)
    : currentSystem().wallet?.(actor, money);
}
