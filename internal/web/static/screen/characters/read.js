// Reading characters, and so their purses.
import { useTable } from "../campaign/context.js";
import { affectsCharacter } from "../data/event-filters.js";
import { useLive } from "../data/live.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Change } from "../data/changes.js" */

/**
 * @param {Schemas["Character"][]} characters
 * @param {Change} change Only events are applied, because an answer that arrives late would bring back an old balance.
 */
function withNewBalances(characters, { event }) {
  const balances = new Map(event?.purses?.map(({ character_id, balance }) => [character_id, balance]));
  if (!characters.some(({ id }) => balances.get(id) !== undefined)) return characters;
  return characters.map((character) => ({ ...character, balance: balances.get(character.id) ?? character.balance }));
}

/**
 * Keeps some characters up to date. A game changes nothing but their balances, which come with its events.
 * @param {() => Promise<Schemas["Character"][]>} load
 * @param {string[]} [ids] The characters that it loads, unless that is all of them.
 */
function useLiveCharacters(load, ids) {
  return useLive(load, [ids?.join()], (event) => !event.game_id && affectsCharacter(event, ids), withNewBalances);
}

/** Reads the characters who are not retired. */
export function useActiveCharacters() {
  const { api } = useTable();
  return useLiveCharacters(() => api.list("/v1/characters"));
}

/** Reads all the characters, the retired last. */
export function useAllCharacters() {
  const { api } = useTable();
  return useLiveCharacters(async () => {
    const lists = await Promise.all([api.list("/v1/characters"), api.list("/v1/characters", { archived: true })]);
    return lists.flat();
  });
}

/** Reads the characters that the viewer plays. */
export function useOwnCharacters() {
  const { api, me } = useTable();
  const load = () => Promise.all(me.character_ids.map((id) => api.get("/v1/characters/{id}", { id })));
  return useLiveCharacters(load, me.character_ids).value ?? [];
}
