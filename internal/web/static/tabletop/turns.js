// Whose turn it is, for a tabletop plugin that has no game on its screen.

/** @import { Croupier, Schemas } from "../croupier.js" */
/** @typedef {"d100" | "d20" | "2d6" | "narrative"} Dice */
/**
 * One thing that a game waits for from one of the player's own seats. Its key is the same for as long as that lasts.
 * @typedef {{ key: string, kind: "pots" | "tournaments", game: Schemas["Pot"] | Schemas["Tournament"],
 *   seat: Schemas["PotSeat"], wait: Schemas["Wait"] }} Turn
 */
/**
 * What is known of one game.
 * @typedef {object} Known
 * @property {number} version
 * @property {Turn[]} turns
 * @property {Schemas["PotSeat"][]} [seats] Missing if the game has only been seen in a list.
 * @property {boolean} awaitsAntes Between a pot's rounds, the player's turn depends on which seats can pay the ante.
 */

/** Of events that are sent together, only the last has their game. This is how long to wait for it. */
const BATCH_WAIT_MS = 100;

/**
 * The part of a route that a game's id calls for.
 * @param {string} id
 */
export const kindOf = (id) => (id.startsWith("pot_") ? "pots" : id.startsWith("trn_") ? "tournaments" : "sessions");

/**
 * The rounds that an event finished, if they came with it.
 * @param {Schemas["Event"]} event
 */
export function roundsOf({ session, pot, tournament }) {
  const rounds = (session ?? pot ?? tournament)?.new_rounds;
  return rounds?.length ? rounds : undefined;
}

/** The dice of the rulesets that do not roll a d100. @type {Record<string, Dice>} */
const OTHER_DICE = { dnd5e: "d20", pf2e: "d20", "2d6": "2d6", genesys: "narrative" };

/** @param {string} [ruleset] */
export const diceOf = (ruleset = "") => OTHER_DICE[ruleset] ?? "d100";

/**
 * The key of the message that tells of a turn. Only a d100 has Luck and Gambling as such.
 * @param {Turn} turn
 */
export function turnKey({ game, wait: { need } }) {
  if (diceOf(game.ruleset) === "d100") return `turn.${need}`;
  return need === "luck" ? "turn.round" : need === "gambling" ? "turn.tie" : `turn.${need}`;
}

/**
 * The key of the message that tells of a roll's bonus or penalty dice, if it has any.
 * @param {string | undefined} ruleset
 * @param {number} [count]
 */
export function extraDiceKey(ruleset, count = 0) {
  if (!count) return undefined;
  if (diceOf(ruleset) !== "d100") return count > 0 ? "turn.advantage" : "turn.disadvantage";
  return `turn.${count > 0 ? "bonus" : "penalty"}_${Math.abs(count)}`;
}

/**
 * Whether an event outside a pot may have changed who can pay its ante.
 * @param {Schemas["Event"]} event
 * @param {Known} pot
 */
function mayChangeAntes({ type, purses = [] }, { awaitsAntes, seats }) {
  if (!awaitsAntes) return false;
  // These do not tell everyone whose purse or credit changed.
  if (/^character\.(adjusted|transferred|updated)$/.test(type)) return true;
  return purses.some((purse) => !seats || seats.some((seat) => seat.character_id === purse.character_id));
}

/** Keeps the turns of some characters up to date, from events that include their games. */
export class Turns {
  /** @type {Map<string, Known>} */
  #games = new Map();
  /** The ids of the games that must be read. @type {Set<string>} */
  #stale = new Set();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {Croupier} api
   * @param {string[]} characterIds
   * @param {(turns: Turn[]) => unknown} onTurns Called with all the turns, whenever they may have changed.
   * @param {(error: unknown) => void} onError
   */
  constructor(api, characterIds, onTurns, onError) {
    this.api = api;
    this.characterIds = characterIds;
    this.onTurns = onTurns;
    this.onError = onError;
  }

