// Dungeons & Dragons Fifth Edition.
import { coinCurrency, coinWallet } from "../coins.js";
import { readD20 } from "./d20.js";
import { chosenSkill, sameName } from "./skills.js";

/** The system's keys for what a gambler may roll, by the names that Croupier is given. @type {Record<string, string>} */
const SKILLS = {
  insight: "ins",
  deception: "dec",
  intimidation: "itm",
  persuasion: "per",
  perception: "prc",
  "sleight of hand": "slt",
};
/** @type {Record<string, string>} */
const GAMING_SETS = { "dice set": "dice", "playing cards": "card", dragonchess: "chess" };

/** Modules change the rates, which say how many of a coin make one gold piece. */
function coins() {
  /** @type {[string, { abbreviation: string, conversion: number }][]} */
  const all = Object.entries(/** @type {any} */ (CONFIG).DND5E.currencies);
  const rated = all.filter(([, { conversion }]) => conversion > 0);
  const gold = Math.max(...rated.map(([, { conversion }]) => conversion)); // In the smallest coin.
  const kinds = rated.map(([key, { abbreviation, conversion }]) => {
    const value = Math.round(gold / conversion);
    return { key, abbreviation, value, usual: value <= gold && key !== "ep" };
  });
  return { gold, kinds };
}

/**
 * A check, with the system's key for it. `extra` is the part of its bonus that the system's own roll leaves out.
 * @typedef {{ type: "skill" | "tool", key: string, bonus?: number, extra?: number }} Check
 */

/**
 * A proficiency in all gaming sets at once is stored as the tool "game", which the system ignores when it rolls one of them.
 * @param {any} actor
 * @param {string} key
 * @returns {Check}
 */
function gamingSetCheck({ system }, key) {
  const { [key]: set, game: category } = system.tools ?? {};
  if (!category) return { type: "tool", key, bonus: set?.total };
  const counted = set?.prof ?? system.calculateToolProficiency(0, "wis");
  const extra = Math.max(0, category.prof.flat - counted.flat);
  // The category's total is with Intelligence, but gaming sets are rolled with Wisdom.
  const bonus = set ? set.total + extra : category.total - category.mod + system.abilities.wis.mod;
  return { type: "tool", key, bonus, extra };
}

/**
 * What an actor rolls for one of Croupier's skills. Gambling is its best gaming set, unless the game master has named another.
 * @param {any} actor
 * @param {string} name
 * @returns {Check | undefined}
 */
function checkFor(actor, name) {
  if (SKILLS[name]) return { type: "skill", key: SKILLS[name], bonus: actor.system.skills?.[SKILLS[name]]?.total };
  if (GAMING_SETS[name]) return gamingSetCheck(actor, GAMING_SETS[name]);
  if (name !== "gambling" && name !== "luck") return undefined;
  const chosen = Object.keys({ ...SKILLS, ...GAMING_SETS }).find((one) => sameName(one, chosenSkill()));
  if (chosen) return checkFor(actor, chosen);
  const sets = Object.values(GAMING_SETS).map((key) => gamingSetCheck(actor, key));
  return sets.reduce((best, set) => ((set.bonus ?? -Infinity) > (best.bonus ?? -Infinity) ? set : best));
}

/**
 * Returns 1 if the sheet itself gives a check advantage, -1 for disadvantage, and 0 for neither or both.
 * @param {any} actor
 * @param {string} type
 * @param {string} key
 */
function sheetAdvantage({ system }, type, key) {
  const own = system[`${type}s`]?.[key];
  const ability = system.abilities?.[own?.ability ?? "wis"];
  return Math.sign((own?.roll?.mode ?? 0) + (ability?.check?.roll?.mode ?? 0));
}

/** @type {import("./index.js").System} */
export default {
  campaign: () => ({ ruleset: "dnd5e", currency: coinCurrency(coins()) }),
  skills(actor) {
    const names = ["gambling", ...Object.keys(SKILLS), ...Object.keys(GAMING_SETS)];
    return { bonuses: Object.fromEntries(names.map((name) => [name, checkFor(actor, name)?.bonus])) };
  },
  // Anyone may play with a gaming set, which then takes plain Wisdom.
  untrainedGambling: (actor) => actor.system.abilities?.wis?.mod ?? 0,
  wallet(actor, money) {
    if (!actor.system.currency) return undefined;
    const coinage = coins();
    const piles = coinage.kinds.map(({ key, value }) => ({
      document: actor,
      key,
      path: `system.currency.${key}`,
      value,
    }));
    return coinWallet(coinage, piles, money);
  },

  dice: "d20",
  rollDialog(actor, skill, bonusDice) {
    const check = checkFor(actor, skill);
    if (!check) return undefined;
    // The system takes whichever of the two we leave out from the sheet, so a poisoned cheat's cancel each other.
    const mode = bonusDice ? { [bonusDice > 0 ? "advantage" : "disadvantage"]: true } : {};
    return check.type === "skill"
      ? () => actor.rollSkill({ skill: check.key, ...mode })
      : () => actor.rollToolCheck({ tool: check.key, bonus: check.extra ? String(check.extra) : undefined, ...mode });
  },
  readRoll(message, actor, skill) {
    const about = message.flags.dnd5e?.roll;
    if (!about) return undefined;
    const check = checkFor(actor, skill);
    const [roll] = message.rolls;
    if (!check || !roll || about.type !== check.type) return null;
    const key = about[`${check.type}Id`];
    // A player may gamble with any gaming set, and not only with their best.
    const anySet = check.type === "tool" && !GAMING_SETS[skill] && Object.values(GAMING_SETS).includes(key);
    if (!anySet && key !== check.key) return null;
    // A plain roll from a sheet with disadvantage has had advantage too, and the other way round.
    return readD20(roll, roll.options.advantageMode || -sheetAdvantage(actor, check.type, key));
  },
};
