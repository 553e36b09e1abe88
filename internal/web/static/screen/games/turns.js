// Tells a player of the games that are waiting for them, or for their bets.
import { useTable } from "../campaign/context.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";
import { addressOf, titleOf } from "./kind.js";
import { kindNamed } from "./kinds.js";
import { useLiveGame } from "./live-game.js";
import { useOpenGames } from "./open-games.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Children } from "../ui/components.js" */
/** @import { Kind } from "./kind.js" */

/** @param {{ except?: string }} props The game on the screen, which has its own prompt. */
export function TurnBanners({ except }) {
  const { me } = useTable();
  const { own, all = [] } = useOpenGames();
  const books = me.role === "player" ? all.filter(({ book_open }) => book_open) : [];
  const games = new Map([...own, ...books].map((game) => [game.id, game]));

  /** @param {Schemas["ListedGame"]} game */
  function banner(game) {
    const kind = kindNamed(game.kind);
    if (!kind || game.id === except) return null;
    const bets =
      books.includes(game) &&
      html`<${Banner} key=${game.id} kind=${kind} game=${game} text=${t("screen.book.invite")} />`;
    const seated = own.some(({ id }) => id === game.id);
    return seated ? html`<${YourTurn} key=${game.id} kind=${kind} id=${game.id} otherwise=${bets} />` : bets;
  }
  return html`<div class="turns" role="status">${[...games.values()].map(banner)}</div>`;
}

/** @param {{ kind: Kind, id: string, otherwise: Children }} props */
function YourTurn({ kind, id, otherwise }) {
  const { owns } = useTable();
  /** @type {Schemas["Game"] & { waiting_for?: Schemas["Wait"][] } | undefined} */
  const game = useLiveGame(kind, id).value?.game;
  if (game?.status !== "open") return otherwise;
  // A game that has no turns waits for whoever is playing it.
  const waiting = game.waiting_for?.some(({ seat }) => seat && owns(kind.seatsOf(game)[seat - 1])) ?? true;
  return waiting ? html`<${Banner} kind=${kind} game=${game} text=${t("screen.your_turn")} />` : otherwise;
}

/** @param {{ kind: Kind, game: Schemas["Game"], text: string }} props */
function Banner({ kind, game, text }) {
  return html`<a href=${addressOf(game.id, kind)}><strong>${text}</strong> <span>${titleOf(game, kind)}</span></a>`;
}
