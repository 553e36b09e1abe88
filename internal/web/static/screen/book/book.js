// Side bets on a game: the prices, the bets, and the game master's terms.
import { useRef } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { useOwnCharacters } from "../characters/read.js";
import { useLive } from "../data/live.js";
import { AmountField, TextField } from "../forms/fields.js";
import { ActionButton, Form } from "../forms/form.js";
import { useTableKind } from "../games/kind.js";
import { affectsFromOutside } from "../games/live-game.js";
import { formatPercent, joinSentences } from "../language/format.js";
import { t } from "../language/i18n.js";
import { fractionValue, shareText } from "../money/shares.js";
import { NewDice } from "../rounds/new-dice.js";
import { Card, Collapsible, html, Loading } from "../ui/components.js";
import { Bets, WinAnnouncement } from "./bets.js";
import { BetCounter } from "./counter.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { TableGame } from "../games/kind.js" */
/** @import { Money } from "../money/money.js" */

/** @param {{ game: TableGame }} props */
export function Book({ game }) {
  const kind = useTableKind();
  const { collection } = kind;
  const { api, gm, money, owns } = useTable();
  const { id } = game;
  const { value: book, error } = useLive(
    () => api.get(`/v1/${collection}/{id}/book`, { id }),
    [],
    (event) => event.game_id === id || affectsFromOutside(event, kind, game),
  );
  const characters = useOwnCharacters();
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  if (!book) return html`<${Loading} error=${error} />`;
  const mayTakeBets = game.status === "open" && (gm || game.book_open);
  if (!mayTakeBets && book.bets.length === 0) return null;

  const own = book.bets.filter(owns);
  // A player who has a seat sees their purse beside the table already.
  const purse =
    characters.length === 1 &&
    !game.seats.some(owns) &&
    html`<span class="hint">${t("screen.your_purse")} <b>${money.format(characters[0].balance ?? 0)}</b></span>`;
  const status = game.status === "open" ? book.status : "over";
  return html`<${Card} title=${t("screen.book.title")} aside=${purse} tone="book">
    <${WinAnnouncement} game=${game} bets=${own} />
    <p>${t(status === "open" ? `screen.book.asks.${collection}` : `screen.book.status.${status}`, { round: book.round })}</p>
    ${game.book_open && html`<${NewDice} game=${game} />`}
    <${BetCounter} game=${game} book=${book} characters=${characters} onPlaced=${() => list.current?.focus()} />
    ${book.status === "open" && html`<p class="hint">${describeTerms(book, money)}</p>`}
    <div class="stack bets" ref=${list} tabindex="-1"><${Bets} game=${game} book=${book} own=${own} /></div>
    ${gm && game.status === "open" && html`<${BookTerms} game=${game} book=${book} />`}
  <//>`;
}

/**
 * @param {Schemas["Book"]} book
 * @param {Money} money
 */
function describeTerms({ margin = "0", max_stake, method }, money) {
  return joinSentences([
    t("screen.book.print", { margin: formatPercent(fractionValue(margin)) }),
    max_stake && t("screen.book.limit", { most: money.format(max_stake) }),
    method && method !== "exact" && t("screen.book.estimated"),
  ]);
}

/**
 * The game master's form, which opens the book, changes its terms or closes it.
 * @param {{ game: TableGame, book?: Schemas["Book"] }} props
 */
export function BookTerms({ game: { id, book_open }, book }) {
  const { collection } = useTableKind();
  const { api } = useTable();
  /** @param {Schemas["NewBook"]} body */
  const open = (body) => api.post(`/v1/${collection}/{id}/book`, { id, body });
  return html`
    <${Collapsible} title=${t(book_open ? "screen.book.terms" : "screen.book.take")}>
      <${Form} send=${open} once>
        ${
          book_open
            ? html`<p class="hint">${t("screen.book.standing")}</p>`
            : html`
              <p class="hint">${t("screen.book.about")}</p>
              <p class="notice">${t("screen.book.secrets")}</p>
            `
        }
        <div class="row">
          <${TextField}
            name="/margin"
            label=${t("screen.book.margin")}
            hint=${t("screen.book.margin_hint")}
            value=${shareText(book?.margin ?? "1/20")}
            data-type="share"
            required
          />
          <${AmountField}
            name="/max_stake"
            label=${t("screen.session.max_stake")}
            value=${book?.max_stake}
            placeholder=${t("screen.book.no_limit")}
            positive
          />
        </div>
        <button>${t(book_open ? "screen.save" : "screen.book.open")}</button>
      <//>
      ${
        book_open &&
        html`
          <${ActionButton} look="danger" send=${() => api.delete(`/v1/${collection}/{id}/book`, { id })}>
            ${t("screen.book.close")}
          <//>
        `
      }
    <//>
  `;
}
