// Tells a player of the games that are waiting for them, or for their bets.
import { useTable } from "../campaign/context.js";
import { affectsGame } from "../data/event-filters.js";
import { useLive } from "../data/live.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";
import { addressOf, titleOf } from "./kind.js";
import { kindOfId } from "./kinds.js";
import { useOpenGames } from "./open-games.js";

/** @import { Kind } from "./kind.js" */
/** @import { ListedGame } from "./open-games.js" */

/** @param {{ except?: string }} props The game on the screen, which has its own prompt. */
export function TurnBanners({ except }) {
  const { me } = useTable();
  const { own, all = [] } = useOpenGames();
  const books = me.role === "player" ? all.filter(({ book_open }) => book_open) : [];
  const games = new Map([...own, ...books].map((game) => [game.id, game]));
  return html`
    <div class="turns" role="status">
      ${[...games.values()]
        .filter(({ id }) => id !== except && kindOfId(id))
        .map(
          (game) => html`
            <${TurnBanner}
              key=${game.id}
              game=${game}
              seated=${own.some(({ id }) => id === game.id)}
              bets=${books.includes(game)}
            />
          `,
        )}
    </div>
  `;
}

/** @param {{ game: ListedGame, seated: boolean, bets: boolean }} props */
function TurnBanner({ game, seated, bets }) {
  const { api, owns } = useTable();
  const { id } = game;
  const kind = /** @type {Kind} */ (kindOfId(id));
  async function waits() {
    if (!seated) return false;
    const now = await api.get(`/v1/${kind.collection}/{id}`, { id });
    // A game that names nobody waits for whoever is playing it.
    return !("waiting_for" in now) || now.waiting_for.some(({ seat }) => seat && owns(kind.seatsOf(now)[seat - 1]));
  }
  const { value: waiting } = useLive(waits, [seated], affectsGame(kind, id));
  return (
    (waiting || bets) &&
    html`
      <a href=${addressOf(id, kind)}>
        <strong>${t(waiting ? "screen.your_turn" : "screen.book.invite")}</strong>${" "}
        <span>${titleOf(game, kind)}</span>
      </a>
    `
  );
}
