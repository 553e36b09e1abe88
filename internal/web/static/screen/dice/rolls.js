// The one interface through which a game's page shows and reads dice. Only this file knows which ruleset has which dice.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { NarrativeSkills, PercentileSeat } from "../characters/skills.js";
import { html } from "../ui/components.js";
import { PercentileTarget } from "./modifiers.js";
import { readSymbols, SymbolFields, symbolsEntry, SymbolsHint } from "./narrative-fields.js";
import { NarrativeTarget } from "./narrative-odds.js";
import { NarrativeRoll } from "./narrative.js";
import { PercentileField, percentileEntry, readPercentile } from "./percentile-fields.js";
import { PercentileRoll } from "./percentile.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Draft, Entries } from "../rounds/draft.js" */

/** @typedef {Schemas["Game"] & { ruleset?: string }} RuledGame */

/**
 * One family of dice. Each of its components is also given the `game`.
 * @typedef {object} DiceSystem
 * @property {Function} Roll Draws a `roll` that was made with a `skill`.
 * @property {Function} Target Says what a `seat` must roll with a `skill`, and its chance. A `modifier` replaces the seat's.
 * @property {Function} Field Takes real dice, as the text that the `draft` has `at` a key. It has a `label`, and may be `owed`.
 * @property {Function} [Hint] Says how real dice are to be typed.
 * @property {Function} SeatFields The fields for the skills of a `seat`.
 * @property {(at: string, roll: any) => Entries} entry What a roll puts in its field.
 * @property {(draft: Draft, at: string) => object} read The input for what is in a field. It throws a FieldError.
 */

/** @type {DiceSystem} */
const PERCENTILE = {
  Roll: PercentileRoll,
  Target: PercentileTarget,
  Field: PercentileField,
  SeatFields: PercentileSeat,
  entry: percentileEntry,
  read: readPercentile,
};

/** @type {DiceSystem} */
const NARRATIVE = {
  Roll: NarrativeRoll,
  Target: NarrativeTarget,
  Field: SymbolFields,
  Hint: SymbolsHint,
  SeatFields: (/** @type {{ seat?: Schemas["Seat"] }} */ { seat }) =>
    html`<${NarrativeSkills} skills=${seat?.skills} />`,
  entry: symbolsEntry,
  read: readSymbols,
};

/** @param {RuledGame} game */
export const diceOf = ({ ruleset = "genesys" }) => (ruleset === "genesys" ? NARRATIVE : PERCENTILE);

/** The game whose dice are on the screen. */
export const DiceContext = createContext(/** @type {RuledGame | undefined} */ (undefined));

/**
 * Makes a component that draws one part of whichever dice the game on the screen has.
 * @param {"Roll" | "Target" | "Field" | "Hint" | "SeatFields"} name
 */
function partOfDice(name) {
  return (/** @type {object} */ props) => {
    const game = /** @type {RuledGame} */ (useContext(DiceContext));
    const Part = diceOf(game)[name];
    return Part && html`<${Part} ...${props} game=${game} />`;
  };
}

export const Roll = partOfDice("Roll");
export const RollTarget = partOfDice("Target");
export const RollField = partOfDice("Field");
export const RollHint = partOfDice("Hint");
export const SeatFields = partOfDice("SeatFields");

/** The rolls of a session's hour and of a tournament's round, whatever the dice. */
export const LUCK_AND_GAMBLING = /** @type {const} */ (["luck", "gambling"]);

/**
 * The input for a field, if it differs from what is handed in.
 * @param {RuledGame} game
 * @param {Draft} draft
 * @param {string} at
 */
export const readChangedRoll = (game, draft, at) => (draft.changed(at) ? diceOf(game).read(draft, at) : undefined);
