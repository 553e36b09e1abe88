// Reading characters, and so their purses.
import { useTable } from "../campaign/context.js";
import { affectsCharacter } from "../data/event-filters.js";
import { useLive } from "../data/live.js";
import { t } from "../language/i18n.js";

/** @import { Schemas } from "../../croupier.js" */

/** Reads the characters who are not retired. */
export function useActiveCharacters() {
  const { api } = useTable();
  return useLive(
    () => api.list("/v1/characters"),
    [],
    (event) => affectsCharacter(event),
  );
}

/** Reads all the characters, the retired last. */
export function useAllCharacters() {
  const { api } = useTable();
  return useLive(
    async () =>
      (await Promise.all([api.list("/v1/characters"), api.list("/v1/characters", { archived: true })])).flat(),
    [],
    (event) => affectsCharacter(event),
  );
}

/**
 * Reads the characters of those seats that the viewer acts for.
 * @param {{ character_id?: string }[]} [seats]
 */
export function useSeatCharacters(seats = []) {
  const { api, gm, owns } = useTable();
  const ids = seats.flatMap((seat) => (seat.character_id && (gm || owns(seat)) ? [seat.character_id] : []));
  return (
    useLive(
      () => Promise.all(ids.map((id) => api.get("/v1/characters/{id}", { id }))),
      [ids.join()],
      (event) => affectsCharacter(event, ids),
    ).value ?? []
  );
}

export const useOwnCharacters = () =>
  useSeatCharacters(useTable().me.character_ids.map((character_id) => ({ character_id })));

/**
 * A player's own purses, as facts to show.
 * @param {Schemas["Character"][]} characters
 */
export function usePurseFacts(characters) {
  const { owns, money } = useTable();
  const own = characters.filter(({ id }) => owns({ character_id: id }));
  return Object.fromEntries(
    own.map(({ name, balance = 0 }) => [
      own.length > 1 ? t("screen.purse_of", { name }) : t("screen.your_purse"),
      money.format(balance),
    ]),
  );
}
