// Tells a player of the games that are waiting for them.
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
      <a key=${game.id} href="#/${game.kinds}/${game.id}"><strong>Your turn</strong> <span>${game.name ?? `A ${game.kinds.slice(0, -1)}`}</span></a>`)}
  </div>`;
}

/** @param {Table} table */
async function waitingGames({ api, me, owns }) {
  const lists = await Promise.all(
    /** @type {const} */ (["sessions", "pots", "tournaments"]).flatMap((kinds) =>
      me.character_ids.map(async (character_id) => {
        const open = await api.list(`/v1/${kinds}`, { status: "open", character_id });
        return Promise.all(open.map(async ({ id }) => ({ kinds, ...(await api.get(`/v1/${kinds}/{id}`, { id })) })));
      }),
    ),
  );
  // A session waits for nobody but its gambler.
  const waiting = lists.flat().filter((game) => "seat" in game || game.waiting_for.some(({ seat }) => seat && owns(game.seats[seat - 1])));
  return [...new Map(waiting.map((game) => [game.id, game])).values()];
}
