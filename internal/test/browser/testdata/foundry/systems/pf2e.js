// After foundryvtt/pf2e. Coins: src/module/actor/inventory/index.ts at b25814a4 and src/module/item/treasure/document.ts at
// 0fe3b8b3. Rolls: src/module/system/statistic/statistic.ts at 0c75770b and src/module/system/check/check.ts at 891bad48.
// Lores: src/module/actor/character/document.ts at ab02332a. game.pf2e: src/scripts/set-game-pf2e.ts at e1be9b7e.
import { html } from "../applications.js";
import { die, postRoll, roll } from "../dice.js";

const COPPER = { pp: 1000, gp: 100, sp: 10, cp: 1 };
const COMPENDIUM_IDS = {
  pp: "JuNPeK5Qm1w6wpb4",
  gp: "B6B7tBWJSqOBz5zz",
  sp: "5Ew82vBF9YfaiY9f",
  cp: "lzJ8AVhRcbFul5fh",
};

const treasure = (_id, stackGroup, value, quantity) => ({
  _id,
  name: _id,
  type: "treasure",
  system: { stackGroup, price: { value }, quantity },
});
const coins = (coin, quantity, _id = coin) => treasure(_id, "coins", { [coin]: 1 }, quantity);

/** Games Lore is an item, and the skill's slug comes from the item's name. */
const lore = (name, rank) => ({ _id: "lore", name, type: "lore", system: { proficient: { value: rank } } });

const person = (type, items) => ({
  type,
  system: { level: 3, abilities: { int: { mod: 1 }, cha: { mod: 3 }, dex: { mod: 2 }, wis: { mod: 0 } } },
  items,
});

class Modifier {
  constructor(data) {
    Object.assign(this, data);
  }
}

/** Only a character's statistic adds its attribute and its rank by itself. Conditions find it by its domains. */
class Statistic {
  constructor(actor, { slug, label, lore, attribute, rank, domains = [], modifiers = [], check }) {
    const { level, abilities, frightened = 0 } = actor.system;
    if (actor.type === "character") {
      const own = [{ slug: attribute, modifier: abilities[attribute].mod }, { modifier: rank && level + 2 * rank }];
      modifiers = [...own, ...modifiers.filter(({ slug }) => slug !== attribute)];
    }
    const mod = modifiers.reduce((sum, { modifier }) => sum + modifier, domains.includes("all") ? -frightened : 0);
    Object.assign(this, { actor, slug, label, lore, domains, mod, type: check?.type ?? "check" });
  }
  /** The system's dialog. Its button rolls the next of `system.faces`, or with `system.assurance` ticked, takes 10. */
  roll({ rollTwice = false } = {}) {
    const { actor, slug, type, domains, mod } = this;
    const dialog = html("button", `Pathfinder rolls ${slug}`);
    return new Promise((resolve) => {
      dialog.onclick = async () => {
        dialog.remove();
        const faces = window.system.faces.splice(0, rollTwice ? 2 : 1);
        const context = { type, actor: actor.id, rollTwice, domains: [...domains, "check", `${slug}-check`] };
        const d20 = window.system.assurance
          ? { class: "NumericTerm", number: 10 }
          : die("Die", 20, faces, rollTwice === "keep-lower" ? Math.min : Math.max);
        await postRoll({ speaker: { actor: actor.id }, flags: { pf2e: { context } }, rolls: [roll([d20], mod)] });
        resolve({});
      };
    });
  }
}

/** An NPC's sheet has each statistic as one number. */
function statistic(actor, slug, attribute, rank, loreName) {
  const { level, abilities } = actor.system;
  const base = new Modifier({ slug: "base", modifier: abilities[attribute].mod + (rank && level + 2 * rank) });
  const type = slug === "perception" ? "perception-check" : "skill-check";
  const modifiers = actor.type === "npc" ? [base] : [];
  const names = { slug, label: loreName ?? slug, lore: Boolean(loreName) };
  return new Statistic(actor, { ...names, attribute, rank, modifiers, domains: [slug, type, "all"], check: { type } });
}

const stacksOf = (actor) => actor.items.filter((item) => item.isCoinage);
const coinOf = (item) => Object.keys(item.system.price.value)[0];

export default {
  game: { pf2e: { Modifier } },
  compendium: Object.fromEntries(
    Object.entries(COMPENDIUM_IDS).map(([coin, id]) => [
      `Compendium.pf2e.equipment-srd.Item.${id}`,
      coins(coin, 1, id),
    ]),
  ),
  actors: {
    harvey: person("character", [
      lore("Games Lore", 2),
      coins("pp", 3),
      coins("gp", 12),
      coins("gp", 2, "pouch"),
      treasure("ruby", "gems", { gp: 500 }, 1),
    ]),
    odile: person("character", [coins("pp", 1)]),
    countess: person("npc", [lore("Gambling Lore", 1), coins("gp", 200)]),
    thug: person("npc", []),
  },
  prepare(actor) {
    actor.perception = statistic(actor, "perception", "wis", 1);
    actor.skills = {};
    for (const [slug, attribute] of Object.entries({ deception: "cha", intimidation: "cha", thievery: "dex" }))
      actor.skills[slug] = statistic(actor, slug, attribute, 0);
    for (const item of actor.items) {
      if (item.type === "lore") {
        const slug = item.name.toLowerCase().replaceAll(" ", "-");
        actor.skills[slug] = statistic(actor, slug, "int", item.system.proficient.value, item.name);
      } else item.isCoinage = item.system.stackGroup === "coins";
    }
  },
  validate(_, { system }) {
    if (system?.quantity) system.quantity = Math.max(0, Math.trunc(system.quantity));
  },

  faces: [],
  coins: (actor) =>
    Object.keys(COPPER)
      .map((coin) => [
        stacksOf(actor).reduce((n, item) => n + (coinOf(item) === coin ? item.system.quantity : 0), 0),
        coin,
      ])
      .flatMap(([count, coin]) => (count ? count + coin : []))
      .join(" "),
  cash: (actor) => stacksOf(actor).reduce((sum, item) => sum + item.system.quantity * COPPER[coinOf(item)], 0) / 100,
  /** Gold comes off one stack after another, and a stack that is used up is deleted. */
  async spend(actor, gold) {
    for (const stack of stacksOf(actor).filter((item) => coinOf(item) === "gp")) {
      const { quantity } = stack.system;
      if (quantity > gold) return stack.update({ "system.quantity": quantity - gold });
      await stack.delete();
      gold -= quantity;
      if (!gold) return;
    }
    if (gold < 0) await actor.createEmbeddedDocuments("Item", [coins("gp", -gold)]);
  },
};
