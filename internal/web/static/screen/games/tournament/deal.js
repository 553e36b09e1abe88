// An unequal deal among the seats that are still in.
import { useTable } from "../../campaign/context.js";
import { FieldError } from "../../forms/body.js";
import { AmountField, Checkbox, FieldGroup } from "../../forms/fields.js";
import { t } from "../../language/i18n.js";
import { html } from "../../ui/components.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Money } from "../../money/money.js" */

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
  if (left) throw new FieldError("/deal", text);
}

/** @param {{ tournament: Schemas["Tournament"], typed: Ending }} props */
export function Deal({ tournament, typed }) {
  const { money } = useTable();
  const { playing, total } = stakesOf(tournament);
  const even = (/** @type {number} */ i) => Math.floor(total / playing.length) + Number(i < total % playing.length);
  return (
    total > 0 &&
    html`
      <${Checkbox} name="/unequal" label=${t("screen.deal.unequal")} />
      ${
        typed.unequal &&
        html`<${FieldGroup} key="${playing.length} ${total}" name="/deal" label=${t("screen.deal.title")} layout="stack deal">
          <div class="row">${playing.map(
            ({ seat, name }, i) => html`
              <${AmountField} key=${seat} name="/deal/#${seat}/amount" label=${name} value=${even(i)} required />
              <input type="hidden" name="/deal/#${seat}/seat" value=${seat} data-type="int" />`,
          )}
          </div>
          <p class="left" role="status">${typed.deal && balanceOf(tournament, typed.deal, money).text}</p>
        <//>`
      }`
  );
}
