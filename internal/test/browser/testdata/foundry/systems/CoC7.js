// After Miskatonic-Investigative-Society/CoC7-FoundryVTT at 7974aaca. Actors: coc7/models/actor/character-system.js and
// global-system.js. Skills: coc7/models/item/skill-system.js. Cards: coc7/apps/check.js and message-results.js.
import { die, postRoll, roll } from "../dice.js";

const skill = (_id, name, cocid, adjustments) => ({
  _id,
  name,
  type: "skill",
  system: { adjustments },
  flags: cocid ? { CoC7: { cocidFlag: { id: cocid } } } : {},
});

const investigator = (luck, manualCredit, cash, items) => ({
  type: "character",
  system: {
    attribs: { lck: { value: luck } },
    flags: { manualCredit },
    monetary: { cash, spent: "", format: "decimalLeft", symbol: "$", values: [{ cashValue: 2 }] },
  },
  items: [skill("credit", "Credit Rating", "i.skill.credit-rating", { base: 0, occupation: 40 }), ...items],
});

/** An NPC has no money at all, and the system's own examples have Luck 0 to mean none. */
const npc = (luck, items) => ({ type: "npc", system: { attribs: { lck: { value: luck } }, flags: {} }, items });

/** The figure from Credit Rating is written in the browser's language. */
function figure(actor) {
  const { format, symbol, values } = actor.system.monetary;
  const amount = actor.getFirstItemByCoCID("i.skill.credit-rating").system.value * values[0].cashValue;
  if (format === "lsd") return `${amount}/0/0`;
  if (format === "roman") return `${amount}/0/0/0/0`;
  if (format === "integerRight") return `${amount.toLocaleString()} ${symbol}`;
  const number = amount.toLocaleString(undefined, { minimumFractionDigits: 2 });
  return symbol + (number.endsWith(".00") ? number.slice(0, -3) : number);
}

/** With no total, the card is on standby: it waits for its player to roll. */
function card(actor, key, total, poolModifier = 0) {
  const item = actor.items.get(key);
  const what = item ? { type: "skill", key: item.uuid } : { type: "attribute", key };
  const dicePool = { total, poolModifier };
  return {
    speaker: { actor: actor.id },
    flags: { CoC7: { load: { as: "CoC7Check", actorUuid: actor.uuid, ...what, isStandby: !total, dicePool } } },
    rolls: total ? [roll([die("CoC7DecaderDie", 10, [Math.floor(total / 10)]), die("Die", 10, [total % 10])])] : [],
  };
}

export default {
  actors: {
    harvey: investigator(65, true, "$1,250.50", [
      skill("gambling", "Würfelei", "i.skill.gambling", { base: 10, personal: 40 }),
    ]),
    odile: investigator(null, false, "", []),
    countess: npc(80, [skill("gambling", "Glücksspiel (Poker)", "", { base: 70 })]),
    thug: npc(0, []),
  },
  actorMethods: {
    getFirstItemByCoCID(cocid) {
      return this.items.find((item) => item.flags.CoC7?.cocidFlag.id === cocid);
    },
  },
  prepare(actor) {
    for (const { system } of actor.items) system.value = Object.values(system.adjustments).reduce((a, b) => a + b);
    if (actor.type === "character") actor.system.formattedMonetaryValue = () => figure(actor);
  },
  game: {
    CoC7: {
      async messageResults({ flags }) {
        if (!flags.CoC7?.load) throw new Error("That message has no dice pool");
        const { actorUuid, type, key, dicePool } = flags.CoC7.load;
        return [{ actorUuid, type, key, ...dicePool, isRolled: Boolean(dicePool.total) }];
      },
    },
  },

  cash: (actor) => Number(actor.system.monetary.cash.replace(/[$,]/g, "")),
  spend: (actor, price) => actor.update({ "system.monetary.cash": `$${window.system.cash(actor) - price}` }),
  /** `key` is an attribute's, or a skill's id. The Keeper's click on a player's sheet gives no total. */
  roll: (actor, key, total, poolModifier) => postRoll(card(actor, key, total, poolModifier)),
  /** A click on the newest card, to roll it or to spend Luck. On the Keeper's card, the Keeper's browser makes the change. */
  rollCard: (actor, key, total) =>
    game.messages.contents.findLast(({ flags }) => flags.CoC7).update(card(actor, key, total)),
};
