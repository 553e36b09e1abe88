// After Genii-Locorum/brp at 21490c6. Actors: template.json and module/actor/actor.mjs. Settings:
// module/settings/settings-charOptions.mjs. Cards: module/apps/check.mjs.
import { die, postRoll, roll } from "../dice.js";

/** Every actor has `wealthValue`. Only a character's sheet shows it, and only while `useWealth` is off. */
const person = (type, pow, wealthValue) => ({
  type,
  system: { stats: { pow: { base: pow } }, wealth: "2", wealthValue },
  items: [{ _id: "gambling", name: "Jeu", type: "skill", system: { base: 5, personal: 30, category: "mental" } }],
});

export default {
  settings: { useWealth: true, wealthLabel: "Gold" },
  actors: {
    harvey: person("character", 12, 300),
    odile: person("character", 10, 0),
    countess: person("npc", 16, 0),
    thug: person("npc", 0, 0),
  },
  prepare({ system, items }) {
    system.stats.pow.deriv = system.stats.pow.base * 5;
    system.skillcategory = { mental: 5 };
    for (const item of items) item.system.total = item.system.base + item.system.personal;
  },

  cash: (actor) => actor.system.wealthValue,
  spend: (actor, price) => actor.update({ "system.wealthValue": actor.system.wealthValue - price }),
  /** `key` is a characteristic's, or a skill's id. */
  roll(actor, key, rollVal) {
    const what = actor.items.has(key)
      ? { rollType: "SK", characteristic: false, skillId: key }
      : { rollType: "CH", characteristic: key, skillId: false };
    return postRoll({
      speaker: { actor: actor.id },
      flags: { brp: { cardType: "NO", chatCard: [{ ...what, particId: actor.id, particType: "actor", rollVal }] } },
      rolls: [roll([die("Die", 100, [rollVal])])],
    });
  },
};
