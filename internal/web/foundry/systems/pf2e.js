// Pathfinder Second Edition.
import { coinCurrency, coinWallet } from "../coins.js";
import { t } from "../settings.js";
import { newStackId } from "../tallies.js";
import { readD20 } from "./d20.js";
import { chosenSkill, sameName } from "./skills.js";

const COINAGE = {
  gold: 100,
  kinds: [
    { key: "pp", abbreviation: "pp", value: 1000, usual: false },
    { key: "gp", abbreviation: "gp", value: 100, usual: true },
    { key: "sp", abbreviation: "sp", value: 10, usual: true },
    { key: "cp", abbreviation: "cp", value: 1, usual: true },
  ],
};

/** The items, in the system's compendium, from which a new stack of coins is made. */
const COIN_ITEMS = { gp: "B6B7tBWJSqOBz5zz", sp: "5Ew82vBF9YfaiY9f", cp: "lzJ8AVhRcbFul5fh" };

/** A Lore is an item with whatever name its player gave it. */
const GAMES_LORE = /\b(games?|gaming|gambling|jeux?|juegos?)\b|spiel|賭博|ゲーム|ギャンブル/i;

const SKILLS = ["deception", "intimidation", "diplomacy", "thievery", "perception", "insight"];

/** @param {string} name */
const isGambling = (name) => name === "gambling" || name === "luck";

/**
 * What an actor's sheet has for one of Croupier's skills. Reading people is Perception in this game.
 * @param {any} actor
 * @param {string} name
 */
function statisticFor(actor, name) {
  if (name === "perception" || name === "insight") return actor.perception;
  if (!isGambling(name)) return actor.skills?.[name];
  /** @type {any[]} */
  const skills = Object.values(actor.skills ?? {});
  const chosen = skills.find(({ slug, label }) => [slug, label].some((own) => sameName(own, chosenSkill())));
  return (
    chosen ?? skills.filter(({ lore, label }) => lore && GAMES_LORE.test(label)).toSorted((a, b) => b.mod - a.mod)[0]
  );
}

/**
 * A sheet has only the Lores that were added to it, so this makes an untrained Games Lore as the system makes any Lore.
 * @param {any} actor
 */
function untrainedLore(actor) {
  // The system does not export this class.
  const Statistic = actor.skills?.deception?.constructor;
  if (!Statistic) return undefined;
  const { Modifier } = /** @type {any} */ (game).pf2e;
  const modifier = actor.system.abilities?.int?.mod ?? 0;
  return new Statistic(actor, {
    slug: "games-lore",
    label: t("skill.games_lore"),
    lore: true,
    attribute: "int",
    rank: 0,
    // Only a character's statistic adds its attribute by itself.
    modifiers: [new Modifier({ slug: "int", label: "PF2E.AbilityInt", type: "ability", ability: "int", modifier })],
    domains: ["games-lore", "lore-skill-check", "int-skill-check", "skill-check", "all"],
    check: { type: "skill-check" },
  });
}

/**
 * @param {any} actor
 * @param {string} name
 */
const rolledFor = (actor, name) => statisticFor(actor, name) ?? (isGambling(name) ? untrainedLore(actor) : undefined);

/** @type {import("./index.js").System} */
export default {
  campaign: () => ({ ruleset: "pf2e", currency: coinCurrency(COINAGE) }),
  skills: (actor) => ({
    bonuses: Object.fromEntries(["gambling", ...SKILLS].map((name) => [name, statisticFor(actor, name)?.mod])),
  }),
  untrainedGambling: (actor) => untrainedLore(actor)?.mod ?? 0,
  // The system's own addCoins and removeCoins write differences, in several steps, so two tabs would both pay.
  wallet(actor, money) {
    if (!["character", "npc"].includes(actor.type)) return undefined;
    const path = "system.quantity";
    /** @type {any[]} */
    const stacks = actor.items.filter((/** @type {any} */ item) => item.isCoinage);
    const piles = stacks.map((item) => ({
      document: item,
      key: item.id,
      path,
      value: COINAGE.kinds.reduce((sum, { key, value }) => sum + value * (item.system.price.value[key] ?? 0), 0),
    }));
    const unmade = Object.entries(COIN_ITEMS).map(([coin, id]) => ({
      template: `Compendium.pf2e.equipment-srd.Item.${id}`,
      key: newStackId(actor, coin),
      path,
      value: COINAGE.kinds.find(({ key }) => key === coin)?.value ?? 0,
    }));
    return coinWallet(COINAGE, [...piles.filter(({ value }) => value > 0), ...unmade], money);
  },

  dice: "d20",
  rollDialog(actor, skill, bonusDice) {
    const statistic = rolledFor(actor, skill);
    const rollTwice = bonusDice !== 0 && (bonusDice > 0 ? "keep-higher" : "keep-lower");
    return statistic && (() => statistic.roll({ rollTwice }));
  },
  readRoll(message, actor, skill) {
    const context = message.flags.pf2e?.context ?? message.system?.context;
    if (!context) return undefined;
    const isCheck = ["skill-check", "perception-check"].includes(context.type);
    const wanted = isCheck && context.domains.includes(rolledFor(actor, skill)?.slug) && message.rolls[0];
    return wanted ? readD20(message.rolls[0], { "keep-higher": 1, "keep-lower": -1 }[String(context.rollTwice)]) : null;
  },
};
