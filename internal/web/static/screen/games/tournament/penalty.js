// What disqualifying a seat in a tournament would cost it.
import { formatList, ordinal } from "../../language/format.js";
import { t } from "../../language/i18n.js";
import { hasBegun } from "./gathering.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Money } from "../../money/money.js" */
/** @import { Penalty } from "../../seats/disqualify.js" */

/**
 * @param {Schemas["Tournament"]} tournament
 * @param {Schemas["TournamentSeat"]} seat
 * @param {Money} money
 * @returns {Penalty}
 */
export function penaltyOf(tournament, { name, place: taken }, money) {
  const { seats, payouts, prizes } = tournament;
  if (tournament.open_round) return { refused: true, sentences: [t("screen.problem.round_open")] };
  if (!hasBegun(tournament)) return { sentences: [t("screen.disqualify.withdraws", { name })] };

  // A seat that is out drops behind those that it tied with. One that is still in takes the last place that is open.
  const place = taken
    ? taken + seats.filter((seat) => seat.place === taken).length - 1
    : seats.filter(({ status }) => status === "playing").length;
  const amount = payouts[place - 1] ?? 0;
  const lost = [amount > 0 ? money.format(amount) : "", prizes.items?.[place - 1] ?? ""].filter(Boolean);
  const args = { name, place: ordinal(place), prize: formatList(lost) };
  return {
    amount,
    table: t("screen.disqualify.to_places"),
    sentences: [t(lost.length > 0 ? "screen.disqualify.loses_prize" : "screen.disqualify.no_prize", args)],
  };
}
