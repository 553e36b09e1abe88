// A tournament, as the rest of the screen knows it.
import { shownRoll } from "../../dice/rolls.js";
import { describeTableProgress } from "../kind.js";
import { hasBegun } from "./gathering.js";
import { NewTournamentPage } from "./new.js";
import { TournamentPage } from "./page.js";
import { LUCK_AND_GAMBLING, rollsIn } from "./rolls.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Kind } from "../kind.js" */

/** @type {Kind} */
export const TOURNAMENT = {
  name: "tournament",
  collection: "tournaments",
  idPrefix: "trn_",
  Page: TournamentPage,
  NewPage: NewTournamentPage,
  rollsIn,
  moneyFields: ["buy_in", "added", "final_table", "amounts"],
  seatsOf: (/** @type {Schemas["Tournament"]} */ tournament) => tournament.seats,
  roundUnit: () => "round",
  describeProgress: describeTableProgress,
  rollsOf: (/** @type {Schemas["TournamentRound"]} */ round) =>
    round.tables
      .flatMap(({ rolls }) => rolls)
      .flatMap((hand) => LUCK_AND_GAMBLING.flatMap((skill) => shownRoll(hand.seat, skill, hand[skill]))),
  isTooLateToJoin: hasBegun,
  betting: { eachRound: false, costOf: (/** @type {Schemas["Tournament"]} */ tournament) => tournament.buy_in },
  undoesWithNewDice: true,
};
