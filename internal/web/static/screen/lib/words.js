// Numbers and API values, as people say them.

/**
 * @param {number} n
 * @param {string} one
 * @param {string} [many]
 */
export const count = (n, one, many = `${one}s`) => `${n.toLocaleString("en")} ${n === 1 ? one : many}`;

/** @param {string} word */
export const capital = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** @param {string[]} names */
export const listed = (names) =>
  new Intl.ListFormat("en").format(names.length > 6 ? [...names.slice(0, 5), `${names.length - 5} others`] : names);

/**
 * A chance is never rounded to impossible or to certain.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  if (chance > 0.999 && chance < 1) return ">99.9%";
  return chance.toLocaleString("en", { style: "percent", maximumFractionDigits: 1 });
}

/** @param {number} minutes */
export const clock = (minutes) => `${Math.floor(minutes / 60)} h${minutes % 60 ? ` ${minutes % 60} min` : ""}`;

const places = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const endings = { one: "st", two: "nd", few: "rd", other: "th" };

/** @param {number} place */
export const ordinal = (place) => place + endings[places.select(place)];

export const RULESETS = {
  brp: "Basic Roleplaying, RuneQuest",
  brp_table: "Basic Roleplaying, 2023 table",
  coc6: "Call of Cthulhu 5th and 6th",
  coc7: "Call of Cthulhu 7th",
};

export const POT_SKILLS = /** @type {const} */ (["cool", "deception", "skulduggery"]);

export const KINDS = { pc: "A player", npc: "The game master" };

export const DIFFICULTIES = ["Simple", "Easy", "Average", "Hard", "Daunting", "Formidable"];
