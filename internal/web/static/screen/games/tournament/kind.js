// A tournament, as the rest of the screen knows it.
import { PERCENTILE_SKILLS, percentileRollsOf } from "../../dice/percentile.js";
import { t } from "../../language/i18n.js";
import { describeTableProgress } from "../kind.js";
import { NewTournamentPage } from "./new.js";
import { TournamentPage } from "./page.js";
import { describePlaces } from "./prize-fields.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Money } from "../../money/money.js" */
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
  describeProgress: describeTableProgress,
  rollsOf: (/** @type {Schemas["TournamentRound"]} */ round) =>
    round.tables.flatMap(({ rolls }) => rolls).flatMap(percentileRollsOf),
  preset: { seatsOf: (/** @type {Schemas["NewTournament"]} */ settings) => settings.seats ?? [], factsOf: presetFacts },
  betting: { eachRound: false, costOf: (/** @type {Schemas["Tournament"]} */ tournament) => tournament.buy_in },
  undoesWithNewDice: true,
};

/**
 * @param {Schemas["NewTournament"]} settings
 * @param {Money} money
 */
function presetFacts({ buy_in, npcs, prizes = {} }, money) {
  return {
    [t("screen.tournament.buy_in")]: money.format(buy_in),
    [t("screen.tournament.npcs")]: npcs?.count || undefined,
    [t("screen.tournament.prizes")]: describePlaces(prizes, money),
    [t("screen.prizes.final_table")]: prizes.final_table ? money.format(prizes.final_table) : undefined,
    [t("screen.tournament.added")]: prizes.added ? money.format(prizes.added) : undefined,
    [t("screen.tournament.cut")]: prizes.house_cut !== "0" && prizes.house_cut,
  };
}
