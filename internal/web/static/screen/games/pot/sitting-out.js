// A pot's seat that skips rounds by choice.
import { useTable } from "../../campaign/context.js";
import { Form } from "../../forms/form.js";
import { GuardedButton } from "../../forms/guards.js";
import { t } from "../../language/i18n.js";
import { html } from "../../ui/components.js";
import { useClosing } from "../../ui/panel.js";

/** @import { Croupier, Schemas } from "../../../croupier.js" */
/** @import { SeatOffer } from "../../seats/open-seats.js" */

/**
 * How many seats must ante for a round to be played.
 * @param {Schemas["Pot"]} pot
 */
export const fewestSeats = (pot) => (pot.mode === "simplified" ? 1 : 2);

/**
 * The seats that are in the coming round.
 * @param {Schemas["Pot"]} pot
 */
export const anteingSeats = (pot) =>
  pot.seats.filter(({ seat, status }) => status === "playing" && !pot.sitting_out?.includes(seat));

/**
 * Whether too few seats would ante for a round to be played.
 * @param {Schemas["Pot"]} pot
 */
export const isStalled = (pot) => anteingSeats(pot).length < fewestSeats(pot);

/**
 * Whether the rounds that every seat agreed to play are still going on.
 * @param {Schemas["Pot"]} pot
 */
export const isCommitted = (pot) => pot.rounds_played < pot.committed_rounds;

/**
 * It names no version, so that two players who act at once do not refuse each other.
 * @param {Croupier} api
 * @param {Schemas["Pot"]} pot
 * @param {Schemas["PotSeat"]} seat
 */
const switchSitting = (api, { id }, { seat, sitting_out }) =>
  api.patch("/v1/pots/{id}/seats/{seat}", { id, seat, body: { sitting_out: !sitting_out } });

/**
 * Offers the way back to each of a player's seats that sits out.
 * @param {Schemas["Pot"]} pot
 * @returns {SeatOffer[]}
 */
export function useReturnOffers(pot) {
  const { api, owns } = useTable();
  const away = pot.seats.filter((seat) => owns(seat) && seat.sitting_out);
  return away.map((seat) => ({
    key: String(seat.seat),
    label: t("screen.seats.come_back", { name: seat.name }),
    send: () => switchSitting(api, pot, seat),
  }));
}

/**
 * The button in a seat's panel. A player's way back is their main action, and so is not here.
 * @param {{ pot: Schemas["Pot"], seat: Schemas["PotSeat"] }} props
 */
export function SitOut({ pot, seat }) {
  const { api, gm } = useTable();
  const closing = useClosing();
  const possible = seat.sitting_out ? gm : !isCommitted(pot) && (gm || !(pot.dice_known || pot.bets_open));
  if (pot.open_round || !possible) return null;
  const label = seat.sitting_out ? t("screen.seats.come_back", { name: seat.name }) : t("screen.seats.sit_out");
  return html`
    <${Form} send=${closing(() => switchSitting(api, pot, seat))}>
      <${GuardedButton} action="sit">${label}<//>
    <//>
  `;
}
