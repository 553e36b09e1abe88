// What a session's stake field holds: what was typed, the stake of an hour that was undone, or else the last hour's.
import { useReducer } from "preact/hooks";
import { useTable } from "../../campaign/context.js";
import { useLive } from "../../data/live.js";
import { tabRecord } from "../../data/tab-records.js";

/** @import { Schemas } from "../../../croupier.js" */

/**
 * Each `version` is the session's, when the hour was last seen or the text was typed.
 * @typedef {object} Stakes
 * @property {Record<number, { stake: number, version: number } | undefined>} seen By hour.
 * @property {{ text: string, hour: number, version: number }} [typed]
 */

/** How many of the latest plays are searched for one that was undone. */
const LOOK_BACK = 100;

/**
 * The event in which the coming hour was last played, if it has been played and undone.
 * @param {Schemas["Session"]} session
 */
function useUndonePlay({ id, rounds_played }) {
  const { api } = useTable();
  const read = () => api.list("/v1/events", { game_id: id, type: "session.played", order: "newest" }, LOOK_BACK);
  const { value: plays = [] } = useLive(read, [], (event) => event.game_id === id && event.undoes);
  return plays.find(({ rounds }) => rounds && rounds.first <= rounds_played + 1 && rounds_played < rounds.last);
}

/**
 * @param {Schemas["Session"]} session
 * @param {Schemas["SessionRound"][]} rounds
 */
export function useStake(session, rounds) {
  const { me, money } = useTable();
  const [, redraw] = useReducer((/** @type {number} */ n) => n + 1, 0);
  const stakes = tabRecord(`${me.token_id} ${session.id} stakes`, /** @type {Stakes} */ ({ seen: {} }));
  const { seen, typed } = stakes;
  const hour = session.rounds_played + 1;

  /**
   * @param {Schemas["SessionRound"][]} played
   * @param {number} version
   */
  function see(played, version) {
    for (const { number, stake } of played) seen[number] = { stake, version };
  }
  see(rounds, session.version);

  const undone = useUndonePlay(session);
  const playedAt = Math.max(undone?.version ?? 0, seen[hour]?.version ?? 0);
  /** An hour as it was last played. One that was seen before then may have had another stake. */
  const lastSeen = (/** @type {number} */ number) =>
    (seen[number]?.version ?? 0) >= playedAt ? seen[number] : undefined;
  // Hours that were played at once had one stake, and the screen may have read only the last few of them.
  const known = playedAt ? (lastSeen(hour) ?? lastSeen(undone?.rounds?.last ?? hour)) : seen[hour - 1];
  const isTyped = typed && (!playedAt || (typed.hour === hour && typed.version > playedAt));

  return {
    text: isTyped ? typed.text : known ? money.plain(known.stake) : "",
    /** The summary of the undone hour, if this screen cannot bring its stake back. */
    missed: known ? undefined : undone?.summary,
    /** Whether any dice that this screen has for the hour are those of an earlier try. */
    outdated: playedAt > 0 && !lastSeen(hour),

    /** @param {string} text */
    set(text) {
      stakes.typed = { text, hour, version: session.version };
      redraw(0);
    },

    /** @param {{ version: number, new_rounds?: Schemas["SessionRound"][] }} answer */
    played({ version, new_rounds = [] }) {
      see(new_rounds, version);
      if (stakes.typed === typed) delete stakes.typed;
    },
  };
}
