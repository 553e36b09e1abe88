// A split among the seats that are still in: what each gets, and who takes the named prizes.
import { useTable } from "../../campaign/context.js";
import { FieldError } from "../../forms/body.js";
import { AmountField, Checkbox, FieldGroup, SelectField } from "../../forms/fields.js";
import { t } from "../../language/i18n.js";
import { html } from "../../ui/components.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Money } from "../../money/money.js" */

/** @typedef {{ settle?: string, unequal?: boolean, deal?: Schemas["DealPart"][] }} Ending */
/** @typedef {Schemas["DealPart"] & { name: string }} Part */

/** How many seats' sums an even split lists. */
const LISTED = 12;

/** @param {number[]} amounts */
const sum = (amounts) => amounts.reduce((a, b) => a + b, 0);

/**
 * Who is still in, and what their places pay between them.
 * @param {Schemas["Tournament"]} tournament
 */
function stakesOf({ seats, payouts }) {
  const playing = seats.filter(({ status }) => status === "playing");
  return { playing, total: sum(payouts.slice(0, playing.length)) };
}

/**
 * @param {Schemas["Tournament"]} tournament
 * @param {Schemas["DealPart"][]} deal
 * @param {Money} money
 */
function balanceOf(tournament, deal, money) {
  const { total } = stakesOf(tournament);
  const left = total - sum(deal.map(({ amount = 0 }) => amount));
  const amounts = { amount: money.format(Math.abs(left)), total: money.format(total) };
  return {
    left,
    text: t(left > 0 ? "screen.deal.left" : left < 0 ? "screen.deal.over" : "screen.deal.whole", amounts),
  };
}

/**
 * Throws unless a deal hands out just what there is.
 * @type {(...of: Parameters<typeof balanceOf>) => void}
 */
export function checkDeal(tournament, deal, money) {
  const { left, text } = balanceOf(tournament, deal, money);
  if (left) throw new FieldError("/deal", text);
}

/** @param {{ tournament: Schemas["Tournament"], typed: Ending }} props */
export function Deal({ tournament, typed }) {
  const { playing, total } = stakesOf(tournament);
  // As on the server, odd coins go to the first seats.
  const parts = playing.map(({ seat, name }, i) => ({
    seat,
    name,
    amount: Math.floor(total / playing.length) + Number(i < total % playing.length),
  }));
  const sums = typed.unequal
    ? html`<${UnequalParts} key="${playing.length} ${total}" tournament=${tournament} parts=${parts} deal=${typed.deal} />`
    : html`<${EvenParts} parts=${parts} />`;
  return html`
    ${total > 0 && html`<${Checkbox} name="/unequal" label=${t("screen.deal.unequal")} />${sums}`}
    <${ItemTakers} items=${tournament.prizes.items} playing=${playing} />
  `;
}

/** @param {{ parts: Part[] }} props */
function EvenParts({ parts }) {
  const { money } = useTable();
  const rest = parts.slice(LISTED).map(({ amount }) => amount);
  return html`
    <ul class="rows even-split" aria-label=${t("screen.deal.title")}>
      ${parts.slice(0, LISTED).map(
        ({ seat, name, amount }) => html`
          <li key=${seat}><bdi class="name">${name}</bdi><span class="amount">${money.format(amount)}</span></li>
        `,
      )}
      ${rest.length > 0 && html`<li>${t("screen.deal.others", { count: rest.length, amount: money.format(sum(rest)) })}</li>`}
    </ul>
  `;
}

/** @param {{ tournament: Schemas["Tournament"], parts: Part[], deal: Ending["deal"] }} props */
function UnequalParts({ tournament, parts, deal }) {
  const { money } = useTable();
  return html`
    <${FieldGroup} name="/deal" label=${t("screen.deal.title")} layout="stack deal">
      <div class="row">
        ${parts.map(
          ({ seat, name, amount }) => html`
            <${AmountField} key=${seat} name="/deal/#${seat}/amount" label=${name} value=${amount} required />
            <input type="hidden" name="/deal/#${seat}/seat" value=${seat} data-type="int" />
          `,
        )}
      </div>
      <p class="left" role="status">${deal && balanceOf(tournament, deal, money).text}</p>
    <//>
  `;
}

/**
 * A choice for each named prize of the places that are still open.
 * @param {{ items?: string[], playing: Schemas["Seat"][] }} props
 */
function ItemTakers({ items = [], playing }) {
  const options = [["", t("screen.deal.together")], ...playing.map(({ seat, name }) => [seat, name])];
  return items.slice(0, playing.length).map(
    (item, i) =>
      item &&
      html`
        <${SelectField} name="/items/#${i}/seat" label=${t("screen.deal.who_gets", { item })} type="int" options=${options} />
        <input type="hidden" name="/items/#${i}/place" value=${i + 1} data-type="int" />
      `,
  );
}
