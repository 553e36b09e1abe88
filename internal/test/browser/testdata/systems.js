// Actors with the fields that each game system gives them, as untidy as real ones are. Ann and Bob own the first two.

const skill = (id, name, system) => ({ id, name, type: "skill", system });

function investigator(luck, monetary, manualCredit, items) {
  return {
    system: {
      attribs: { lck: { value: luck } },
      flags: { manualCredit },
      monetary: { cash: "", spent: "", format: "decimalLeft", ...monetary },
      formattedMonetaryValue: () => "$80",
    },
    items,
    getFirstItemByCoCID(cocid) {
      return this.items.find((item) => item.cocid === cocid);
    },
  };
}

/** Call of Cthulhu's `value` is worked out from its parts. */
const summed = (adjustments) => ({
  adjustments,
  get value() {
    return Object.values(this.adjustments).reduce((sum, part) => sum + part);
  },
});

const ffg = (presence, rank, credits) => ({
  system: {
    characteristics: { Presence: { value: presence }, Cunning: { value: 2 } },
    stats: { credits: { value: credits } },
    skills: {
      Cool: { rank, characteristic: "Presence" },
      Deception: { rank: "1", characteristic: "Cunning" },
      Skulduggery: { rank: null, characteristic: "Cunning" },
    },
  },
});

const SYSTEMS = {
  CoC7: () => [
    investigator(65, { cash: "$1,250.50" }, true, [
      { ...skill("g1", "Würfelei", summed({ base: 10, personal: 40 })), cocid: "i.skill.gambling" },
    ]),
    investigator(null, {}, false, []),
    investigator(80, {}, false, [skill("g3", "Glücksspiel (Poker)", summed({ base: 70 }))]),
  ],
  brp: () =>
    [12, 10, 16].map((pow) => ({
      system: { stats: { pow: { deriv: pow * 5 } }, skillcategory: { mental: 5 }, wealth: "Average", wealthValue: 300 },
      items: [skill(`g${pow}`, "Jeu", { total: 35, category: "mental" })],
    })),
  genesys: () =>
    [{ currency: 500 }, { currency: 120 }, {}].map((money) => ({
      system: { characteristics: { presence: 3, cunning: 4 }, ...money },
      items: [skill("c", "Calme", { rank: 2, characteristic: "presence" })],
    })),
  starwarsffg: () => [ffg(7, 8, 500), ffg(2, 0, "350"), ffg(3, 1, 0)],
  homebrew: () =>
    [55, 45, 60].map((fortune) => ({
      system: { fortune: `${fortune}%`, purse: { gold: 90 } },
      items: [{ id: "k", name: "Cards", type: "talent", system: { score: 30 } }],
    })),
};

const WHO = [
  { id: "harvey", name: "Harvey", owner: "ann" },
  { id: "odile", name: "<i>Odile</i> [[/r 1d6]] @UUID[x]", owner: "bob" },
  { id: "countess", name: "The Countess" },
];

export const actorsOf = (system) => SYSTEMS[system]().map((sheet, i) => ({ ...sheet, ...WHO[i] }));
