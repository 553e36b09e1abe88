// Tells a player of the games that are waiting for them.
import { openGamesOf, titleOf } from "../lib/games.js";
import { t } from "../lib/i18n.js";
import { useLive } from "../lib/live.js";
import { useTable } from "../lib/table.js";
import { html } from "../lib/ui.js";

/** @import { Table } from "../lib/table.js" */

/** @param {{ except?: string }} props The game on the screen, which has its own prompt. */
export function Turns({ except }) {
  const table = useTable();
  const { value: games = [] } = useLive(() => waitingGames(table), []);
  return html`<div class="turns" role="status">
    ${games.filter((game) => game.id !== except).map((game) => html`
      <a key=${game.id} href=${game.href}><strong>${t("screen.your_turn")}</strong> <span>${titleOf(game, game.kinds)}</span></a>`)}
  </div>`;
}

/** @param {Table} table */
async function waitingGames({ api, me, owns }) {
  const open = await openGamesOf(api, me.character_ids);
  const waits = await Promise.all(open.map(async ({ kinds, id }) => {
    if (kinds === "sessions") return true; // A session waits for nobody but its gambler.
    const game = await api.get(`/v1/${kinds}/{id}`, { id });
    return game.waiting_for.some(({ seat }) => seat && owns(game.seats[seat - 1]));
  }));
  return open.filter((_, i) => waits[i]);
}
