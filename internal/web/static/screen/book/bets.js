// The bets that are in, and how they came out.
import { useRef, useState } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { useKind } from "../games/kind.js";
import { formatList } from "../language/format.js";
import { t } from "../language/i18n.js";
import { NetAmount } from "../money/net-amount.js";
import { html } from "../ui/components.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { TableGame } from "../games/kind.js" */

/** @typedef {{ game: TableGame, bets: Schemas["Bet"][] }} GameBets */

/**
 * The viewer's own bets. The book drops those that are over as soon as anyone bets
 * again, so they are kept here: nobody should miss a win because a neighbour was quick.
 * @param {TableGame} game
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
 * Announces what the viewer won on the last round, or on the whole game if that is what the bets were on.
 * @param {GameBets} props
 */
export function WinAnnouncement({ game, bets }) {
  const { betting } = useKind();
  const { money } = useTable();
  const won = bets.filter(
    ({ status, round }) => status === "won" && (!betting?.eachRound || round === game.rounds_played),
  );
  const names = formatList([...new Set(won.map(({ seat }) => game.seats[seat - 1].name))]);
  const total = won.reduce((sum, { paid }) => sum + paid, 0);
  return html`<div class="payday" role="status">${
    won.length > 0 &&
    html`<p key=${won[0].number}>
      <span>${t("screen.book.came_in", { names, count: won.length })}</span> <strong>${money.format(total)}</strong>
    </p>`
  }</div>`;
}

/** @param {{ game: TableGame, book: Schemas["Book"], own: Schemas["Bet"][] }} props */
export function Bets({ game, book, own }) {
  const { owns } = useTable();
  const others = book.bets.filter((bet) => !owns(bet));
  return html`
    ${own.length > 0 && html`<${BetList} title=${t("screen.book.yours")} game=${game} bets=${own} />`}
    ${
      others.length > 0 &&
      html`<${BetList} title=${t(own.length ? "screen.book.others" : "screen.book.bets")} game=${game} bets=${others} />`
    }
  `;
}

/** @param {GameBets & { title: string }} props */
function BetList({ title, game, bets }) {
  const [most, setMost] = useState(6);
  return html`
    <div>
      <h3>${title}</h3>
      <ul class="rows">
        ${bets
          .slice(-most)
          .reverse()
          .map((bet) => html`<${Bet} key=${bet.number} game=${game} bet=${bet} />`)}
      </ul>
      ${
        bets.length > most &&
        html`<button class="small" onClick=${() => setMost(most * 4)}>${t("screen.book.earlier")}</button>`
      }
    </div>
  `;
}

/** @param {{ game: TableGame, bet: Schemas["Bet"] }} props */
function Bet({ game, bet: { name, seat, stake, payout, paid, status } }) {
  const { money } = useTable();
  const amounts = { stake: money.format(stake), payout: money.format(status === "won" ? paid : payout) };
  const terms = status !== "won" ? "screen.book.to_pay" : paid < payout ? "screen.book.paid_share" : "screen.book.paid";
  return html`
    <li>
      <span class="name">
        ${t("screen.book.backs", { bettor: name ?? t("screen.book.somebody"), name: game.seats[seat - 1]?.name ?? "" })}
        <small>${t(terms, amounts)}</small>
      </span>
      <span key=${status} class="badge ${status}">${t(`screen.book.bet.${status}`)}</span>
      ${(status === "won" || status === "lost") && html`<${NetAmount} of=${paid - stake} />`}
    </li>
  `;
}
