// Pathfinder Second Edition.
import { coinCurrency, coinWallet } from "../coins.js";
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

/**
 * What an actor rolls for one of Croupier's skills. Reading people is Perception in this game.
 * @param {any} actor
 * @param {string} name
 */
function statisticFor(actor, name) {
  if (name === "perception" || name === "insight") return actor.perception;
  if (name !== "gambling" && name !== "luck") return actor.skills?.[name];
  /** @type {any[]} */
  const skills = Object.values(actor.skills ?? {});
  const chosen = skills.find(({ slug, label }) => [slug, label].some((own) => sameName(own, chosenSkill())));
  return (
    chosen ?? skills.filter(({ lore, label }) => lore && GAMES_LORE.test(label)).toSorted((a, b) => b.mod - a.mod)[0]
  );
}

/** @type {import("./index.js").System} */
export default {
  campaign: () => ({ ruleset: "pf2e", currency: coinCurrency(COINAGE) }),
  skills: (actor) => ({
    bonuses: Object.fromEntries(["gambling", ...SKILLS].map((name) => [name, statisticFor(actor, name)?.mod])),
  }),
  // An untrained Lore takes plain Intelligence.
  untrained: (actor) => ({ bonuses: { gambling: actor.system.abilities?.int?.mod ?? 0 } }),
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
    const statistic = statisticFor(actor, skill);
    const rollTwice = bonusDice !== 0 && (bonusDice > 0 ? "keep-higher" : "keep-lower");
    return statistic && (() => statistic.roll({ rollTwice }));
  },
  readRoll(message, actor, skill) {
    const context = message.flags.pf2e?.context ?? message.system?.context;
    if (!context) return undefined;
    const isCheck = ["skill-check", "perception-check"].includes(context.type);
    const wanted = isCheck && context.domains.includes(statisticFor(actor, skill)?.slug) && message.rolls[0];
    return wanted ? readD20(message.rolls[0], { "keep-higher": 1, "keep-lower": -1 }[String(context.rollTwice)]) : null;
  },
};
