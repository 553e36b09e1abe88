// The open games, for the banners and for the home page. They are read together, so that
// a new game's banner does not push the list down a moment after the game has appeared in it.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { useLive } from "../data/live.js";
import { html } from "../ui/components.js";
import { kindNamed } from "./kinds.js";
import { gamesOf } from "./list.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Table } from "../campaign/context.js" */
/** @import { Change } from "../data/changes.js" */
/** @import { Children } from "../ui/components.js" */

/**
 * @typedef {object} OpenGameLists
 * @property {Schemas["Game"][]} own The games in which the viewer has a seat, in full, as they were when they were listed.
 * @property {Schemas["ListedGame"][]} [all] Read only on the home page.
 * @property {Schemas["Game"][]} [inviting] Those with an open seat that the viewer could take. Read only on the home page.
 * @property {Error} [error]
 */

const OpenGamesContext = createContext(/** @type {OpenGameLists} */ ({ own: [] }));

export const useOpenGames = () => useContext(OpenGamesContext);

/** @param {Schemas["Event"]} event */
const opensOrEnds = ({ game_id, type, status }) =>
  game_id && (status !== "open" || /\.(created|joined|left|disqualified|undone)$/.test(type));

/**
 * Reads the open games in which the viewer has a seat. A character's list also has those that it has only bet on.
 * @param {Table} table
 */
async function seatedGames({ api, me, owns }) {
  const listed = await gamesOf(
    api,
    me.character_ids.map((character_id) => ({ status: "open", character_id })),
  );
  const games = listed.map(async ({ id, kind: name }) => {
    const kind = kindNamed(name);
    if (!kind) return [];
    const game = await api.get(`/v1/${kind.collection}/{id}`, { id });
    return kind.seatsOf(game).some((seat) => owns(seat) && !["left", "disqualified"].includes(seat.status))
      ? [game]
      : [];
  });
  return (await Promise.all(games)).flat();
}

/**
 * Reads the games with open seats in which one of the viewer's characters has never sat.
 * @param {Table} table
 * @param {Schemas["ListedGame"][]} listed
 */
async function invitingGames({ api, me }, listed) {
  const games = listed.map(async ({ id, kind: name, open_seating }) => {
    const kind = kindNamed(name);
    if (!kind || !open_seating || me.character_ids.length === 0) return [];
    const game = await api.get(`/v1/${kind.collection}/{id}`, { id });
    const seated = kind.seatsOf(game).map(({ character_id }) => character_id);
    const tooLate = kind.isTooLateToJoin?.(game);
    return !tooLate && me.character_ids.some((character) => !seated.includes(character)) ? [game] : [];
  });
  return (await Promise.all(games)).flat();
}

/**
 * @param {OpenGameLists} lists
 * @param {Change} change
 */
function withRoundsPlayed(lists, { event }) {
  if (!lists.all || !event?.rounds || event.undoes) return lists;
  const rounds_played = event.rounds.last;
  return { ...lists, all: lists.all.map((game) => (game.id === event.game_id ? { ...game, rounds_played } : game)) };
}

/** @param {{ atHome: boolean, children: Children }} props */
export function OpenGames({ atHome, children }) {
  const table = useTable();
  const { api, me } = table;
  /** @returns {Promise<OpenGameLists>} */
  async function load() {
    const [own, all] = await Promise.all([
      seatedGames(table),
      atHome ? api.list("/v1/games", { status: "open" }) : undefined,
    ]);
    return { own, all, inviting: all && (await invitingGames(table, all)) };
  }
  const { value, error } = useLive(
    load,
    [atHome, me.character_ids.join()],
    (event) => opensOrEnds(event) || (atHome && event.game_id && event.type.endsWith(".updated")),
    withRoundsPlayed,
  );
  const lists = { ...(atHome && value), own: value?.own ?? [], error };
  return html`<${OpenGamesContext.Provider} value=${lists}>${children}<//>`;
}
