// After foundryvtt/dnd5e at 965ad2d. Actors: module/data/actor/templates/creature.mjs and module/data/shared/currency.mjs.
// Conditions and proficiency: module/data/actor/templates/common.mjs. Rates and tools: module/config.mjs.
// A category of tools: module/applications/actor/config/tools-config.mjs.
// Rolls: module/documents/actor/actor.mjs, module/dice/d20-roll.mjs and d20-die.mjs.
import { html } from "../applications.js";
import { die, postRoll, roll } from "../dice.js";

const RATES = { pp: 0.1, gp: 1, ep: 2, sp: 10, cp: 100 };
const SKILLS = { ins: "wis", dec: "cha", itm: "cha", per: "cha", prc: "wis", slt: "dex", ath: "str" };
/** The tools' abilities. "game" is the category of all gaming sets: it is no tool, so its entry is given Intelligence. */
const TOOLS = { dice: "wis", card: "wis", chess: "wis" };

/** A skill's `value` is how many times the proficiency bonus counts. Only the tools that were added are there. */
const person = (type, proficient, tools, currency) => ({
  type,
  system: {
    abilities: { str: { value: 8 }, dex: { value: 12 }, int: { value: 6 }, wis: { value: 14 }, cha: { value: 16 } },
    attributes: { exhaustion: 0 },
    skills: Object.fromEntries(
      Object.entries(SKILLS).map(([key, ability]) => [key, { ability, value: Number(proficient.includes(key)) }]),
    ),
    tools: Object.fromEntries(
      Object.entries(tools).map(([key, value]) => [key, { ability: TOOLS[key] ?? "int", value }]),
    ),
    currency: { pp: 0, gp: 0, ep: 0, sp: 0, cp: 0, ...currency },
  },
});

/**
 * The system's dialog. Its button rolls the next of `system.faces`. Exhaustion is in the roll and not on the sheet.
 * The sheet's own advantage or disadvantage counts unless the caller's config has that key.
 * A tool's check reads that tool's entry alone, and never its category's. The category itself cannot be rolled.
 */
function rollCheck(actor, type, key, config) {
  if (type === "tool" && !TOOLS[key]) throw new Error(`${key} is no tool`);
  const untrained = actor.system.abilities.wis.mod + actor.system.calculateToolProficiency(0).flat;
  const own = actor.system[`${type}s`][key] ?? { ability: TOOLS[key], total: untrained };
  const { mode } = actor.system.abilities[own.ability].check.roll;
  const { advantage, disadvantage } = { advantage: mode > 0, disadvantage: mode < 0, ...config };
  const advantageMode = Number(Boolean(advantage)) - Number(Boolean(disadvantage));
  const dialog = html("button", `D&D rolls ${key}`);
  return new Promise((resolve) => {
    dialog.onclick = async () => {
      dialog.remove();
      const faces = window.system.faces.splice(0, advantageMode ? 2 : 1);
      const d20 = die("D20Die", 20, faces, advantageMode < 0 ? Math.min : Math.max);
      const bonus = own.total + Number(config.bonus ?? 0) - 2 * actor.system.attributes.exhaustion;
      await postRoll({
        speaker: { actor: actor.id },
        flags: { dnd5e: { messageType: "roll", roll: { type, [`${type}Id`]: key } } },
        rolls: [roll([d20], bonus, { class: "D20Roll", options: { advantageMode } })],
      });
      resolve([]);
    };
  });
}

export default {
  config: {
    DND5E: {
      currencies: Object.fromEntries(
        Object.entries(RATES).map(([key, conversion]) => [key, { abbreviation: key, conversion }]),
      ),
    },
  },
  actors: {
    harvey: person("character", ["dec"], { dice: 1, card: 2 }, { pp: 3, gp: 12, ep: 1, sp: 4, cp: 5 }),
    odile: person("character", ["ins"], { game: 1 }, { pp: 1 }),
    countess: person("npc", ["itm"], {}, { gp: 200 }),
    thug: person("npc", [], {}, {}),
  },
  actorMethods: {
    rollSkill(config) {
      return rollCheck(this, "skill", config.skill, config);
    },
    rollToolCheck(config) {
      return rollCheck(this, "tool", config.tool, config);
    },
  },
  prepare({ system, effects, flags }) {
    const poisoned = effects.some(({ statuses }) => statuses?.includes("poisoned"));
    for (const ability of Object.values(system.abilities)) {
      ability.mod = Math.floor(ability.value / 2) - 5;
      ability.check = { roll: { mode: poisoned ? -1 : 0 } };
    }
    // Under the 2014 rules, a Jack of All Trades adds half the proficiency bonus to what they are not trained in.
    system.calculateToolProficiency = (times) => ({
      flat: 2 * Math.max(times, flags.dnd5e?.jackOfAllTrades ? 0.5 : 0),
    });
    for (const own of [...Object.values(system.skills), ...Object.values(system.tools)]) {
      own.mod = system.abilities[own.ability].mod;
      own.prof = system.calculateToolProficiency(own.value);
      own.total = own.mod + own.prof.flat;
    }
  },
  /** A count of coins is whole, and never below zero. */
  validate(_, { system }) {
    for (const [key, count] of Object.entries(system?.currency ?? {}))
      system.currency[key] = Math.max(0, Math.round(count));
  },

  faces: [],
  coins: (actor) =>
    Object.entries(actor.system.currency)
      .flatMap(([key, n]) => (n ? `${n}${key}` : []))
      .join(" "),
  cash: (actor) =>
    Object.entries(actor.system.currency)
      .reduce((sum, [key, n]) => sum + n / RATES[key], 0)
      .toFixed(2) * 1,
  spend: (actor, gold) => actor.update({ "system.currency.gp": actor.system.currency.gp - gold }),
};
