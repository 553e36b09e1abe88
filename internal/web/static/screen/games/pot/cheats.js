// Disqualifying a seat in a pot, which the game master is offered as soon as one is caught.
import { useTable } from "../../campaign/context.js";
import { t } from "../../language/i18n.js";
import { DisqualifyButton } from "../../seats/disqualify.js";
import { html } from "../../ui/components.js";
import { fewestSeats } from "./sitting-out.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Money } from "../../money/money.js" */
/** @import { Penalty } from "../../seats/disqualify.js" */

/**
 * @param {{ pot: Schemas["Pot"], seat: Schemas["PotSeat"], last?: Schemas["PotRound"] }} at
 * @param {Money} money
 * @returns {Penalty}
 */
export function penaltyOf({ pot, seat: { seat, name }, last }, money) {
  const hands = pot.open_round?.seats ?? [];
  const hasAnted = hands.some((hand) => hand.seat === seat);
  if (hasAnted && hands.length === fewestSeats(pot)) {
    return { refused: true, sentences: [t("screen.disqualify.needed", { name })] };
  }
  const paid = last?.seats.find((hand) => hand.seat === seat);
  const amount = paid ? paid.net + paid.wager : 0;
  const forfeit =
    amount > 0
      ? t("screen.disqualify.pays_back", { name, amount: money.format(amount), round: last?.number })
      : t("screen.disqualify.collected_nothing", { name });
  return {
    amount,
    table: t("screen.disqualify.to_players"),
    sentences: [forfeit, hasAnted && t("screen.disqualify.ante_stays", { amount: money.format(pot.wager) })],
  };
}

/**
 * The offer stands for as long as the round's winnings can be taken back.
 * @param {{ pot: Schemas["Pot"], last?: Schemas["PotRound"] }} props
 */
export function CaughtSeats({ pot, last }) {
  const { gm, money } = useTable();
  const hands = [...(last?.seats ?? []), ...(pot.open_round?.seats ?? [])];
  const caught = pot.seats.filter(
    ({ seat, status }) => gm && status !== "disqualified" && hands.some((hand) => hand.seat === seat && hand.caught),
  );
  return caught.map(
    (seat) => html`
      <div key=${seat.seat} class="row notice caught-offer">
        <p class="beside">${t("screen.disqualify.caught", { name: seat.name })}</p>
        <${DisqualifyButton} game=${pot} seat=${seat} penalty=${penaltyOf({ pot, seat, last }, money)}>
          ${t("screen.disqualify.offer", { name: seat.name })}
        <//>
      </div>
    `,
  );
}
