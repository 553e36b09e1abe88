// Where a bet is placed: the price board, and the slip that opens under it.
import { useEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../../croupier.js";
import { Mistyped } from "../lib/body.js";
import { never } from "../lib/concerns.js";
import { problemText } from "../lib/errors.js";
import { Amount, Choice } from "../lib/fields.js";
import { Form } from "../lib/form.js";
import { language, rich, t } from "../lib/i18n.js";
import { useId } from "../lib/id.js";
import { useLive } from "../lib/live.js";
import { useTable } from "../lib/table.js";
import { html } from "../lib/ui.js";
import { useCast } from "./purse.js";
import { Button, Resting } from "./round-card.js";
import { SeatName } from "./seat.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Backed } from "./book.js" */
/** @typedef {Backed & { book: Schemas["Book"], characters: Schemas["Character"][], onPlaced: () => void }} CounterProps */
/** @typedef {CounterProps & { seat: Schemas["Seat"], price?: number, onCancel: () => void }} SlipProps */

/** A longer board shows this many favourites, and the PCs, until more are asked for. */
const FAVOURITES = 8;

/**
 * A price is rounded down, so that it never promises more than is paid.
 * @param {number} price
 */
function priceText(price) {
  const digits = price < 10 ? 2 : price < 100 ? 1 : 0;
  const shown = Math.floor(price * 10 ** digits + 1e-9) / 10 ** digits;
  return `×${shown.toLocaleString(language.tag, { minimumFractionDigits: digits, maximumFractionDigits: digits })}`;
}

/** @param {string} text */
const searchable = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** @param {CounterProps} props */
export function Counter(props) {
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
  return html`<div class="stack counter" hidden=${book.status !== "open"}>
    <${Board} game=${game} book=${book} chosen=${chosen} barred=${barred} onChoose=${gm || characters.length ? setChosen : undefined} />
    ${own.length > 0 && html`<p class="hint">${t("screen.book.own_only")}</p>`}
    ${seat && html`<${gm ? AnyonesSlip : Slip} ...${{ ...props, seat, price, onCancel }} onPlaced=${placed} />`}
  </div>`;
}

/** @param {{ game: Backed["game"], book: Schemas["Book"], chosen: number, barred: (seat: number) => boolean, onChoose?: (seat: number) => void }} props */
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
      html`<div class="field">
      <label for=${id}>${t("screen.book.search", { count: priced.length })}</label>
      <input id=${id} type="search" value=${search} onInput=${(/** @type {Event & { target: HTMLInputElement }} */ event) => setSearch(event.target.value)} />
    </div>`
    }
    <div class="board" role=${onChoose ? "radiogroup" : "list"} aria-label=${t("screen.book.prices")}>${shown.map(
      (seat) => {
        const face = html`<${SeatName} seat=${seat} /> <b class="price">${priceText(seat.price)}</b>`;
        return onChoose
          ? html`<label key=${seat.seat}><input type="radio" name="${id}-seat" checked=${seat.seat === chosen} disabled=${barred(seat.seat)} onChange=${() => onChoose(seat.seat)} />${face}</label>`
          : html`<div key=${seat.seat} role="listitem">${face}</div>`;
      },
    )}</div>
    ${!found.length && html`<p class="hint">${t("screen.book.unpriced")}</p>`}
    ${shown.length < found.length && html`<button type="button" class="small" onClick=${() => setMost(most * 4)}>${t("screen.book.more", { count: found.length - shown.length })}</button>`}`;
}

/**
 * The game master may bet for any character.
 * @param {SlipProps} props
 */
function AnyonesSlip(props) {
  const { value: cast } = useCast();
  if (cast?.length === 0) return html`<p class="hint">${t("screen.book.no_bettors")}</p>`;
  return cast && html`<${Slip} ...${props} characters=${cast} />`;
}

/**
 * Asks the server what a stake would pay. There is no `payout` until it has answered for this very seat, price and stake.
 * @param {SlipProps} props
 * @param {number} [stake]
 */
function useQuote({ kinds, game: { id }, seat: { seat }, price }, stake) {
  const { api } = useTable();
  const asked = [seat, price, stake].join();
  async function read() {
    if (!stake || price === undefined) return undefined;
    return { asked, ...(await api.get(`/v1/${kinds}/{id}/book/quote`, { id, seat, stake })) };
  }
  const { value: quote, error } = useLive(read, [asked], never);
  return { payout: quote?.asked === asked ? quote.payout : undefined, error };
}

/** @param {SlipProps} props */
function Slip(props) {
  const { kinds, game, book, characters, seat, price, onPlaced, onCancel } = props;
  const { api, gm, money } = useTable();
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const [draft, setDraft] = useState(/** @type {{ character_id?: string, stake?: number }} */ ({}));
  useEffect(() => ref.current?.scrollIntoView({ block: "nearest" }), [seat.seat]);
  const bettor = characters.find(({ id }) => id === draft.character_id) ?? characters[0];
  const { payout, error: unquoted } = useQuote(props, draft.stake);

  /** @param {{ character_id?: string, stake: number }} typed */
  async function place({ character_id = bettor.id, stake }) {
    // A bet that is placed before its quote has come is held to the game as shown, and so to the price on the board.
    const held =
      payout !== undefined && stake === draft.stake ? { min_payout: payout } : { expected_version: game.version };
    const body = { character_id, seat: seat.seat, stake, expected_round: book.round, ...held };
    await api.post(`/v1/${kinds}/{id}/bets`, { id: game.id, body }).catch((error) => {
      const over = error instanceof Problem && error.code === "stake_over_limit" && book.max_stake;
      throw over ? new Mistyped("/stake", t("screen.book.limit", { most: money.format(over) })) : error;
    });
    onPlaced();
  }

  /** @param {number} stake */
  function fill(stake) {
    const input = /** @type {HTMLInputElement} */ (ref.current?.querySelector("[name='/stake']"));
    input.value = money.plain(stake);
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  const { stake } = draft;
  const priced = price !== undefined && payout !== 0;
  const noGain = Boolean(payout) && payout === stake && html` <span class="error">${t("screen.book.no_gain")}</span>`;
  function prospect() {
    if (!priced) return t("screen.book.withdrawn", { name: seat.name });
    if (!stake) return t("screen.book.pick_stake");
    if (payout === undefined && unquoted) return problemText(unquoted, { money });
    return rich("screen.book.pays", {
      name: seat.name,
      amount: html`<b>${payout === undefined ? "…" : money.format(payout)}</b>`,
    });
  }
  return html`<div class="slip" ref=${ref}><${Form} send=${place} watch=${setDraft}>
    <h3>${t("screen.book.backing", { name: seat.name })} <b class="price">${price !== undefined && priceText(price)}</b></h3>
    ${
      (gm || characters.length > 1) &&
      html`<${Choice} name="/character_id" label=${t("screen.book.who")}
      options=${characters.map(({ id, name, balance = 0 }) => [id, `${name} · ${money.format(balance)}`])} />`
    }
    <${Amount} name="/stake" label=${t("screen.session.stake")} positive required />
    <div class="stakes">${stakesFor(bettor, seat, game, book, money.usual).map(
      (amount) => html`
      <button key=${amount} type="button" aria-pressed=${amount === stake} onClick=${() => fill(amount)}>${money.format(amount)}</button>`,
    )}
    </div>
    <p class="prospect" role="status">${prospect()}${noGain}</p>
    <div class="row">
      <${Resting} moment=${[book.round, ...book.seats.map((each) => each.price)].join()}>
        <${Button} action="bet" look="primary" when=${priced}>${t("screen.book.place")}<//>
      <//>
      <button type="button" onClick=${onCancel}>${t("screen.book.cancel")}</button>
    </div>
  <//></div>`;
}

/**
 * Some stakes to tap, on the scale of the game's own, that the purse and the book allow.
 * @param {Schemas["Character"]} bettor
 * @param {Schemas["Seat"]} seat
 * @param {Backed["game"]} game
 * @param {Schemas["Book"]} book
 * @param {number} usual For a game that costs nothing.
 */
function stakesFor({ id, balance = 0, on_credit }, { seat }, game, { bets, max_stake = Infinity }, usual) {
  const riding = bets.reduce(
    (sum, bet) => sum + (bet.status === "open" && bet.character_id === id && bet.seat === seat ? bet.stake : 0),
    0,
  );
  const most = Math.min(max_stake - riding, on_credit ? Infinity : balance);
  const scale = Math.min(most, 5 * (("wager" in game ? game.wager : game.buy_in) || usual));
  return [...new Set([10, 5, 2, 1].map((part) => Math.floor(scale / part)))].filter((stake) => stake > 0);
}
