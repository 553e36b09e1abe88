// Tells a player of the games that are waiting for them, or for their bets.
import { changes } from "../lib/concerns.js";
import { titleOf } from "../lib/games.js";
import { t } from "../lib/i18n.js";
import { useLive } from "../lib/live.js";
import { useTable } from "../lib/table.js";
import { html } from "../lib/ui.js";
import { useOpenGames } from "./open-games.js";

/** @param {{ except?: string }} props The game on the screen, which has its own prompt. */
export function Turns({ except }) {
  const { me } = useTable();
  const { own, all = [] } = useOpenGames();
  const books = me.role === "player" ? all.filter(({ book_open }) => book_open) : [];
  const games = new Map([...own, ...books].map((game) => [game.id, game]));
  return html`<div class="turns" role="status">${[...games.values()]
    .filter(({ id }) => id !== except)
    .map(
      (game) => html`
    <${Turn} key=${game.id} game=${game} seated=${own.some(({ id }) => id === game.id)} bets=${books.includes(game)} />`,
    )}</div>`;
}

/** @param {{ game: import("./open-games.js").Listed, seated: boolean, bets: boolean }} props */
function Turn({ game, seated, bets }) {
  const { api, owns } = useTable();
  const { kinds, id } = game;
  async function waits() {
    if (!seated || kinds === "sessions") return seated; // A session waits for nobody but its gambler.
    const { waiting_for, seats } = await api.get(`/v1/${kinds}/{id}`, { id });
    return waiting_for.some(({ seat }) => seat && owns(seats[seat - 1]));
  }
  const { value: waiting } = useLive(waits, [seated], changes(kinds, id));
  return (
    (waiting || bets) &&
    html`<a href=${game.href}><strong>${t(waiting ? "screen.your_turn" : "screen.book.invite")}</strong> <span>${titleOf(game, kinds)}</span></a>`
  );
}