  /** Starts afresh, as after a lost connection. Only a game that is waiting for the player is read in full. */
  readAll() {
    this.#enqueue(async () => {
      const listed = [];
      for (const character_id of this.characterIds) {
        listed.push(...(await this.api.list("/v1/games", { character_id, status: "open" })));
      }
      const ids = new Set(listed.map(({ id }) => id));
      // The others keep their turns until they are replaced, so that a failed read closes no prompt.
      for (const id of this.#games.keys()) if (!ids.has(id)) this.#games.delete(id);
      for (const { id, kind, version, waiting_for } of listed) {
        if (!ids.delete(id)) continue;
        if (waiting_for.some((wait) => this.#isOwn(wait))) await this.#read(id);
        else this.#games.set(id, { version, turns: [], awaitsAntes: kind === "pot" });
      }
    });
  }

  /** @param {Schemas["Event"]} event */
  onEvent(event) {
    this.#enqueue(() => {
      const { game_id: id, version = 0 } = event;
      const game = event.pot ?? event.tournament;
      const knownVersion = this.#games.get(id ?? "")?.version ?? 0;
      if (game && game.version >= knownVersion) {
        this.#stale.delete(game.id);
        this.#store(game);
      } else if (id && kindOf(id) !== "sessions" && version > knownVersion && !this.#applyMove(id, event)) {
        this.#readSoon(id);
      }
      for (const [other, known] of this.#games) {
        if (other !== id && mayChangeAntes(event, known)) this.#readSoon(other);
      }
    });
  }

  /**
   * Takes the answer to the player's own move, unless its event, or a later one, came first.
   * @param {Turn["game"]} game
   */
  onMoved(game) {
    this.#enqueue(() => {
      const known = this.#games.get(game.id);
      if (known && game.version > known.version) this.#store(game);
    });
  }

  /**
   * Runs one change at a time, so that a slow read never overwrites what came after it.
   * @param {() => unknown} change
   */
  #enqueue(change) {
    if (!this.characterIds.length) return;
    this.#queue = this.#queue
      .then(change)
      .then(() => this.onTurns([...this.#games.values()].flatMap(({ turns }) => turns)))
      .catch(this.onError);
  }

  /** @param {{ character_id?: string }} holder */
  #isOwn({ character_id = "" }) {
    return this.characterIds.includes(character_id);
  }

  /**
   * Follows a move from its `waiting_for` alone. It returns false if that is not enough: a new turn needs the game.
   * @param {string} id
   * @param {Schemas["Event"]} event
   */
  #applyMove(id, { type, version, rounds, waiting_for = [] }) {
    const known = this.#games.get(id);
    if (!known?.seats || version !== known.version + 1 || !/\.(moved|played)$/.test(type)) return false;
    const ownSeats = known.seats.filter((seat) => this.#isOwn(seat)).map(({ seat }) => seat);
    const waits = waiting_for.filter(({ seat = 0 }) => ownSeats.includes(seat));
    const turns = known.turns.filter(
      ({ wait }) => !rounds && waits.some(({ seat, need }) => seat === wait.seat && need === wait.need),
    );
    if (turns.length < waits.length) return false;
    this.#games.set(id, { ...known, version, turns, awaitsAntes: kindOf(id) === "pots" && ownSeats.length > 0 });
    return true;
  }

  /** @param {string} id */
  #readSoon(id) {
    this.#stale.add(id);
    setTimeout(() => this.#enqueue(() => this.#stale.delete(id) && this.#read(id)), BATCH_WAIT_MS);
  }

  /** @param {string} id */
  async #read(id) {
    const route = kindOf(id) === "pots" ? "/v1/pots/{id}" : "/v1/tournaments/{id}";
    this.#store(await this.api.get(route, { id }));
  }

  /** @param {Turn["game"]} game */
  #store(game) {
    const { id, version } = game;
    const kind = kindOf(id) === "pots" ? "pots" : "tournaments";
    const own = game.seats.filter((seat) => this.#isOwn(seat));
    /** @type {Turn[]} */
    const turns = [];
    for (const seat of own) {
      for (const wait of game.waiting_for.filter((wait) => wait.seat === seat.seat)) {
        const key = `${id} ${game.rounds_played} ${seat.seat} ${wait.need} ${wait.bonus_dice ?? 0}`;
        turns.push({ key, kind, game, seat, wait });
      }
    }
    const awaitsAntes = kind === "pots" && game.status === "open" && !game.open_round && own.length > 0;
    this.#games.set(id, { version, turns, seats: game.seats, awaitsAntes });
  }
}
