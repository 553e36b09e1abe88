// Where each game system keeps skills and cash. Foundry's types know nothing of these, hence `any`.
import { ID, t } from "./settings.js";

/** @import { Schemas } from "../static/croupier.js" */
/**
 * @typedef {object} Sheet
 * @property {(actor: any) => Record<string, unknown>} skills Whatever the sheet has; what makes no sense is dropped later.
 * @property {(actor: any) => string | undefined} cashPath None if the sheet has no cash that can be written.
 * @property {(actor: any) => unknown} [startingCash] For a sheet that shows cash without keeping it.
 * @property {() => Partial<Schemas["NewCampaign"]>} [campaign]
 */

/** Skills that are items have only their names to go by, in whatever language the world's compendium has. */
const NAMES = {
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

/** Call of Cthulhu's base chance, for an investigator who lacks the skill. */
const GAMBLING_BASE = 10;

/**
 * Finds a skill item by name, ignoring case, accents and any speciality in brackets.
 * @param {any} actor
 * @param {string[]} names
 */
const named = (actor, names) =>
  actor.items.find(
    (/** @type {any} */ item) =>
      item.type === "skill" &&
      names.some((name) =>
        [item.name, item.name.replace(/\s*\(.*/, "")].some(
          (own) => own.localeCompare(name, "en", { sensitivity: "base" }) === 0,
        ),
      ),
  );

/**
 * The item that an actor gambles with in a percentile game.
 * @param {any} actor
 */
export const gamblingItem = (actor) =>
  named(actor, [game.settings.get(ID, "gamblingSkill").trim()]) ??
  actor.getFirstItemByCoCID?.("i.skill.gambling") ??
  named(actor, NAMES.gambling);

/**
 * @param {(skill: "cool" | "deception" | "skulduggery", usualCharacteristic: string) => { characteristic: unknown, ranks: unknown }} rating
 */
const narrative = (rating) => ({
  cool: rating("cool", "presence"),
  deception: rating("deception", "cunning"),
  skulduggery: rating("skulduggery", "cunning"),
});

/** @param {string} word */
const capital = (word) => word[0].toUpperCase() + word.slice(1);

/** @type {Record<string, Sheet>} */
const SHEETS = {
  CoC7: {
    skills: (actor) => ({
      luck: actor.system.attribs?.lck?.value,
      gambling: gamblingItem(actor)?.system.value ?? GAMBLING_BASE,
    }),
    // Unless credit is kept by hand, the sheet works cash out from Credit Rating, and never shows this field.
    cashPath: (actor) => (actor.system.flags?.manualCredit ? "system.monetary.cash" : undefined),
    startingCash: (actor) => actor.system.formattedMonetaryValue?.("cash"),
    campaign: () => ({
      ruleset: "coc7",
      currency: game.actors.some((/** @type {any} */ actor) => actor.system.monetary?.format === "lsd")
        ? {
            name: t("money.pence"),
            denominations: [
              { format: "£{n}", value: 240 },
              { format: "{n}s", value: 12 },
              { format: "{n}d", value: 1 },
            ],
          }
        : { name: t("money.dollars"), symbol: "$", decimals: 2 },
    }),
  },
  brp: {
    skills(actor) {
      const skill = gamblingItem(actor)?.system;
      return {
        luck: actor.system.stats?.pow?.deriv,
        gambling: skill && skill.total + (actor.system.skillcategory?.[skill.category] ?? 0),
      };
    },
    cashPath: (actor) => ("wealthValue" in actor.system ? "system.wealthValue" : undefined),
  },
  genesys: {
    skills: (actor) =>
      narrative((skill, usual) => {
        const item = named(actor, NAMES[skill])?.system;
        return {
          characteristic: actor.system.characteristics?.[item?.characteristic ?? usual],
          ranks: item?.rank ?? 0,
        };
      }),
    cashPath: (actor) => ("currency" in actor.system ? "system.currency" : undefined),
  },
  starwarsffg: {
    skills: (actor) =>
      narrative((skill, usual) => {
        const own = actor.system.skills?.[capital(skill)];
        return {
          characteristic: actor.system.characteristics?.[own?.characteristic ?? capital(usual)]?.value,
          ranks: own?.rank ?? 0,
        };
      }),
    cashPath: (actor) => (actor.system.stats?.credits ? "system.stats.credits.value" : undefined),
    campaign: () => ({ currency: { name: t("money.credits"), name_one: t("money.credit") } }),
  },
};

/** @returns {Sheet} */
export const sheetOf = () => SHEETS[game.system.id] ?? { skills: () => ({}), cashPath: () => undefined };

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
 * Sheets hold numbers as text too, and null for what has not been rolled.
 * @param {unknown} value
 * @param {number} least
 * @param {number} most
 */
function whole(value, least, most) {
  const number = Math.trunc(typeof value === "string" ? parseFloat(value) : Number(value ?? NaN));
  return number >= least ? Math.min(number, most) : undefined;
}

/**
 * The skills that an actor's sheet has. The game master's paths come before the system's.
 * @param {Actor} actor
 * @returns {Schemas["Skills"]}
 */
export function skillsOf(actor) {
  /** @type {Record<string, any>} */
  const found = sheetOf().skills(actor);
  const characteristic = byPath(actor, "characteristicPath");
  if (characteristic !== undefined) found.cool = { characteristic, ranks: byPath(actor, "ranksPath") };
  /** @param {{ characteristic?: unknown, ranks?: unknown }} [given] */
  const rating = (given) => {
    const characteristic = whole(given?.characteristic, 1, 10);
    return characteristic ? { characteristic, ranks: whole(given?.ranks, 0, 10) ?? 0 } : undefined;
  };
  return {
    luck: whole(byPath(actor, "luckPath") ?? found.luck, 0, 999),
    gambling: whole(byPath(actor, "gamblingPath") ?? found.gambling, 0, 999),
    cool: rating(found.cool),
    deception: rating(found.deception),
    skulduggery: rating(found.skulduggery),
  };
}

/**
 * Where an actor's cash is, if it has any that can be written.
 * @param {Actor} actor
 */
export function cashPathOf(actor) {
  const path = game.settings.get(ID, "cashPath").trim();
  return path && foundry.utils.hasProperty(actor, path) ? path : sheetOf().cashPath(actor);
}
