// Where a bet is placed: the price board, and the slip that opens under it.
import { useState } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { useId } from "../forms/id.js";
import { t } from "../language/i18n.js";
import { SeatName } from "../seats/seat.js";
import { html } from "../ui/components.js";
import { GameMasterSlip, priceText, Slip } from "./slip.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { TableGame } from "../games/kind.js" */

/** @typedef {{ game: TableGame, book: Schemas["Book"], characters: Schemas["Character"][], onPlaced: () => void }} CounterProps */
/** @typedef {CounterProps & { seat: Schemas["Seat"], price?: number, onCancel: () => void }} SlipProps */

/** A longer board shows this many favourites, and the PCs, until more are asked for. */
const FAVOURITES = 8;

/** @param {string} text */
const searchable = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** @param {CounterProps} props */
export function BetCounter(props) {
  const { game, book, characters, onPlaced } = props;
  const { gm } = useTable();
  const [chosen, setChosen] = useState(0);
  const seat = game.seats[chosen - 1];
  const price = book.seats.find((each) => each.seat === chosen)?.price;
  const own = gm
    ? []
    : game.seats.filter((each) => each.status === "playing" && characters.some(({ id }) => id === each.character_id));
  const barred = (/** @type {number} */ number) => own.some((each) => each.seat !== number);
  const onCancel = () => setChosen(0);
  function placed() {
    onCancel();
    onPlaced();
  }
  // It is hidden rather than removed while a round is played, so that what was typed stays.
  return html`
    <div class="stack counter" hidden=${book.status !== "open"}>
      <${Board}
        game=${game}
        book=${book}
        chosen=${chosen}
        barred=${barred}
        onChoose=${gm || characters.length ? setChosen : undefined}
      />
      ${own.length > 0 && html`<p class="hint">${t("screen.book.own_only")}</p>`}
      ${seat && html`<${gm ? GameMasterSlip : Slip} ...${{ ...props, seat, price, onCancel }} onPlaced=${placed} />`}
    </div>
  `;
}

/**
 * @param {object} props
 * @param {TableGame} props.game
 * @param {Schemas["Book"]} props.book
 * @param {number} props.chosen
 * @param {(seat: number) => boolean} props.barred Whether the viewer may not bet on a seat.
 * @param {(seat: number) => void} [props.onChoose] Without it, the board only shows the prices.
 */
function Board({ game, book, chosen, barred, onChoose }) {
  const id = useId();
  const [most, setMost] = useState(FAVOURITES);
  const [search, setSearch] = useState("");
  // The book may be read a moment before the game that has its newest seat.
  const priced = book.seats
    .flatMap(({ seat, price }) => (game.seats[seat - 1] ? [{ ...game.seats[seat - 1], price }] : []))
    .sort((a, b) => a.price - b.price);
  const long = priced.length > FAVOURITES + 2;
  const found = priced.filter(({ name }) => !long || searchable(name).includes(searchable(search)));
  const shown = found.filter(({ seat, kind }, i) => !long || i < most || kind === "pc" || seat === chosen);
  return html`
    ${
      long &&
      html`
        <div class="field">
          <label for=${id}>${t("screen.book.search", { count: priced.length })}</label>
          <input
            id=${id}
            type="search"
            value=${search}
            onInput=${(/** @type {Event & { target: HTMLInputElement }} */ event) => setSearch(event.target.value)}
          />
        </div>
      `
    }
    <div class="board" role=${onChoose ? "radiogroup" : "list"} aria-label=${t("screen.book.prices")}>
      ${shown.map((seat) => {
        const face = html`<${SeatName} seat=${seat} /> <b class="price">${priceText(seat.price)}</b>`;
        return onChoose
          ? html`
            <label key=${seat.seat}>
              <input
                type="radio"
                name="${id}-seat"
                checked=${seat.seat === chosen}
                disabled=${barred(seat.seat)}
                onChange=${() => onChoose(seat.seat)}
              />
              ${face}
            </label>
          `
          : html`<div key=${seat.seat} role="listitem">${face}</div>`;
      })}
    </div>
    ${!found.length && html`<p class="hint">${t("screen.book.unpriced")}</p>`}
    ${
      shown.length < found.length &&
      html`
        <button type="button" class="small" onClick=${() => setMost(most * 4)}>
          ${t("screen.book.more", { count: found.length - shown.length })}
        </button>
      `
    }
  `;
}
