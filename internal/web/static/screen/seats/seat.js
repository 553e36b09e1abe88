// A seat as the viewer meets it: its name, and for its player, the way to leave.
import { useTable } from "../campaign/context.js";
import { withExpectedVersion } from "../data/preconditions.js";
import { ActionButton } from "../forms/form.js";
import { useTableKind } from "../games/kind.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { TableGame } from "../games/kind.js" */

/**
 * A seat's name, marked if it is a PC's.
 * @param {{ seat: Schemas["Seat"] }} props
 */
export function SeatName({ seat }) {
  const { owns } = useTable();
  return html`
    <span class="name">
      <bdi>${seat.name}</bdi>
      ${
        seat.kind === "pc" &&
        html` <span class="badge pc">${owns(seat) ? t("screen.seat.you") : t("screen.seat_kind.pc")}</span>`
      }
    </span>
  `;
}

/**
 * Lets a player give up their own seats.
 * @param {{ game: TableGame }} props
 */
export function LeaveButtons({ game }) {
  const { collection } = useTableKind();
  const { api, owns } = useTable();
  const own = game.seats.filter((seat) => game.status === "open" && seat.status === "playing" && owns(seat));
  return own.map(
    ({ seat, name }) => html`
      <${ActionButton}
        key=${seat}
        look="danger"
        ask=${t("screen.game.leave_ask", { name })}
        send=${() => api.post(`/v1/${collection}/{id}/seats/{seat}/leave`, { ...withExpectedVersion(game), seat })}
      >
        ${t("screen.game.leave", { name })}
      <//>
    `,
  );
}

/**
 * Gives the seats that share a name their numbers, as the summaries do.
 * @template {{ seats: { seat: number, name: string }[] }} Game
 * @param {Game} game
 * @returns {Game}
 */
export function withDistinctSeatNames(game) {
  const names = game.seats.map(({ name }) => name.trim().toLowerCase());
  const shared = (/** @type {number} */ i) => names.indexOf(names[i]) !== names.lastIndexOf(names[i]);
  return {
    ...game,
    seats: game.seats.map((seat, i) =>
      shared(i) ? { ...seat, name: t("seat.numbered", { name: seat.name, seat: seat.seat }) } : seat,
    ),
  };
}
