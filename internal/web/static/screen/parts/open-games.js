// The open games, read once for the banners and for the home page.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { relists } from "../lib/concerns.js";
import { gamesOf } from "../lib/games.js";
import { useLive } from "../lib/live.js";
import { useTable } from "../lib/table.js";
import { html } from "../lib/ui.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Children } from "../lib/ui.js" */
/** @typedef {Awaited<ReturnType<typeof gamesOf>>[number]} Listed */

/** `own` are those with a seat of the viewer's. `all` is read only on the home page. */
const OpenGamesContext = createContext(/** @type {{ own: Listed[], all?: Listed[], error?: Error }} */ ({ own: [] }));

export const useOpenGames = () => useContext(OpenGamesContext);

/** @param {Schemas["Event"]} event */
const opensOrEnds = ({ game_id, type, status }) =>
  game_id && (status !== "open" || /\.(created|joined|left|undone)$/.test(type));

/**
 * Reads the open games in which the viewer has a seat. A character's list also has those that it has only bet on.
 * @param {import("../lib/table.js").Table} table
 */
async function seatedGames({ api, me, owns }) {
  const games = await gamesOf(
    api,
    me.character_ids.map((character_id) => ({ status: "open", character_id })),
  );
  const seated = await Promise.all(
    games.map(async ({ kinds, id }) => {
      if (kinds === "sessions") return true;
      const { seats } = await api.get(`/v1/${kinds}/{id}`, { id });
      return seats.some((seat) => owns(seat) && seat.status !== "left");
    }),
  );
  return games.filter((_, i) => seated[i]);
}

/** @param {{ atHome: boolean, children: Children }} props */
export function OpenGames({ atHome, children }) {
  const table = useTable();
  const { api, me } = table;
  const { value: own = [] } = useLive(() => seatedGames(table), [me.character_ids.join()], opensOrEnds);
  const { value: all, error } = useLive(
    async () => (atHome ? gamesOf(api, [{ status: "open" }]) : undefined),
    [atHome],
    relists,
  );
  return html`<${OpenGamesContext.Provider} value=${{ own, all: atHome ? all : undefined, error }}>${children}<//>`;
}
