// The bets that are in, and how they came out.
import { useState } from "preact/hooks";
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
 * Announces what the viewer won on the last round, or on the whole game if that is what the bets were on.
 * A shared win that paid no more than its stake is nothing to celebrate.
 * @param {GameBets} props
 */
export function WinAnnouncement({ game, bets }) {
  const { betting } = useKind();
  const { money } = useTable();
  const won = bets.filter(
    ({ stake, paid, round }) => paid > stake && (!betting?.eachRound || round === game.rounds_played),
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

/**
 * Says why a bet has been lost or refunded, or can no longer win.
 * @param {TableGame} game
 * @param {Schemas["Bet"]} bet
 */
function explain({ seats }, { seat, status, seat_out, lost_to, winner }) {
  if (seat_out) return t("screen.book.why.out", { name: seats[seat - 1]?.name ?? "" });
  if (status === "refunded") return t("screen.book.why.refunded");
  if (winner) return t("screen.book.why.winner", { name: seats[winner - 1]?.name ?? "" });
  return lost_to && t(`screen.book.why.${lost_to}`);
}

/** @param {{ game: TableGame, bet: Schemas["Bet"] }} props */
function Bet({ game, bet }) {
  const { betting } = useKind();
  const { money } = useTable();
  const { name, seat, round, stake, payout, paid, status } = bet;
  const shared = status === "won" && paid < payout;
  const amounts = { stake: money.format(stake), payout: money.format(status === "won" ? paid : payout) };
  const terms = status !== "won" ? "screen.book.to_pay" : shared ? "screen.book.paid_share" : "screen.book.paid";
  const standing = bet.seat_out ? "out" : shared && paid <= stake ? "shared" : status;
  const why = explain(game, bet);
  return html`
    <li>
      <span class="name">
        ${t("screen.book.backs", { bettor: name ?? t("screen.book.somebody"), name: game.seats[seat - 1]?.name ?? "" })}
        <small>
          ${t(betting?.eachRound ? "screen.book.on_round" : "screen.book.before_round", { round })} · ${t(terms, amounts)}
        </small>
        ${why && html`<small>${why}</small>`}
      </span>
      <span class="sums">
        <span key=${standing} class="badge ${standing}">${t(`screen.book.bet.${standing}`)}</span>
        ${(status === "won" || status === "lost") && html`<${NetAmount} of=${paid - stake} />`}
      </span>
    </li>
  `;
}
