// The fields for a new tournament's prizes.
import { useRef } from "preact/hooks";
import { useTable } from "../../campaign/context.js";
import { defineFieldType, FieldError } from "../../forms/body.js";
import { AmountField, FieldGroup, TextField } from "../../forms/fields.js";
import { ordinal } from "../../language/format.js";
import { t, withoutIsolates } from "../../language/i18n.js";
import { shareText } from "../../money/shares.js";
import { html } from "../../ui/components.js";
import { readPrizes } from "./read-prizes.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Money } from "../../money/money.js" */

/**
 * The prizes as the form has them. `places` holds shares or amounts, and `items` lacks the places left empty.
 * @typedef {Omit<Schemas["NewPrizes"], "items"> & { places?: Schemas["NewPrizes"], items?: Record<number, string> }} TypedPrizes
 */

/** @typedef {{ kept: Schemas["NewPrizes"], typed?: TypedPrizes }} PrizeProps The fields start from `kept`. */

const MAX_ITEMS = 20;

defineFieldType("prizes", (text, money) => money && readPrizes(text, money));

/** @param {TypedPrizes["items"]} items */
const placesWith = (items = {}) => Math.max(-1, ...Object.keys(items).map(Number)) + 1;

/**
 * @param {TypedPrizes} typed
 * @returns {Schemas["NewPrizes"]}
 */
export function prizesOf({ places, items, ...rest }) {
  if (places?.amounts && rest.house_cut) throw new FieldError("/prizes/house_cut", t("screen.prizes.no_cut"));
  return { ...rest, ...places, items: items && Array.from({ length: placesWith(items) }, (_, i) => items[i] ?? "") };
}

/**
 * Says what each place gets: "1st: $300 · 2nd: $200".
 * @param {number[]} amounts
 * @param {Money} money
 */
const describePlaces = (amounts, money) =>
  amounts
    .map((amount, i) => t("screen.prizes.place", { place: ordinal(i + 1), prize: money.format(amount) }))
    .join(" · ");

/**
 * Writes a preset's prizes as they would be typed. It is empty if the winner takes all.
 * @param {Schemas["NewPrizes"]} prizes
 * @param {Money} money
 */
function placesText({ amounts, shares = ["1"] }, money) {
  if (amounts) return withoutIsolates(amounts.map((amount) => money.format(amount)).join("; "));
  return shares.join() === "1" ? "" : shares.map(shareText).join("; ");
}

/**
 * Sums are read back as they are typed, since a comma too few makes another list.
 * @param {PrizeProps} props
 */
export function PrizesField({ kept, typed: { places } = {} }) {
  const { money } = useTable();
  const hint = places?.amounts ? describePlaces(places.amounts, money) : t("screen.tournament.prizes_hint");
  return html`
    <${TextField}
      name="/prizes/places"
      label=${t("screen.tournament.prizes")}
      data-type="prizes"
      value=${placesText(kept, money)}
      placeholder=${t("screen.tournament.takes_all")}
      hint=${hint}
    />
  `;
}

/** @param {PrizeProps} props */
export function OtherPrizes({ kept, typed }) {
  // There is always a field for one more place, and none is taken from under the cursor.
  const shown = useRef(kept.items?.length ?? 0);
  shown.current = Math.min(MAX_ITEMS, Math.max(shown.current, placesWith(typed?.items) + 1, 3));
  return html`
    <${AmountField} name="/prizes/final_table" label=${t("screen.prizes.final_table")} value=${kept.final_table} />
    <${FieldGroup} name="/prizes/items" label=${t("screen.prizes.items")}>
      ${Array.from(
        { length: shown.current },
        (_, i) => html`
          <${TextField}
            key=${i}
            name="/prizes/items/${i}"
            label=${t("screen.prizes.item", { place: ordinal(i + 1) })}
            value=${kept.items?.[i]}
            placeholder=${i ? undefined : t("screen.prizes.item_example")}
          />
        `,
      )}
    <//>
  `;
}
