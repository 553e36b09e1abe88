// A system that the module does not know, so that the game master has to give paths.

const person = (fortune) => ({
  type: "person",
  system: { fortune: `${fortune}%`, purse: { gold: 90 } },
  items: [{ _id: "cards", name: "Cards", type: "talent", system: { score: 30 } }],
});

export default {
  actors: { harvey: person(55), odile: person(45), countess: person(60), thug: person(20) },
  cash: (actor) => actor.system.purse.gold,
  spend: (actor, price) => actor.update({ "system.purse.gold": actor.system.purse.gold - price }),
};
