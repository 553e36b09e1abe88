// The bets that are in, and how they came out.
import { useRef, useState } from "preact/hooks";
import { t } from "../lib/i18n.js";
import { Net, useTable } from "../lib/table.js";
import { html } from "../lib/ui.js";
import { listed } from "../lib/words.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Backed } from "./book.js" */
/** @typedef {{ game: Backed["game"], bets: Schemas["Bet"][] }} Listed */

/**
 * The viewer's own bets. The book drops those that are over as soon as anyone bets
 * again, so they are kept here: nobody should miss a win because a neighbour was quick.
 * @param {Backed["game"]} game
 * @param {Schemas["Book"]} [book]
 */
export function useOwnBets(game, book) {
  const { owns } = useTable();
  const decided = useRef(/** @type {Schemas["Bet"][]} */ ([]));
  const own = book?.bets.filter(owns) ?? [];
  decided.current = own.length
    ? own.filter(({ status }) => status === "won" || status === "lost")
    : decided.current.filter(({ round }) => round <= game.rounds_played);
  return own.length ? own : decided.current;
}

/**
 * Announces what the viewer won on a pot's last round, or on a tournament.
 * @param {Listed} props
 */
export function Payday({ game, bets }) {
  const { money } = useTable();
  const won = bets.filter(
    ({ status, round }) => status === "won" && (!("wager" in game) || round === game.rounds_played),
  );
  const names = listed([...new Set(won.map(({ seat }) => game.seats[seat - 1].name))]);
  const total = won.reduce((sum, { paid }) => sum + paid, 0);
  return html`<div class="payday" role="status">${
    won.length > 0 &&
    html`<p key=${won[0].number}>
    <span>${t("screen.book.came_in", { names, count: won.length })}</span> <strong>${money.format(total)}</strong>
  </p>`
  }</div>`;
}

/** @param {{ game: Backed["game"], book: Schemas["Book"], own: Schemas["Bet"][] }} props */
export function Bets({ game, book, own }) {
  const { owns } = useTable();
  const others = book.bets.filter((bet) => !owns(bet));
  return html`
    ${own.length > 0 && html`<${List} title=${t("screen.book.yours")} game=${game} bets=${own} />`}
    ${others.length > 0 && html`<${List} title=${t(own.length ? "screen.book.others" : "screen.book.bets")} game=${game} bets=${others} />`}`;
}

/** @param {Listed & { title: string }} props */
function List({ title, game, bets }) {
  const [most, setMost] = useState(6);
  return html`<div>
    <h3>${title}</h3>
    <ul class="rows">${bets
      .slice(-most)
      .reverse()
      .map((bet) => html`<${Bet} key=${bet.number} game=${game} bet=${bet} />`)}</ul>
    ${bets.length > most && html`<button class="small" onClick=${() => setMost(most * 4)}>${t("screen.book.earlier")}</button>`}
  </div>`;
}

/** @param {{ game: Backed["game"], bet: Schemas["Bet"] }} props */
function Bet({ game, bet: { name, seat, stake, payout, paid, status } }) {
  const { money } = useTable();
  const amounts = { stake: money.format(stake), payout: money.format(status === "won" ? paid : payout) };
  const terms = status !== "won" ? "screen.book.to_pay" : paid < payout ? "screen.book.paid_share" : "screen.book.paid";
  return html`<li>
    <span class="name">${t("screen.book.backs", { bettor: name ?? t("screen.book.somebody"), name: game.seats[seat - 1]?.name ?? "" })}<small>${t(terms, amounts)}</small></span>
    <span key=${status} class="badge ${status}">${t(`screen.book.bet.${status}`)}</span>
    ${(status === "won" || status === "lost") && html`<${Net} of=${paid - stake} />`}
  </li>`;
}
