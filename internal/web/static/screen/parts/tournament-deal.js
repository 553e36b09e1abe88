// An unequal deal among the seats that are still in.
import { Mistyped } from "../lib/body.js";
import { Amount, Group, Tick } from "../lib/fields.js";
import { t } from "../lib/i18n.js";
import { useTable } from "../lib/table.js";
import { html } from "../lib/ui.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Money } from "../lib/money.js" */
/** @typedef {{ settle?: string, unequal?: boolean, deal?: Schemas["DealPart"][] }} Ending */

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
  if (left) throw new Mistyped("/deal", text);
}

/** @param {{ tournament: Schemas["Tournament"], typed: Ending }} props */
export function Deal({ tournament, typed }) {
  const { money } = useTable();
  const { playing, total } = stakesOf(tournament);
  const even = (/** @type {number} */ i) => Math.floor(total / playing.length) + Number(i < total % playing.length);
  return (
    total > 0 &&
    html`
    <${Tick} name="/unequal" label=${t("screen.deal.unequal")} />
    ${
      typed.unequal &&
      html`<${Group} key="${playing.length} ${total}" name="/deal" label=${t("screen.deal.title")} layout="stack deal">
      <div class="row">${playing.map(
        ({ seat, name }, i) => html`
        <${Amount} key=${seat} name="/deal/#${seat}/amount" label=${name} value=${even(i)} required />
        <input type="hidden" name="/deal/#${seat}/seat" value=${seat} data-type="int" />`,
      )}
      </div>
      <p class="left" role="status">${typed.deal && balanceOf(tournament, typed.deal, money).text}</p>
    <//>`
    }`
  );
}
