// Numbers and API values, as people say them in the screen's language.
import { isolate, language, t } from "./i18n.js";

/** @param {string} word */
export const capitalize = (word) => word.charAt(0).toLocaleUpperCase(language.tag) + word.slice(1);

/** @param {string[]} names */
export function formatList(names) {
  const few = names.length > 6 ? [...names.slice(0, 5), t("list.others", { count: names.length - 5 })] : names;
  return new Intl.ListFormat(language.tag).format(few.map(isolate));
}

/**
 * Japanese has no space between sentences.
 * @param {(string | false | 0 | undefined)[]} sentences Those that are missing are left out.
 */
export const joinSentences = (sentences) =>
  sentences.filter((sentence) => typeof sentence === "string").join(t("sentences", { first: "", second: "" }));

/** @param {string[]} choices */
export const formatAlternatives = (choices) =>
  new Intl.ListFormat(language.tag, { type: "disjunction" }).format(choices.map(isolate));

/**
 * A chance is never rounded to impossible or to certain.
 * @param {number} chance
 * @returns {string}
 */
export function formatPercent(chance) {
  if (chance > 0 && chance < 0.001) return `<${formatPercent(0.001)}`;
  if (chance > 0.999 && chance < 1) return `>${formatPercent(0.999)}`;
  return chance.toLocaleString(language.tag, { style: "percent", maximumFractionDigits: 1 });
}

/** @param {number} minutes */
export const formatDuration = (minutes) =>
  t(minutes % 60 ? "screen.time.minutes" : "screen.time.hours", {
    hours: Math.floor(minutes / 60),
    minutes: minutes % 60,
  });

/** @param {string} time */
export const formatDateTime = (time) =>
  new Date(time).toLocaleString(language.tag, { dateStyle: "medium", timeStyle: "short" });

/** @param {number} n */
export const ordinal = (n) =>
  t(`ordinal.is_${new Intl.PluralRules(language.tag, { type: "ordinal" }).select(n)}`, { n });

/**
 * Such as "+5", "+0" or "−1".
 * @param {number} n
 */
export const formatSigned = (n) => (n < 0 ? "−" : "+") + language.number(Math.abs(n));

/**
 * A bonus may have any name, which is then shown as the table gave it.
 * @param {string} skill
 */
export const skillName = (skill) =>
  `screen.skill.${skill}` in language.catalogue ? t(`screen.skill.${skill}`) : isolate(capitalize(skill));

export const playedByOptions = () => ["pc", "npc"].map((kind) => [kind, t(`screen.played_by.${kind}`)]);
