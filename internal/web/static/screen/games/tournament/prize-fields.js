// The fields for a new tournament's prizes.
import { useRef } from "preact/hooks";
import { useTable } from "../../campaign/context.js";
import { defineFieldType, FieldError } from "../../forms/body.js";
import { AmountField, FieldGroup, TextField } from "../../forms/fields.js";
import { formatPercent, ordinal } from "../../language/format.js";
import { t } from "../../language/i18n.js";
import { fractionValue } from "../../money/shares.js";
import { html } from "../../ui/components.js";
import { readPrizes } from "./read-prizes.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Money } from "../../money/money.js" */

/**
 * The prizes as the form has them. `places` holds shares or amounts, and `items` lacks the places left empty.
 * @typedef {Omit<Schemas["NewPrizes"], "items"> & { places?: Schemas["NewPrizes"], items?: Record<number, string> }} TypedPrizes
 */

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
 * Says what each place gets: "1st: $300 + A riverboat · 2nd: $200".
 * @param {Schemas["NewPrizes"]} prizes
 * @param {Money} money
 */
export function describePlaces({ amounts, shares, items = [] }, money) {
  const paid = amounts?.map((amount) => money.format(amount)) ??
    shares?.map((share) => formatPercent(fractionValue(share))) ?? [formatPercent(1)];
  const prizes = Array.from({ length: Math.max(paid.length, items.length) }, (_, i) =>
    [paid[i], items[i]].filter(Boolean).join(" + "),
  );
  return prizes
    .flatMap((prize, i) => (prize ? t("screen.prizes.place", { place: ordinal(i + 1), prize }) : []))
    .join(" · ");
}

/**
 * Sums are read back as they are typed, since a comma too few makes another list.
 * @param {{ typed?: TypedPrizes }} props
 */
export function PrizesField({ typed: { places } = {} }) {
  const { money } = useTable();
  const hint = places?.amounts ? describePlaces(places, money) : t("screen.tournament.prizes_hint");
  return html`
    <${TextField}
      name="/prizes/places"
      label=${t("screen.tournament.prizes")}
      data-type="prizes"
      placeholder=${t("screen.tournament.takes_all")}
      hint=${hint}
    />
  `;
}

/** @param {{ typed?: TypedPrizes }} props */
export function OtherPrizes({ typed }) {
  // There is always a field for one more place, and none is taken from under the cursor.
  const shown = useRef(0);
  shown.current = Math.min(MAX_ITEMS, Math.max(shown.current, placesWith(typed?.items) + 1, 3));
  return html`
    <${AmountField} name="/prizes/final_table" label=${t("screen.prizes.final_table")} />
    <${FieldGroup} name="/prizes/items" label=${t("screen.prizes.items")}>
      ${Array.from(
        { length: shown.current },
        (_, i) => html`
          <${TextField}
            key=${i}
            name="/prizes/items/${i}"
            label=${t("screen.prizes.item", { place: ordinal(i + 1) })}
            placeholder=${i ? undefined : t("screen.prizes.item_example")}
          />
        `,
      )}
    <//>
  `;
}
