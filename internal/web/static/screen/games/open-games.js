// The open games, read once for the banners and for the home page.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { affectsGameList } from "../data/event-filters.js";
import { useLive } from "../data/live.js";
import { html } from "../ui/components.js";
import { kindOfId } from "./kinds.js";
import { gamesOf } from "./list.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Table } from "../campaign/context.js" */
/** @import { Children } from "../ui/components.js" */

/** `own` are those with a seat of the viewer's. `all` is read only on the home page. */
const OpenGamesContext = createContext(
  /** @type {{ own: Schemas["ListedGame"][], all?: Schemas["ListedGame"][], error?: Error }} */ ({ own: [] }),
);

export const useOpenGames = () => useContext(OpenGamesContext);

/** @param {Schemas["Event"]} event */
const opensOrEnds = ({ game_id, type, status }) =>
  game_id && (status !== "open" || /\.(created|joined|left|undone)$/.test(type));

/**
 * Reads the open games in which the viewer has a seat. A character's list also has those that it has only bet on.
 * @param {Table} table
 */
async function seatedGames({ api, me, owns }) {
  const games = await gamesOf(
    api,
    me.character_ids.map((character_id) => ({ status: "open", character_id })),
  );
  const seated = await Promise.all(
    games.map(async ({ id }) => {
      const kind = kindOfId(id);
      const seats = kind?.seatsOf(await api.get(`/v1/${kind.collection}/{id}`, { id })) ?? [];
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
    async () => (atHome ? api.list("/v1/games", { status: "open" }) : undefined),
    [atHome],
    affectsGameList,
  );
  return html`<${OpenGamesContext.Provider} value=${{ own, all: atHome ? all : undefined, error }}>${children}<//>`;
}
