// Side bets on a pot or a tournament: the prices, the bets, and the game master's terms.
import { useRef } from "preact/hooks";
import { changes } from "../lib/concerns.js";
import { Amount, Text } from "../lib/fields.js";
import { Action, Form } from "../lib/form.js";
import { t } from "../lib/i18n.js";
import { useLive } from "../lib/live.js";
import { asPercent, valueOf } from "../lib/shares.js";
import { useTable } from "../lib/table.js";
import { Card, Fold, html, Pending } from "../lib/ui.js";
import { percent } from "../lib/words.js";
import { Bets, Payday, useOwnBets } from "./book-bets.js";
import { Counter } from "./book-counter.js";
import { NewDice } from "./new-dice.js";
import { useOwnCharacters } from "./purse.js";

/** @import { Schemas } from "../../croupier.js" */
/** @typedef {{ kinds: "pots" | "tournaments", game: Schemas["Pot"] | Schemas["Tournament"] }} Backed A game that can be bet on. */

/** @param {Backed} props */
export function Book({ kinds, game }) {
  const { api, gm, money } = useTable();
  const { id } = game;
  const { value: book, error } = useLive(() => api.get(`/v1/${kinds}/{id}/book`, { id }), [], changes(kinds, id));
  const characters = useOwnCharacters();
  const own = useOwnBets(game, book);
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  if (!book) return html`<${Pending} error=${error} />`;
  if (game.status !== "open" && !book.bets.length && !own.length) return null;

  const purse =
    characters.length === 1 &&
    html`<span class="hint">${t("screen.your_purse")} <b>${money.format(characters[0].balance ?? 0)}</b></span>`;
  const status = game.status === "open" ? book.status : "over";
  return html`<${Card} title=${t("screen.book.title")} aside=${purse} tone="book">
    <${Payday} game=${game} bets=${own} />
    <p>${t(status === "open" ? `screen.book.asks.${kinds}` : `screen.book.status.${status}`, { round: book.round })}</p>
    ${game.book_open && html`<${NewDice} kinds=${kinds} game=${game} />`}
    <${Counter} kinds=${kinds} game=${game} book=${book} characters=${characters} onPlaced=${() => list.current?.focus()} />
    ${book.status === "open" && html`<p class="hint">${smallPrint(book, money)}</p>`}
    <div class="stack bets" ref=${list} tabindex="-1"><${Bets} game=${game} book=${book} own=${own} /></div>
    ${gm && game.status === "open" && html`<${Terms} kinds=${kinds} game=${game} book=${book} />`}
  <//>`;
}

/**
 * @param {Schemas["Book"]} book
 * @param {import("../lib/money.js").Money} money
 */
function smallPrint({ margin = "0", max_stake, method }, money) {
  return [
    t("screen.book.print", { margin: percent(valueOf(margin)) }),
    max_stake && t("screen.book.limit", { most: money.format(max_stake) }),
    method && method !== "exact" && t("screen.book.estimated"),
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * Writes a margin for its field: as a percentage, if one says it exactly.
 * @param {string} fraction
 */
function typed(fraction) {
  const [above, below = 1] = fraction.split("/").map(Number);
  return (above * 1e6) % below ? fraction : asPercent((above * 100) / below);
}

/**
 * The game master's form, which opens the book, changes its terms or closes it.
 * @param {Backed & { book?: Schemas["Book"] }} props
 */
export function Terms({ kinds, game: { id, book_open }, book }) {
  const { api } = useTable();
  /** @param {Schemas["NewBook"]} body */
  const open = (body) => api.post(`/v1/${kinds}/{id}/book`, { id, body });
  return html`<${Fold} title=${t(book_open ? "screen.book.terms" : "screen.book.take")}>
    <${Form} send=${open} once>
      ${book_open ? html`<p class="hint">${t("screen.book.standing")}</p>` : html`<p class="hint">${t("screen.book.about")}</p><p class="notice">${t("screen.book.secrets")}</p>`}
      <div class="row">
        <${Text} name="/margin" label=${t("screen.book.margin")} hint=${t("screen.book.margin_hint")} value=${typed(book?.margin ?? "1/20")} data-type="share" required />
        <${Amount} name="/max_stake" label=${t("screen.session.max_stake")} value=${book?.max_stake} placeholder=${t("screen.book.no_limit")} positive />
      </div>
      <button>${t(book_open ? "screen.save" : "screen.book.open")}</button>
    <//>
    ${book_open && html`<${Action} look="danger" send=${() => api.delete(`/v1/${kinds}/{id}/book`, { id })}>${t("screen.book.close")}<//>`}
  <//>`;
}
