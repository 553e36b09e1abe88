// Numbers and API values, as people say them in the screen's language.
import { isolate, language, t } from "./i18n.js";

/** @param {string} word */
export const capital = (word) => word.charAt(0).toLocaleUpperCase(language.tag) + word.slice(1);

/** @param {string[]} names */
export function listed(names) {
  const few = names.length > 6 ? [...names.slice(0, 5), t("list.others", { count: names.length - 5 })] : names;
  return new Intl.ListFormat(language.tag).format(few.map(isolate));
}

/** @param {string[]} choices */
export const either = (choices) =>
  new Intl.ListFormat(language.tag, { type: "disjunction" }).format(choices.map(isolate));

/**
 * A chance is never rounded to impossible or to certain.
 * @param {number} chance
 * @returns {string}
 */
export function percent(chance) {
  if (chance > 0 && chance < 0.001) return `<${percent(0.001)}`;
  if (chance > 0.999 && chance < 1) return `>${percent(0.999)}`;
  return chance.toLocaleString(language.tag, { style: "percent", maximumFractionDigits: 1 });
}

/** @param {number} minutes */
export const clock = (minutes) =>
  t(minutes % 60 ? "screen.time.minutes" : "screen.time.hours", {
    hours: Math.floor(minutes / 60),
    minutes: minutes % 60,
  });

/** @param {string} time */
export const momentOf = (time) =>
  new Date(time).toLocaleString(language.tag, { dateStyle: "medium", timeStyle: "short" });

/** @param {number} n */
export const ordinal = (n) =>
  t(`ordinal.is_${new Intl.PluralRules(language.tag, { type: "ordinal" }).select(n)}`, { n });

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
 * Gives the seats that share a name their numbers, as the summaries do.
 * @template {{ seats: { seat: number, name: string }[] }} Game
 * @param {Game} game
 * @returns {Game}
 */
export function toldApart(game) {
  const names = game.seats.map(({ name }) => name.trim().toLowerCase());
  const shared = (/** @type {number} */ i) => names.indexOf(names[i]) !== names.lastIndexOf(names[i]);
  return {
    ...game,
    seats: game.seats.map((seat, i) =>
      shared(i) ? { ...seat, name: t("seat.numbered", { name: seat.name, seat: seat.seat }) } : seat,
    ),
  };
}

/** @param {string} skill */
export const skillName = (skill) => t(`screen.skill.${skill}`);

export const POT_SKILLS = /** @type {const} */ (["cool", "deception", "skulduggery"]);

export const rulesets = () =>
  ["brp", "brp_table", "coc6", "coc7"].map((ruleset) => [ruleset, t(`screen.ruleset.${ruleset}`)]);

export const playedBy = () => ["pc", "npc"].map((kind) => [kind, t(`screen.played_by.${kind}`)]);

export const difficulties = () =>
  ["simple", "easy", "average", "hard", "daunting", "formidable"].map((name) => t(`screen.difficulty.${name}`));
