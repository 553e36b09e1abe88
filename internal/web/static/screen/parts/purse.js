import { useLive } from "../lib/live.js";
import { useTable } from "../lib/table.js";

/**
 * What is in the purse behind a seat, written out.
 * @param {{ character_id?: string }} [seat]
 */
export function usePurse(seat) {
  const { api, money } = useTable();
  const id = seat?.character_id;
  const { value: character } = useLive(async () => (id ? api.get("/v1/characters/{id}", { id }) : undefined), [id]);
  return character?.balance === undefined ? undefined : money.format(character.balance);
}
