// The fields for a new tournament's prizes.
import { useRef } from "preact/hooks";
import { Mistyped } from "../lib/body.js";
import { Amount, Group, Text } from "../lib/fields.js";
import { t } from "../lib/i18n.js";
import { valueOf } from "../lib/shares.js";
import { useTable } from "../lib/table.js";
import { html } from "../lib/ui.js";
import { ordinal, percent } from "../lib/words.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Money } from "../lib/money.js" */
/**
 * The prizes as the form has them. `places` holds shares or amounts, and `items` lacks the places left empty.
 * @typedef {Omit<Schemas["NewPrizes"], "items"> & { places?: Schemas["NewPrizes"], items?: Record<number, string> }} Typed
 */

const MOST_ITEMS = 20;

/** @param {Typed["items"]} items */
const placesWith = (items = {}) => Math.max(-1, ...Object.keys(items).map(Number)) + 1;

/**
 * @param {Typed} typed
 * @returns {Schemas["NewPrizes"]}
 */
export function prizesOf({ places, items, ...rest }) {
  if (places?.amounts && rest.house_cut) throw new Mistyped("/prizes/house_cut", t("screen.prizes.no_cut"));
  return { ...rest, ...places, items: items && Array.from({ length: placesWith(items) }, (_, i) => items[i] ?? "") };
}

/**
 * Says what each place gets: "1st: $300 + A riverboat · 2nd: $200".
 * @param {Schemas["NewPrizes"]} prizes
 * @param {Money} money
 */
export function describePlaces({ amounts, shares, items = [] }, money) {
  const paid = amounts?.map((amount) => money.format(amount)) ??
    shares?.map((share) => percent(valueOf(share))) ?? [percent(1)];
  const prizes = Array.from({ length: Math.max(paid.length, items.length) }, (_, i) =>
    [paid[i], items[i]].filter(Boolean).join(" + "),
  );
  return prizes
    .flatMap((prize, i) => (prize ? t("screen.prizes.place", { place: ordinal(i + 1), prize }) : []))
    .join(" · ");
}

/**
 * Sums are read back as they are typed, since a comma too few makes another list.
 * @param {{ typed?: Typed }} props
 */
export function Places({ typed: { places } = {} }) {
  const { money } = useTable();
  const hint = places?.amounts ? describePlaces(places, money) : t("screen.tournament.prizes_hint");
  return html`<${Text} name="/prizes/places" label=${t("screen.tournament.prizes")} data-type="prizes" placeholder=${t("screen.tournament.takes_all")} hint=${hint} />`;
}

/** @param {{ typed?: Typed }} props */
export function OtherPrizes({ typed }) {
  // There is always a field for one more place, and none is taken from under the cursor.
  const shown = useRef(0);
  shown.current = Math.min(MOST_ITEMS, Math.max(shown.current, placesWith(typed?.items) + 1, 3));
  return html`
    <${Amount} name="/prizes/final_table" label=${t("screen.prizes.final_table")} />
    <${Group} name="/prizes/items" label=${t("screen.prizes.items")}>
      ${Array.from(
        { length: shown.current },
        (_, i) => html`
        <${Text} key=${i} name="/prizes/items/${i}" label=${t("screen.prizes.item", { place: ordinal(i + 1) })} placeholder=${i ? undefined : t("screen.prizes.item_example")} />`,
      )}
    <//>`;
}
