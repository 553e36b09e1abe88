// What the screen needs to know about a kind of game. Each game's folder exports one Kind, and kinds.js lists them.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { formatList } from "../language/format.js";
import { t } from "../language/i18n.js";

/** @import { Route, Schemas } from "../../croupier.js" */
/** @import { RollSlot, RuledGame } from "../dice/rolls.js" */

/**
 * The part of the API's routes that names a kind, such as "pots", for the kinds that have a given route.
 * @template {string} Suffix
 * @typedef {Extract<Route<"post">, `/v1/${string}/{id}/${Suffix}`> extends `/v1/${infer Name}/{id}/${string}`
 *   ? Name : never} CollectionWith
 */

/**
 * @typedef {object} Kind
 * @property {string} name As the API has it in a `kind` field, such as "pot".
 * @property {CollectionWith<"undo">} collection Its name in the API's routes, in the screen's addresses and in message keys.
 * @property {string} idPrefix How its ids begin.
 * @property {Function} Page The view of one game, which is given its `id`.
 * @property {Function} NewPage The form that sets one up, in a SetupForm. It may be given a `preset` to start from.
 * @property {(game: RuledGame) => RollSlot[]} rollsIn The rolls that it asks of each seat.
 * @property {boolean} [offersCheating] Whether a seat may choose to cheat, whatever the dice.
 * @property {string[]} moneyFields The fields of its requests that hold money, so that a refusal gives their limits as money.
 * @property {(game: any) => Schemas["Seat"][]} seatsOf
 * @property {(game: Schemas["GameItem"]) => string} describeProgress Says how far a game has got, for its line in a list.
 * @property {(round: any, game: any) => ShownRoll[]} rollsOf The rolls that a finished round shows, to be compared with the proof.
 * @property {(game: any) => "round" | "hour"} roundUnit What it calls a round.
 * @property {(game: any) => boolean} [isTooLateToJoin] Without it, an open seat can be taken for as long as the game is open.
 * @property {Betting} [betting] Present if the game master can take side bets on it.
 * @property {boolean} [undoesWithNewDice] Whether Undo offers the choice of new dice. Without it, the server decides.
 * @property {(game: any, purse: Schemas["PurseChange"]) => boolean} [dependsOnPurse]
 *   Whether a change to a purse, made outside the game, may have changed the game.
 */

/**
 * A roll that is secret from the viewer has no numbers.
 * @typedef {{ seat: number, purpose: string, source: string, numbers: (number | string)[] }} ShownRoll
 */

/**
 * @typedef {object} Betting
 * @property {boolean} eachRound Whether a bet is on one round, rather than on the whole game.
 * @property {(game: any) => number} costOf What it costs to play, which sets the scale of the suggested stakes.
 */

/**
 * A game at which several seats take turns. The components for seats, rounds and side bets work with any such game.
 * @typedef {Schemas["Game"] & {
 *   seats: Schemas["Seat"][],
 *   waiting_for: Schemas["Wait"][],
 *   wait_for_gm: boolean,
 *   ruleset?: string,
 *   npc_dice?: string,
 *   pc_dice?: string,
 *   open_round?: object,
 *   book_open?: boolean,
 *   bets_open?: boolean,
 *   open_seating?: boolean,
 * }} TableGame
 */

/** The kind of the game that is being shown or set up. */
export const KindContext = createContext(/** @type {Kind | undefined} */ (undefined));

export const useKind = () => /** @type {Kind} */ (useContext(KindContext));

/** Like useKind, for components that are only used with a TableGame, and so may call its routes. */
export const useTableKind = () => /** @type {Kind & { collection: CollectionWith<"moves"> }} */ (useKind());

/**
 * A later server may have kinds that this screen does not know.
 * @param {Kind} [kind]
 */
export const kindName = (kind) => (kind ? t(`screen.kind.${kind.collection}`) : t("screen.kind.unknown"));

/**
 * @param {{ name?: string }} game
 * @param {Kind} [kind]
 */
export const titleOf = (game, kind) => game.name ?? kindName(kind);

/**
 * The address of a game's view, if this screen has one for its kind.
 * @param {string} id
 * @param {Kind} [kind]
 */
export const addressOf = (id, kind) => kind && `#/${kind.collection}/${id}`;

/**
 * The progress of a TableGame, such as "4 seats · 2 rounds".
 * @param {Schemas["GameItem"]} game
 */
export function describeTableProgress({ seat_count, rounds_played, winners }) {
  const progress = winners?.length
    ? t("screen.home.won_by", { names: formatList(winners) })
    : t("screen.home.rounds", { count: rounds_played });
  return `${t("screen.home.seats", { count: seat_count })} · ${progress}`;
}
