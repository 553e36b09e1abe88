// A tournament, as the rest of the screen knows it.
import { PERCENTILE_SKILLS, percentileRollsOf } from "../../dice/percentile.js";
import { describeTableProgress } from "../kind.js";
import { hasBegun } from "./gathering.js";
import { NewTournamentPage } from "./new.js";
import { TournamentPage } from "./page.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Kind } from "../kind.js" */

/** @type {Kind} */
export const TOURNAMENT = {
  name: "tournament",
  collection: "tournaments",
  idPrefix: "trn_",
  Page: TournamentPage,
  NewPage: NewTournamentPage,
  skills: PERCENTILE_SKILLS,
  moneyFields: ["buy_in", "added", "final_table", "amounts"],
  seatsOf: (/** @type {Schemas["Tournament"]} */ tournament) => tournament.seats,
  roundUnit: "round",
  describeProgress: describeTableProgress,
  rollsOf: (/** @type {Schemas["TournamentRound"]} */ round) =>
    round.tables.flatMap(({ rolls }) => rolls).flatMap(percentileRollsOf),
  isTooLateToJoin: hasBegun,
  betting: { eachRound: false, costOf: (/** @type {Schemas["Tournament"]} */ tournament) => tournament.buy_in },
  undoesWithNewDice: true,
};
