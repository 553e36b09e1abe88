// Tells a player of the games that are waiting for them, or for their bets.
import { changes } from "../lib/concerns.js";
import { gamesOf, openGamesOf, titleOf } from "../lib/games.js";
import { t } from "../lib/i18n.js";
import { useLive } from "../lib/live.js";
import { useTable } from "../lib/table.js";
import { html } from "../lib/ui.js";

/** @import { Schemas } from "../../croupier.js" */

/** @param {Schemas["Event"]} event */
const opensOrEnds = ({ game_id, type, status }) => game_id && (status !== "open" || /\.(created|joined|undone)$/.test(type));

/** @param {{ except?: string }} props The game on the screen, which has its own prompt. */
export function Turns({ except }) {
  const { api, me } = useTable();
  const { value: games = [] } = useLive(() => openGamesOf(api, me.character_ids), [me.character_ids.join()], opensOrEnds);
  return html`<div class="turns" role="status">
    ${games.filter((game) => game.id !== except).map((game) => html`<${Turn} key=${game.id} game=${game} />`)}
    ${me.role === "player" && !except && html`<${Books} />`}
  </div>`;
}

function Books() {
  const { api } = useTable();
  const { value: games = [] } = useLive(() => gamesOf(api, [{ status: "open" }]), [], (event) => opensOrEnds(event) || (event.game_id && event.type.endsWith(".updated")));
  return games.filter((game) => game.book_open).map((game) => html`
    <a key=${game.id} href=${game.href}><strong>${t("screen.book.invite")}</strong> <span>${titleOf(game, game.kinds)}</span></a>`);
}

/** @param {{ game: Awaited<ReturnType<typeof openGamesOf>>[number] }} props */
function Turn({ game }) {
  const { api, owns } = useTable();
  const { kinds, id } = game;
  async function waits() {
    if (kinds === "sessions") return true; // A session waits for nobody but its gambler.
    const { waiting_for, seats } = await api.get(`/v1/${kinds}/{id}`, { id });
    return waiting_for.some(({ seat }) => seat && owns(seats[seat - 1]));
  }
  const { value: waiting } = useLive(waits, [], changes(kinds, id));
  return waiting && html`<a href=${game.href}><strong>${t("screen.your_turn")}</strong> <span>${titleOf(game, kinds)}</span></a>`;
}
