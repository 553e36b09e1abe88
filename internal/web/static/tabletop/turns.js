// Whose turn it is, for a tabletop plugin that has no game on its screen.

/** @import { Croupier, Schemas } from "../croupier.js" */
/**
 * One thing that a game waits for from one of the player's own seats. Its key is the same for as long as that lasts.
 * @typedef {{ key: string, kind: "pots" | "tournaments", game: Schemas["Pot"] | Schemas["Tournament"], seat: Schemas["PotSeat"], wait: Schemas["Wait"] }} Turn
 */

/**
 * The part of a route that a game's id calls for.
 * @param {string} id
 */
export const kindOf = (id) => (id.startsWith("pot_") ? "pots" : id.startsWith("trn_") ? "tournaments" : "sessions");

/**
 * The key of the message that tells of a roll's bonus or penalty dice, if it has any.
 * @param {Schemas["Wait"]} wait
 */
export const extraDiceKey = ({ bonus_dice: n = 0 }) =>
  n ? `turn.${n > 0 ? "bonus" : "penalty"}_${Math.abs(n)}` : undefined;

/** The turns of some characters. */
export class Turns {
  /** @type {Map<string, Turn[]>} */
  #byGame = new Map();

  /**
   * @param {Croupier} api
   * @param {string[]} characterIds
   */
  constructor(api, characterIds) {
    this.api = api;
    this.characterIds = characterIds;
  }

  get all() {
    return [...this.#byGame.values()].flat();
  }

  /** Reads every game that the characters are in, as after a lost connection. */
  async readAll() {
    const ids = new Set(this.#byGame.keys());
    for (const character_id of this.characterIds) {
      for (const kind of /** @type {const} */ (["pots", "tournaments"])) {
        for (const { id } of await this.api.list(`/v1/${kind}`, { character_id, status: "open" })) ids.add(id);
      }
    }
    for (const id of ids) await this.#read(id);
  }

  /**
   * Reads what an event may have changed: its game, and any pot whose antes depend on a purse that it moved.
   * @param {Schemas["Event"]} event
   */
  async hear({ game_id, purses }) {
    const ids = new Set(purses ? [...this.#byGame.keys()].filter((id) => kindOf(id) === "pots") : []);
    if (game_id && this.characterIds.length) ids.add(game_id);
    for (const id of ids) await this.#read(id);
  }

  /** @param {string} id */
  async #read(id) {
    const kind = kindOf(id);
    if (kind === "sessions") return;
    const game = await (kind === "pots"
      ? this.api.get("/v1/pots/{id}", { id })
      : this.api.get("/v1/tournaments/{id}", { id }));
    const own = game.seats.filter((seat) => this.characterIds.includes(seat.character_id ?? ""));
    if (game.status !== "open" || !own.length) return void this.#byGame.delete(id);
    this.#byGame.set(
      id,
      own.flatMap((seat) =>
        game.waiting_for
          .filter((wait) => wait.seat === seat.seat)
          .map((wait) => ({
            key: `${id} ${game.rounds_played} ${seat.seat} ${wait.need} ${wait.bonus_dice ?? 0}`,
            kind,
            game,
            seat,
            wait,
          })),
      ),
    );
  }
}
