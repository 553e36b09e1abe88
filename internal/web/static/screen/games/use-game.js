// Reading the game on the screen.
import { useState } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { affectsGame } from "../data/event-filters.js";
import { useLive } from "../data/live.js";
import { Story } from "../rounds/story.js";
import { html } from "../ui/components.js";
import { useKind } from "./kind.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Children } from "../ui/components.js" */

/**
 * @template Game
 * @template Round
 * @typedef {{ game?: Game, error?: Error, rounds: Round[], story: Children }} GameState
 */

/**
 * Reads a game and its latest rounds, newest first.
 * @template {Schemas["Game"]} Game
 * @template {{ number: number }} Round
 * @param {string} id
 * @returns {GameState<Game, Round>}
 */
export function useGame(id) {
  const { api } = useTable();
  const kind = useKind();
  const path = /** @type {const} */ (`/v1/${kind.collection}/{id}`);
  const [most, setMost] = useState(5);
  const { value: game, error } = useLive(() => api.get(path, { id }), [], affectsGame(kind, id));
  const { value: read = [] } = useLive(
    () => api.list(`${path}/rounds`, { id, order: "newest" }, most),
    [most],
    (event) => event.game_id === id && event.rounds,
  );
  const rounds = /** @type {any[]} */ (read.filter(({ number }) => number <= (game?.rounds_played ?? 0)));
  const earlier = (game?.rounds_played ?? 0) > most ? () => setMost(most * 4) : undefined;
  return {
    game: /** @type {any} */ (game),
    error,
    rounds,
    story: html`<${Story} rounds=${rounds} earlier=${earlier} />`,
  };
}
