// The form that places one bet, with what it would pay.
import { useEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../../croupier.js";
import { useTable } from "../campaign/context.js";
import { useActiveCharacters } from "../characters/read.js";
import { never } from "../data/event-filters.js";
import { useLive } from "../data/live.js";
import { FieldError } from "../forms/body.js";
import { AmountField, SelectField } from "../forms/fields.js";
import { Form } from "../forms/form.js";
import { Cooldown, GuardedButton } from "../forms/guards.js";
import { useTableKind } from "../games/kind.js";
import { problemText } from "../language/errors.js";
import { language, rich, t } from "../language/i18n.js";
import { html } from "../ui/components.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { SlipProps } from "./counter.js" */

/**
 * The game master may bet for any character.
 * @param {SlipProps} props
 */
export function GameMasterSlip(props) {
  const { value: characters } = useActiveCharacters();
  if (characters?.length === 0) return html`<p class="hint">${t("screen.book.no_bettors")}</p>`;
  return characters && html`<${Slip} ...${props} characters=${characters} />`;
}

/**
 * Asks the server what a stake would pay. There is no `payout` until it has answered for this very seat, price and stake.
 * @param {SlipProps} props
 * @param {number} [stake]
 */
function useQuote({ game: { id }, seat: { seat }, price }, stake) {
  const { collection } = useTableKind();
  const { api } = useTable();
  const asked = [seat, price, stake].join();
  async function read() {
    if (!stake || price === undefined) return undefined;
    return { asked, ...(await api.get(`/v1/${collection}/{id}/book/quote`, { id, seat, stake })) };
  }
  const { value: quote, error } = useLive(read, [asked], never);
  return { payout: quote?.asked === asked ? quote.payout : undefined, error };
}

/** @param {SlipProps} props */
export function Slip(props) {
  const { collection, betting } = useTableKind();
  const { game, book, characters, seat, price, onPlaced, onCancel } = props;
  const { api, gm, money } = useTable();
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const [draft, setDraft] = useState(/** @type {{ character_id?: string, stake?: number }} */ ({}));
  useEffect(() => ref.current?.scrollIntoView({ block: "nearest" }), [seat.seat]);
  const bettor = characters.find(({ id }) => id === draft.character_id) ?? characters[0];
  const { payout, error: quoteError } = useQuote(props, draft.stake);

  /** @param {{ character_id?: string, stake: number }} typed */
  async function place({ character_id = bettor.id, stake }) {
    // A bet that is placed before its quote has come requires the version on the screen, and so the price on the board.
    const precondition =
      payout !== undefined && stake === draft.stake ? { min_payout: payout } : { expected_version: game.version };
    const body = { character_id, seat: seat.seat, stake, expected_round: book.round, ...precondition };
    await api.post(`/v1/${collection}/{id}/bets`, { id: game.id, body }).catch((error) => {
      const over = error instanceof Problem && error.code === "stake_over_limit" && book.max_stake;
      throw over ? new FieldError("/stake", t("screen.book.limit", { most: money.format(over) })) : error;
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
  function describePayout() {
    if (!priced) return t("screen.book.withdrawn", { name: seat.name });
    if (!stake) return t("screen.book.pick_stake");
    if (payout === undefined && quoteError) return problemText(quoteError, { money });
    return rich("screen.book.pays", {
      name: seat.name,
      amount: html`<b>${payout === undefined ? "…" : money.format(payout)}</b>`,
    });
  }
  return html`
    <div class="slip" ref=${ref}>
      <${Form} send=${place} watch=${setDraft}>
        <h3>
          ${t("screen.book.backing", { name: seat.name })}${" "}
          <b class="price">${price !== undefined && priceText(price)}</b>
        </h3>
        ${
          (gm || characters.length > 1) &&
          html`
            <${SelectField}
              name="/character_id"
              label=${t("screen.book.who")}
              options=${characters.map(({ id, name, balance = 0 }) => [id, `${name} · ${money.format(balance)}`])}
            />
          `
        }
        <${AmountField} name="/stake" label=${t("screen.session.stake")} positive required />
        <div class="stakes">
          ${suggestedStakes(bettor, seat, book, betting?.costOf(game) || money.usual).map(
            (amount) => html`
              <button key=${amount} type="button" aria-pressed=${amount === stake} onClick=${() => fill(amount)}>
                ${money.format(amount)}
              </button>
            `,
          )}
        </div>
        <p class="prospect" role="status">${describePayout()}${noGain}</p>
        ${betting?.eachRound && html`<p class="hint">${t("screen.book.carry_loses")}</p>`}
        <div class="row">
          <${Cooldown} moment=${[book.round, ...book.seats.map((each) => each.price)].join()}>
            <${GuardedButton} action="bet" look="primary" when=${priced}>${t("screen.book.place")}<//>
          <//>
          <button type="button" onClick=${onCancel}>${t("screen.book.cancel")}</button>
        </div>
      <//>
    </div>
  `;
}

/**
 * Some stakes to tap, on the scale of the game's own, that the purse and the book allow.
 * @param {Schemas["Character"]} bettor
 * @param {Schemas["Seat"]} seat
 * @param {Schemas["Book"]} book
 * @param {number} cost What it costs to play the game.
 */
function suggestedStakes({ id, balance = 0, on_credit, credit_limit }, { seat }, { bets, max_stake = Infinity }, cost) {
  const alreadyStaked = bets.reduce(
    (sum, bet) => sum + (bet.status === "open" && bet.character_id === id && bet.seat === seat ? bet.stake : 0),
    0,
  );
  const most = Math.min(max_stake - alreadyStaked, balance + (on_credit ? (credit_limit ?? Infinity) : 0));
  const scale = Math.min(most, 5 * cost);
  return [...new Set([10, 5, 2, 1].map((part) => Math.floor(scale / part)))].filter((stake) => stake > 0);
}

/**
 * A price is rounded down, so that it never promises more than is paid.
 * @param {number} price
 */
export function priceText(price) {
  const digits = price < 10 ? 2 : price < 100 ? 1 : 0;
  const shown = Math.floor(price * 10 ** digits + 1e-9) / 10 ** digits;
  return `×${shown.toLocaleString(language.tag, { minimumFractionDigits: digits, maximumFractionDigits: digits })}`;
}
