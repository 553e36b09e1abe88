// A tournament's places and their prizes.
import { useTable } from "../../campaign/context.js";
import { ordinal } from "../../language/format.js";
import { t } from "../../language/i18n.js";
import { SeatName } from "../../seats/seat.js";
import { Card, html } from "../../ui/components.js";

/** @import { Schemas } from "../../../croupier.js" */

/** @param {string} prize */
const asShared = (prize) => t("screen.tournament.shared", { amount: prize });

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
    const everyoneHas = (/** @type {string} */ thing) => holders.every((seat) => seat.items?.includes(thing));
    const things = open ? items.slice(...filled).filter(Boolean) : (holders[0]?.items ?? []).filter(everyoneHas);
    const thingsOf = (/** @type {(typeof holders)[number]} */ seat) =>
      (seat.items ?? []).filter((thing) => !open && !everyoneHas(thing));
    // Once it has been paid, each seat that shares a place shows its own sum.
    const dealt = !open && holders.length > 1 && prizes.some(Boolean);
    const sum = prizes.reduce((a, b) => a + b, 0);
    const amount = sum > 0 && (holders.length > 1 ? asShared(money.format(sum)) : money.format(sum));
    return html`
      <li key=${place}>
        <b>${ordinal(place)}</b>
        <span class="name">
          ${holders.map(
            (seat) => html`
              <span class="holder">
                <${SeatName} seat=${seat} />
                ${dealt && html`<span class="amount">${money.format(seat.prize ?? 0)}</span>`}
                ${thingsOf(seat).map((thing) => html`<bdi class="thing">${thing}</bdi>`)}
              </span>
            `,
          )}
          ${things.map((thing) => html`<bdi class="thing">${holders.length > 1 ? asShared(thing) : thing}</bdi>`)}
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
