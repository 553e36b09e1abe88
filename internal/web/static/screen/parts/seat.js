// A seat as the viewer meets it: its name, and for its player, the way to leave.
import { Action } from "../lib/form.js";
import { t } from "../lib/i18n.js";
import { asShown } from "../lib/shown.js";
import { useTable } from "../lib/table.js";
import { html } from "../lib/ui.js";

/** @import { Schemas } from "../../croupier.js" */

/**
 * A seat's name, marked if it is a PC's.
 * @param {{ seat: Schemas["Seat"] }} props
 */
export function SeatName({ seat }) {
  const { owns } = useTable();
  return html`<span class="name"><bdi>${seat.name}</bdi>${seat.kind === "pc" && html` <span class="badge pc">${owns(seat) ? t("screen.seat.you") : t("screen.seat_kind.pc")}</span>`}</span>`;
}

/**
 * Lets a player give up their own seats.
 * @param {{ kinds: "pots" | "tournaments", game: Schemas["Pot"] | Schemas["Tournament"] }} props
 */
export function Leave({ kinds, game }) {
  const { api, owns } = useTable();
  const own = game.seats.filter((seat) => game.status === "open" && seat.status === "playing" && owns(seat));
  if (own.length && "committed_rounds" in game && game.rounds_played < game.committed_rounds) {
    return html`<p class="hint">${t("screen.pot.stay", { round: game.committed_rounds })}</p>`;
  }
  return own.map(
    ({ seat, name }) => html`
    <${Action} key=${seat} look="danger" ask=${t("screen.game.leave_ask", { name })}
      send=${() => api.post(`/v1/${kinds}/{id}/seats/{seat}/leave`, { ...asShown(game), seat })}>${t("screen.game.leave", { name })}<//>`,
  );
}
