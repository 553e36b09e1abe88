// Reading characters, and so their purses.
import { touches } from "../lib/concerns.js";
import { t } from "../lib/i18n.js";
import { useLive } from "../lib/live.js";
import { useTable } from "../lib/table.js";

/** @import { Schemas } from "../../croupier.js" */

/** Reads the characters who are not retired. */
export function useCast() {
  const { api } = useTable();
  return useLive(
    () => api.list("/v1/characters"),
    [],
    (event) => touches(event),
  );
}

/** Reads all the characters, the retired last. */
export function useEveryone() {
  const { api } = useTable();
  return useLive(
    async () =>
      (await Promise.all([api.list("/v1/characters"), api.list("/v1/characters", { archived: true })])).flat(),
    [],
    (event) => touches(event),
  );
}

/**
 * Reads the characters of those seats that the viewer acts for.
 * @param {{ character_id?: string }[]} [seats]
 */
export function useCharacters(seats = []) {
  const { api, gm, owns } = useTable();
  const ids = seats.flatMap((seat) => (seat.character_id && (gm || owns(seat)) ? [seat.character_id] : []));
  return (
    useLive(
      () => Promise.all(ids.map((id) => api.get("/v1/characters/{id}", { id }))),
      [ids.join()],
      (event) => touches(event, ids),
    ).value ?? []
  );
}

export const useOwnCharacters = () =>
  useCharacters(useTable().me.character_ids.map((character_id) => ({ character_id })));

/**
 * A player's own purses, as facts to show.
 * @param {Schemas["Character"][]} characters
 */
export function useOwnPurses(characters) {
  const { owns, money } = useTable();
  const own = characters.filter(({ id }) => owns({ character_id: id }));
  return Object.fromEntries(
    own.map(({ name, balance = 0 }) => [
      own.length > 1 ? t("screen.purse_of", { name }) : t("screen.your_purse"),
      money.format(balance),
    ]),
  );
}
