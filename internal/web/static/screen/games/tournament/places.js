// A tournament's places and their prizes.
import { useTable } from "../../campaign/context.js";
import { ordinal } from "../../language/format.js";
import { t } from "../../language/i18n.js";
import { DisqualifyButton, Reason } from "../../seats/disqualify.js";
import { SeatName } from "../../seats/seat.js";
import { Card, html } from "../../ui/components.js";
import { penaltyOf } from "./penalty.js";

/** @import { Schemas } from "../../../croupier.js" */

/** @param {string} prize */
const asShared = (prize) => t("screen.tournament.shared", { amount: prize });

/**
 * Each place that pays, or that a PC or a disqualified seat took, once, with whoever has it so far.
 * @param {{ tournament: Schemas["Tournament"] }} props
 */
export function Places({ tournament }) {
  const { money } = useTable();
  const { seats } = tournament;
  const open = tournament.status === "open";
  const payouts = open ? tournament.payouts : [];
  const { items = [], final_table } = open ? tournament.prizes : {};
  const prized = Math.max(payouts.length, items.map(Boolean).lastIndexOf(true) + 1);
  const isOfNote = (/** @type {Schemas["TournamentSeat"]} */ seat) =>
    seat.prize || seat.items?.length || seat.kind === "pc" || seat.status === "disqualified";
  const placed = seats.filter((seat) => seat.place && (seat.place <= Math.max(1, prized) || isOfNote(seat)));
  const barred = seats.filter(({ status, place }) => status === "disqualified" && !place);
  const untaken = Array.from(
    { length: Math.min(prized, seats.filter(({ status }) => status === "playing").length) },
    (_, i) => i + 1,
  );
  const places = [...new Set([...untaken, ...placed.map(({ place = 0 }) => place)])].sort((a, b) => a - b);
  if (places.length + barred.length === 0) return null;

  /** @param {number} place */
  function row(place) {
    const holders = placed.filter((seat) => seat.place === place);
    // Seats that tie fill as many places as they are, and share what those pay.
    const filled = [place - 1, place - 1 + Math.max(1, holders.length)];
    const prizes = open ? payouts.slice(...filled) : holders.map(({ prize = 0 }) => prize);
    const everyoneHas = (/** @type {string} */ thing) => holders.every((seat) => seat.items?.includes(thing));
    const toBeWon = holders[0]?.status === "disqualified" ? [] : items.slice(...filled).filter(Boolean);
    const things = open ? toBeWon : (holders[0]?.items ?? []).filter(everyoneHas);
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
                <${Holder} tournament=${tournament} seat=${seat} />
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
        ${barred.map((seat) => html`<li><span class="holder"><${Holder} tournament=${tournament} seat=${seat} /></span></li>`)}
      </ul>
      ${
        Boolean(final_table) &&
        html`<p class="hint">${t("screen.tournament.final_included", { amount: money.format(final_table ?? 0) })}</p>`
      }
    <//>
  `;
}

/**
 * A seat that went out in an earlier stage is no longer on the felt, so its reason and its one action are here.
 * @param {{ tournament: Schemas["Tournament"], seat: Schemas["TournamentSeat"] }} props
 */
function Holder({ tournament, seat }) {
  const { gm, money } = useTable();
  const name = html`<${SeatName} seat=${seat} />`;
  const onFelt = tournament.stages.at(-1)?.tables.some(({ seats }) => seats.some((each) => each.seat === seat.seat));
  if (seat.status === "disqualified") {
    return html`
      ${name} <span class="badge disqualified">${t("screen.mark.disqualified")}</span>
      ${!onFelt && html`<${Reason} seat=${seat} />`}
    `;
  }
  if (!gm || onFelt || tournament.status !== "open") return name;
  return html`
    <${DisqualifyButton} game=${tournament} seat=${seat} penalty=${penaltyOf(tournament, seat, money)} look="quiet">${name}<//>
  `;
}
