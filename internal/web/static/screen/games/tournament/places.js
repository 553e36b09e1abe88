// A tournament's places and their prizes.
import { useTable } from "../../campaign/context.js";
import { ordinal } from "../../language/format.js";
import { t } from "../../language/i18n.js";
import { SeatName } from "../../seats/seat.js";
import { Card, html } from "../../ui/components.js";

/** @import { Schemas } from "../../../croupier.js" */

/**
 * Each place that pays or that a PC took, once, with whoever has it so far.
 * @param {{ tournament: Schemas["Tournament"] }} props
 */
export function Places({ tournament }) {
  const { money } = useTable();
  const { seats } = tournament;
  const open = tournament.status === "open";
  const payouts = open ? tournament.payouts : [];
  const { items = [], final_table } = open ? tournament.prizes : {};
  const prized = Math.max(payouts.length, items.map(Boolean).lastIndexOf(true) + 1);
  const placed = seats.filter(
    (seat) =>
      seat.place &&
      (seat.prize || seat.items?.length || seat.place === 1 || seat.place <= prized || seat.kind === "pc"),
  );
  const untaken = Array.from(
    { length: Math.min(prized, seats.filter(({ status }) => status === "playing").length) },
    (_, i) => i + 1,
  );
  const places = [...new Set([...untaken, ...placed.map(({ place = 0 }) => place)])].sort((a, b) => a - b);
  if (!places.length) return null;

  /** @param {number} place */
  function row(place) {
    const holders = placed.filter((seat) => seat.place === place);
    // Seats that tie fill as many places as they are, and share what those pay.
    const filled = [place - 1, place - 1 + Math.max(1, holders.length)];
    const prizes = open ? payouts.slice(...filled) : holders.map(({ prize = 0 }) => prize);
    const things = (open ? items.slice(...filled) : (holders[0]?.items ?? [])).filter(Boolean);
    // Equal shares differ by the odd coin at most, so anything more was a deal.
    const dealt = !open && Math.max(...prizes) - Math.min(...prizes) > 1;
    const sum = prizes.reduce((a, b) => a + b, 0);
    const amount =
      sum > 0 &&
      (holders.length > 1 ? t("screen.tournament.shared", { amount: money.format(sum) }) : money.format(sum));
    return html`
      <li key=${place}>
        <b>${ordinal(place)}</b>
        <span class="name">
          ${holders.map(
            (seat) => html`
              <span class="holder">
                <${SeatName} seat=${seat} />
                ${dealt && html`<span class="amount">${money.format(seat.prize ?? 0)}</span>`}
              </span>
            `,
          )}
          ${things.map((thing) => html`<bdi class="thing">${thing}</bdi>`)}
        </span>
        ${!dealt && html`<span class="amount">${amount}</span>`}
      </li>
    `;
  }
  return html`
    <${Card} title=${t("screen.tournament.places")}>
      <ul class="rows places">
        ${places.map(row)}
      </ul>
      ${
        Boolean(final_table) &&
        html`<p class="hint">${t("screen.tournament.final_included", { amount: money.format(final_table ?? 0) })}</p>`
      }
    <//>
  `;
}
