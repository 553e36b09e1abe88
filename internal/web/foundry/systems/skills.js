// Finds skills that are items. They have only their names to go by, in whatever language the world's compendium has.
import { ID } from "../settings.js";

export const NAMES = {
  gambling: [
    "Gambling",
    "Gaming",
    "Glücksspiel",
    "Pari",
    "Jeu",
    "Jeux",
    "Juego",
    "Juegos de azar",
    "賭博",
    "ギャンブル",
  ],
  cool: ["Cool", "Coolness", "Calme", "Sang-froid", "Frialdad", "冷静"],
  deception: ["Deception", "Täuschung", "Tromperie", "Engaño", "欺瞞"],
  skulduggery: ["Skulduggery", "Infiltration", "Magouilles", "Actividad criminal", "Act. Criminal", "悪事"],
};

/** The skill that the game master has named in place of Gambling, or "". */
export const chosenSkill = () => game.settings.get(ID, "gamblingSkill").trim();

/**
 * Compares names, ignoring case and accents.
 * @param {string} one
 * @param {string} other
 */
export const sameName = (one, other) => one.localeCompare(other, "en", { sensitivity: "base" }) === 0;

/**
 * Finds a skill by any of its names, with or without a speciality in brackets.
 * @param {any} actor
 * @param {string[]} names
 */
export function skillItem(actor, names) {
  /** @param {any} item */
  const matches = ({ name }) => names.some((one) => sameName(one, name) || sameName(one, name.replace(/\s*\(.*/, "")));
  return actor.items.find((/** @type {any} */ item) => item.type === "skill" && matches(item));
}

/**
 * Reads the three skills that narrative dice gamble with.
 * @param {(skill: "cool" | "deception" | "skulduggery", usualCharacteristic: string) => { characteristic: unknown, ranks: unknown }} rating
 */
export const narrativeSkills = (rating) => ({
  cool: rating("cool", "presence"),
  deception: rating("deception", "cunning"),
  skulduggery: rating("skulduggery", "cunning"),
});
