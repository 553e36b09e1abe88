// After StarWarsFoundryVTT/StarWarsFFG at 75c9ac3d. Actors: template.json and modules/actors/actor-ffg.js.
// Saving and edit mode: modules/helpers/actor-helpers.js and modules/actors/actor-ffg-options.js. Rolls: modules/dice/roll.js.
import { die, postRoll, roll } from "../dice.js";

/** A minion has credits too, which its sheet does not show. */
const person = (type, presence, rank, credits, own) => ({
  type,
  system: {
    characteristics: { Presence: { value: presence }, Cunning: { value: 2 } },
    stats: { credits: { value: credits } },
    skills: {
      Cool: { rank, characteristic: "Presence", groupskill: type === "minion" },
      Deception: { rank: "1", characteristic: "Cunning" },
      Skulduggery: { rank: null, characteristic: "Cunning" },
    },
    ...own,
  },
});

const NO_SYMBOLS = { success: 0, failure: 0, advantage: 0, threat: 0, triumph: 0, despair: 0, light: 0, dark: 0 };

export default {
  actors: {
    harvey: person("character", 7, 8, 500),
    odile: person("character", 2, 0, "350"),
    countess: person("rival", 3, 1, 0),
    thug: person("minion", 1, 0, 0, { quantity: { value: 3 } }),
  },
  prepare({ system }) {
    for (const skill of Object.values(system.skills)) if (skill.groupskill) skill.rank = system.quantity.value - 1;
  },
  dice: { AbilityDie: { denomination: "a" }, ForceDie: { denomination: "f" } },
  dice3d: { da: 8, dp: 12, db: 6, di: 8, dc: 12, ds: 6 },

  cash: (actor) => Number(actor.system.stats.credits.value),
  /** Every save of the sheet sends the credits, less any fraction and anything else that is not a digit. */
  spend(actor, price) {
    const [whole] = String(window.system.cash(actor) - price).split(".");
    return actor.update({ "system.stats.credits.value": Number(whole.replace(/\D/g, "")) });
  },
  /** Edit mode switches an actor's effects off in this browser alone. */
  setEditMode(actor, on) {
    for (const effect of actor.effects) effect._source.disabled = on;
    return actor.update({ "flags.starwarsffg.config": { enableEditMode: on, editModeActor: on ? game.user.id : "" } });
  },
  /** The roll keeps its symbols, and its dice keep none. */
  roll: (actor, symbols, kind = "AbilityDie") =>
    postRoll({
      speaker: { actor: actor.id },
      rolls: [roll([die(kind, 8, [4, 7])], 0, { class: "RollFFG", hasFFG: true, ffg: { ...NO_SYMBOLS, ...symbols } })],
    }),
};
