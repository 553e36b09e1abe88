// Tells a player of the games that are waiting for them, for their bets, or for them to sit down.
import { useTable } from "../campaign/context.js";
import { t } from "../language/i18n.js";
import { useTurnAlert } from "../table/turn-alert.js";
import { html } from "../ui/components.js";
import { addressOf, titleOf } from "./kind.js";
import { kindOfId } from "./kinds.js";
import { useLiveGame } from "./live-game.js";
import { useOpenGames } from "./open-games.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Children } from "../ui/components.js" */
/** @import { Kind } from "./kind.js" */

/** @param {{ except?: string }} props The game on the screen, which has its own prompt. */
export function TurnBanners({ except }) {
  const { me } = useTable();
  const { own, all = [], inviting = [] } = useOpenGames();
  const books = me.role === "player" ? all.filter(({ book_open }) => book_open) : [];
  const candidates = [...own, ...inviting, ...books];
  const games = candidates.filter((game) => game === candidates.find(({ id }) => id === game.id));

  /** @param {Schemas["Game"]} game */
  function banner(game) {
    const kind = kindOfId(game.id);
    if (!kind || game.id === except) return null;
    const isIn = (/** @type {Schemas["Game"][]} */ list) => list.some(({ id }) => id === game.id);
    const text = isIn(inviting) ? t("screen.seats.invite") : isIn(books) && t("screen.book.invite");
    const invitation = text && html`<${Banner} key=${game.id} kind=${kind} game=${game} text=${text} />`;
    return own.includes(game)
      ? html`<${YourTurn} key=${game.id} kind=${kind} listed=${game} otherwise=${invitation} />`
      : invitation;
  }
  return html`<div class="turns" role="status">${games.map(banner)}</div>`;
}

/** @param {{ kind: Kind, listed: Schemas["Game"], otherwise: Children }} props */
function YourTurn({ kind, listed, otherwise }) {
  const { owns } = useTable();
  const live = useLiveGame(kind, listed.id).value?.game;
  // The listed game may be many turns old, so it sounds no alert.
  useTurnAlert(kind, live);
  /** @type {Schemas["Game"] & { waiting_for?: Schemas["Wait"][] }} */
  const game = live ?? listed;
  if (game.status !== "open") return otherwise;
  // A game that has no turns waits for whoever is playing it.
  const waiting = game.waiting_for?.some(({ seat }) => seat && owns(kind.seatsOf(game)[seat - 1])) ?? true;
  return waiting ? html`<${Banner} kind=${kind} game=${game} text=${t("screen.your_turn")} />` : otherwise;
}

/** @param {{ kind: Kind, game: Schemas["Game"], text: string }} props */
function Banner({ kind, game, text }) {
  return html`<a href=${addressOf(game.id, kind)}><strong>${text}</strong> <span>${titleOf(game, kind)}</span></a>`;
}
