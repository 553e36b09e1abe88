// How the screen holds a game. It reads the game once, and then takes it from events and from the answers to its actions.
import { useState } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { useLive } from "../data/live.js";
import { Story } from "../rounds/story.js";
import { html } from "../ui/components.js";
import { useKind } from "./kind.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Change } from "../data/changes.js" */
/** @import { Children } from "../ui/components.js" */
/** @import { Kind } from "./kind.js" */

/**
 * @typedef {object} HeldGame
 * @property {Schemas["Game"]} game
 * @property {{ number: number }[]} earlyRounds The rounds from answers that have arrived before their events.
 */

/**
 * A number that rises with a game's changes. A cut, a reroll and a reveal leave the version as it was.
 * @param {Schemas["Game"]} game
 */
function revisionOf({ version, fairness }) {
  return fairness ? version + fairness.cuts + fairness.rerolls + Number(fairness.revealed) : version;
}

/**
 * Returns both lists' rounds, newest first. A new round replaces an old one that has its number.
 * @template {{ number: number }} Round
 * @param {Round[]} rounds
 * @param {Round[]} newRounds
 */
function withRounds(rounds, newRounds) {
  const byNumber = new Map([...rounds, ...newRounds].map((round) => [round.number, round]));
  return [...byNumber.values()].sort((a, b) => b.number - a.number);
}

/**
 * @param {HeldGame} held
 * @param {Change} change
 * @returns {HeldGame}
 */
function applyToGame(held, { event, game }) {
  if ((event?.game_id ?? game?.id) !== held.game.id) return held;
  if (!event) {
    const isNewer = game && revisionOf(game) > revisionOf(held.game);
    return isNewer ? { game, earlyRounds: withRounds(held.earlyRounds, game.new_rounds) } : held;
  }
  // Sharing and purses change a game and leave its revision alone. So unlike an answer, an event wins a tie.
  const isCurrent = game && revisionOf(game) >= revisionOf(held.game);
  const caughtUp = event.undoes || (event.version ?? 0) >= held.game.version;
  return { game: isCurrent ? game : held.game, earlyRounds: caughtUp ? [] : held.earlyRounds };
}

/**
 * Whether an event that is not about a game may have changed it all the same.
 * @param {Schemas["Event"]} event
 * @param {Kind} kind
 * @param {Schemas["Game"]} [game] Missing until it has been read.
 */
export function affectsFromOutside({ type, purses = [] }, { dependsOnPurse }, game) {
  // The campaign's settings decide whose dice the viewer may see.
  if (type === "campaign.updated") return true;
  if (!dependsOnPurse) return false;
  // A player is told that someone else's purse was adjusted, but not how.
  return type.startsWith("character.") || purses.some((purse) => !game || dependsOnPurse(game, purse));
}

/**
 * Keeps a game up to date. It is read again only if an event that changed it did not bring it, as with a very large game.
 * @param {Kind} kind
 * @param {string} id
 * @returns {{ value?: HeldGame, error?: Error }}
 */
export function useLiveGame(kind, id) {
  const { api } = useTable();
  /** @type {{ value?: HeldGame, error?: Error }} */
  const state = useLive(
    /** @returns {Promise<HeldGame>} */
    async () => ({ game: await api.get(`/v1/${kind.collection}/{id}`, { id }), earlyRounds: [] }),
    [],
    (event, { game, gameFollows }) =>
      event.game_id === id ? !game && !gameFollows : affectsFromOutside(event, kind, state.value?.game),
    applyToGame,
  );
  return state;
}

/**
 * Keeps a game's latest rounds up to date, from events alone, since only those arrive in order.
 * @param {Kind} kind
 * @param {string} id
 * @param {number} most
 */
function useLiveRounds({ collection }, id, most) {
  const { api } = useTable();
  const { value: rounds = [] } = useLive(
    /** @returns {Promise<{ number: number }[]>} */
    () => api.list(`/v1/${collection}/{id}/rounds`, { id, order: "newest" }, most),
    [most],
    // After an undo, older rounds move up into the list.
    (event, { game }) =>
      event.game_id === id ? event.rounds && (event.undoes || !game) : event.type === "campaign.updated",
    (held, { event, game }) => {
      if (event?.game_id !== id || !event.rounds) return held;
      const { first } = event.rounds;
      const before = held.filter(({ number }) => number < first);
      return withRounds(before, game?.new_rounds ?? []).slice(0, most);
    },
  );
  return rounds;
}

/**
 * The game on the screen, its last round once that has been read, and its story.
 * @param {string} id
 * @returns {{ game?: any, last?: any, story: Children, error?: Error }}
 */
export function useGame(id) {
  const kind = useKind();
  const [most, setMost] = useState(5);
  const { value: held, error } = useLiveGame(kind, id);
  const played = held?.game.rounds_played ?? 0;
  const rounds = withRounds(useLiveRounds(kind, id, most), held?.earlyRounds ?? [])
    .filter(({ number }) => number <= played)
    .slice(0, most);
  const earlier = played > most ? () => setMost(most * 4) : undefined;
  const story = html`<${Story} id=${id} rounds=${rounds} earlier=${earlier} />`;
  return { game: held?.game, last: rounds.find(({ number }) => number === played), story, error };
}
