// The hour that an undo took back, which the server remembers for every device.
import { useRef } from "preact/hooks";
import { useTable } from "../../campaign/context.js";
import { orNull, useLive } from "../../data/live.js";

/** @import { Schemas } from "../../../croupier.js" */

/**
 * Returns the coming hour as it was last played, if it has been played and undone.
 * @param {Schemas["Session"]} session
 * @param {boolean} wanted Whether the viewer may play the hour.
 */
export function useUndoneHour({ id, rounds_played }, wanted) {
  const { api } = useTable();
  const hour = rounds_played + 1;
  const seen = useRef({ hour, request: 0, neverPlayed: false }).current;
  // If an hour had never been played, neither had the next. So ordinary play needs no request.
  if (hour < seen.hour || (hour > seen.hour && !seen.neverPlayed)) seen.request++;
  seen.hour = hour;
  const { request } = seen;

  async function load() {
    seen.neverPlayed = false;
    const round = wanted ? await orNull(api.get("/v1/sessions/{id}/rounds/undone", { id })) : null;
    if (request === seen.request) seen.neverPlayed = !round;
    return { request, round };
  }
  const { value, error } = useLive(load, [request], (event) => event.game_id === id && event.undoes);
  return {
    round: value?.round?.number === hour ? value.round : undefined,
    loading: !error && value?.request !== request,
  };
}
