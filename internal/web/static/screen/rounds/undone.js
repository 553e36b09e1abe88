// The coming round as it was before an undo, which the server remembers for every device.
import { useRef } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { orNull, useLive } from "../data/live.js";
import { useKind } from "../games/kind.js";

/** @import { Schemas } from "../../croupier.js" */

/**
 * @template Round
 * @typedef {{ round?: Round, loading: boolean }} Undone There is no `round` if nothing of it has been undone.
 */

/**
 * @param {Schemas["Game"]} game
 * @returns {Undone<any>} A session's hour, or another game's open round.
 */
export function useUndoneRound(game) {
  const { collection, seatsOf } = useKind();
  const { api, gm, owns } = useTable();
  const { id } = game;
  const plays = gm || seatsOf(game).some(owns);
  const coming = game.rounds_played + 1;
  const seen = useRef({ coming, request: 0, nothingUndone: false }).current;
  // If nothing of a round was undone, then nothing of the next was either. So ordinary play needs no request.
  if (coming < seen.coming || (coming > seen.coming && !seen.nothingUndone)) seen.request++;
  seen.coming = coming;
  const { request } = seen;

  async function load() {
    seen.nothingUndone = false;
    const round = plays ? await orNull(api.get(`/v1/${collection}/{id}/rounds/undone`, { id })) : null;
    if (request === seen.request) seen.nothingUndone = !round;
    return { request, round };
  }
  const { value, error } = useLive(load, [request, plays], (event) => event.game_id === id && event.undoes);
  return {
    round: value?.round?.number === coming ? value.round : undefined,
    loading: !error && value?.request !== request,
  };
}
