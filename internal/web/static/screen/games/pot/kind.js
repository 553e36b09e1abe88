// A pot, as the rest of the screen knows it.
import { shownRoll } from "../../dice/rolls.js";
import { skillName } from "../../language/format.js";
import { describeTableProgress } from "../kind.js";
import { NewPotPage } from "./new.js";
import { PotPage } from "./page.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Kind } from "../kind.js" */

/** @type {Kind} */
export const POT = {
  name: "pot",
  collection: "pots",
  idPrefix: "pot_",
  Page: PotPage,
  NewPage: NewPotPage,
  rollsIn: () => [{ skill: "gambling", label: skillName("gambling") }],
  offersCheating: true,
  moneyFields: ["wager"],
  seatsOf: (/** @type {Schemas["Pot"]} */ pot) => pot.seats,
  roundUnit: () => "round",
  describeProgress: describeTableProgress,
  rollsOf: (/** @type {Schemas["PotRound"]} */ round) =>
    round.seats.flatMap((hand) => shownRoll(hand.seat, "check", hand.check ?? hand)),
  betting: { eachRound: true, costOf: (/** @type {Schemas["Pot"]} */ pot) => pot.wager },
  undoesWithNewDice: true,
  dependsOnPurse: mayChangeWhoAntes,
};

/**
 * A seat whose purse cannot cover the wager sits the round out. A player is not told the balance of another's purse.
 * @param {Schemas["Pot"]} pot
 * @param {Schemas["PurseChange"]} purse
 */
function mayChangeWhoAntes({ status, seats, wager }, { character_id, change, balance }) {
  const isSeated = status === "open" && seats.some((seat) => seat.character_id === character_id);
  return isSeated && (balance === undefined || Math.min(balance, balance - change) < wager);
}
