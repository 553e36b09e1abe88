// After Mezryss/FVTT-Genesys at 70bb86d. Actors: src/actor/data/CharacterDataModel.ts and MinionDataModel.ts.
// Dice: src/dice/types and diceSoNice.ts. Cards: src/dice/GenesysRoller.ts and public/templates/chat/rolls/skill.hbs.
import { die, postRoll, roll } from "../dice.js";

const person = (type, rank, own) => ({
  type,
  system: { characteristics: { presence: 3, cunning: 4 }, ...own },
  items: [{ _id: "cool", name: "Calme", type: "skill", system: { rank, characteristic: "presence" } }],
});

const narrativeDie = (denomination, labels) => ({ denomination, getResultLabel: ({ result }) => labels[result - 1] });

export default {
  settings: { currency: "Money" },
  actors: {
    harvey: person("character", 2, { currency: 500 }),
    odile: person("character", 2, { currency: 120 }),
    countess: person("nemesis", 2),
    // A minion's skill is an item with no ranks. The roll dialog takes them from the size of its group.
    thug: person("minion", 0, { groupSize: 4, wounds: { value: 0, threshold: 5 } }),
  },
  prepare({ type, system }) {
    if (type !== "minion") return;
    const fallen = Math.floor(Math.max(0, system.wounds.value - 1) / system.wounds.threshold);
    system.remainingMembers = Math.max(0, system.groupSize - fallen);
  },
  dice: {
    ProficiencyDie: narrativeDie("p", " ,s,s,ss,ss,a,sa,sa,sa,aa,aa,t".split(",")),
    DifficultyDie: narrativeDie("i", " ,f,ff,h,h,h,hh,fh".split(",")),
  },
  dice3d: { da: 8, dp: 12, db: 6, di: 8, dc: 12, ds: 6 },

  cash: (actor) => actor.system.currency,
  spend: (actor, price) => actor.update({ "system.currency": actor.system.currency - price }),
  /** `added` has a letter for each symbol that is on no die. Only the card's HTML keeps those. */
  roll(actor, proficiency, difficulty, added = "") {
    const symbols = [...added].map((letter) => `<div class="symbol">${letter}</div>`).join("");
    const summary = `<div class="summary-table"><span class="symbol">s</span></div>`;
    return postRoll({
      speaker: { actor: actor.id },
      content: `<div class="roll roll-skill">${summary}<div class="dice-row"><div class="dice">${symbols}</div></div></div>`,
      rolls: [roll([die("ProficiencyDie", 12, proficiency), die("DifficultyDie", 8, difficulty)])],
    });
  },
};
