// The one interface through which games and their forms show and read dice. Nothing outside this folder names a die.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useKind } from "../games/kind.js";
import { skillName } from "../language/format.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";
import { NARRATIVE } from "./narrative.js";
import { PERCENTILE } from "./percentile.js";
import { RULESETS } from "./rulesets.js";
import { TOTALS } from "./totals.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { ShownRoll } from "../games/kind.js" */
/** @import { Draft, Entries } from "../rounds/draft.js" */
/** @import { Children } from "../ui/components.js" */
/** @import { ModifierScheme, Values } from "./modifiers.js" */

/**
 * A game, or the settings in the form for a new one.
 * @typedef {{ ruleset?: string, target?: number, difficulty?: number, checks?: Schemas["Checks"] }
 *   & Partial<Pick<Schemas["Pot"], "waiting_for" | "allowed_skills" | "npc_count" | "cheat_upgrades">>} RuledGame
 */

/** @typedef {{ skill: string, label: string }} RollSlot One of the rolls that a game asks of a seat, and what it calls it. */

/** @typedef {{ game: RuledGame & { ruleset: string }, label: string, roll: Schemas["Roll"] }} RollProps */

/**
 * @typedef {object} TargetProps
 * @property {RuledGame} game
 * @property {Schemas["Seat"]} seat
 * @property {string} skill
 * @property {string} label
 * @property {string} [approach] The way of gambling that is chosen, in a game that offers the choice.
 * @property {Values} [modifier] What the game master has chosen in place of the seat's modifiers.
 * @property {Schemas["Wait"]} [wait] What the server says that the seat must roll.
 * @property {number} [pass] The chance of a success or better.
 * @property {boolean} [brief] Leaves out all but the skill and its value.
 */

/**
 * @typedef {object} FieldProps
 * @property {RuledGame & { ruleset: string }} game
 * @property {Draft} draft
 * @property {string} at
 * @property {string} label
 * @property {boolean} [named] Whether a seat has several rolls here, so that each must show its label.
 * @property {boolean} [owed]
 */

/** @typedef {{ at?: string, skills?: Schemas["Skills"], keys: string[], extensible?: boolean }} SkillsProps */

/**
 * One family of dice.
 * @typedef {object} DiceSystem
 * @property {(props: RollProps) => Children} Roll Draws a roll.
 * @property {(props: TargetProps) => Children} Target Says what a seat must roll, unless its skills are secret.
 * @property {(props: FieldProps) => Children} Field Takes real dice, as the text that the draft has at a key.
 * @property {() => Children} [Hint] Says how real dice are to be typed.
 * @property {(at: string, roll: any) => Entries} entry What a roll puts in its field.
 * @property {(draft: Draft, at: string, game: RuledGame) => Schemas["RollInput"]} read Reads a field, or throws a FieldError.
 * @property {(props: SkillsProps) => Children} Skills The fields for the skills that have some keys.
 * @property {Function} Modifiers The fields, `at` a pointer, for what modifies all of a `seat`'s `rolls`.
 * @property {ModifierScheme} modifiers
 * @property {Function} [Terms] The field for how hard a `game`'s checks are, which starts from the `kept` settings.
 * @property {(game: RuledGame) => Record<string, Children>} [facts] How hard a game's checks are.
 * @property {(rolls: RollSlot[], skills?: Schemas["Skills"]) => string[]} skillKeys The skills that some rolls use.
 * @property {(ruleset: string, skills?: Schemas["Skills"]) => string[]} sheetKeys The skills that a character's sheet shows.
 * @property {(skills: Schemas["Skills"] | undefined, skill: string) => boolean} has Whether a roll can be made.
 * @property {(skills: Schemas["Skills"]) => string[]} describe Names each of its skills that is there, with its value.
 * @property {readonly Schemas["PotSkill"][]} approaches The ways of gambling, in the server's order of preference.
 * @property {boolean} [symbols] Whether its dice show symbols. Each way of gambling is then a skill, in every game.
 */

export const FAMILIES = { percentile: PERCENTILE, totals: TOTALS, narrative: NARRATIVE };

/**
 * The only games that name no ruleset are pots on narrative dice.
 * @param {RuledGame} game
 */
export const diceOf = ({ ruleset = "genesys" }) => FAMILIES[RULESETS[ruleset].family];

/** The game whose dice are on the screen, or which is being set up. */
export const DiceContext = createContext(/** @type {RuledGame | undefined} */ (undefined));

/** Returns that game, its dice, and the rolls that it asks of each seat. */
export function useDice() {
  const game = /** @type {RuledGame} */ (useContext(DiceContext));
  const { rollsIn } = useKind();
  return { game, dice: diceOf(game), rolls: rollsIn(game) };
}

/**
 * Makes a component that draws one part of whichever dice the game on the screen has.
 * @param {"Roll" | "Field" | "Hint"} name
 */
function partOfDice(name) {
  return (/** @type {object} */ props) => {
    const game = /** @type {RuledGame} */ (useContext(DiceContext));
    const Part = diceOf(game)[name];
    return Part && html`<${Part} ...${props} game=${game} />`;
  };
}

export const Roll = partOfDice("Roll");
export const RollField = partOfDice("Field");
export const RollHint = partOfDice("Hint");

/**
 * Says what a seat must roll, and its chance.
 * @param {Omit<TargetProps, "game" | "pass" | "modifier"> & { modifier?: Schemas["RollInput"] }} props
 */
export function RollTarget({ wait, ...props }) {
  const game = /** @type {RuledGame} */ (useContext(DiceContext));
  // The server knows nothing yet of a modifier that has only been chosen here.
  const known = props.modifier ? undefined : wait;
  const pass = props.approach ? known?.pass_by_skill?.[props.approach] : known?.pass;
  const { Target, modifiers } = diceOf(game);
  const modifier = props.modifier && Object.entries(modifiers.read(props.modifier)).filter(([, n]) => n !== undefined);
  return html`<${Target} ...${props} game=${game} modifier=${modifier && Object.fromEntries(modifier)} wait=${known} pass=${pass} />`;
}

/**
 * What a way of gambling is called. With numbered dice, Skulduggery is no skill, and only means that the seat cheats.
 * @param {RuledGame} game
 * @param {string} approach
 */
export const approachName = (game, approach) =>
  approach === "skulduggery" && !diceOf(game).symbols ? t("screen.check.cheating") : skillName(approach);

/**
 * Whether some skills allow a way of gambling.
 * @param {RuledGame} game
 * @param {Schemas["Skills"] | undefined} skills
 * @param {string} approach
 */
export function canUse(game, skills, approach) {
  const { has, symbols } = diceOf(game);
  return has(skills, symbols ? approach : "gambling");
}

/**
 * The input for a field, if it differs from what is handed in.
 * @param {RuledGame} game
 * @param {Draft} draft
 * @param {string} at
 */
export const readChangedRoll = (game, draft, at) =>
  draft.changed(at) ? diceOf(game).read(draft, at, game) : undefined;

/**
 * A roll of a finished round, as a proof lists it. There is none if it was not made.
 * @param {number} seat
 * @param {string} purpose
 * @param {Pick<Schemas["Roll"], "source" | "roll" | "dropped" | "faces">} [made]
 * @returns {ShownRoll[]}
 */
export function shownRoll(seat, purpose, made) {
  if (!made) return [];
  const { source, roll, dropped = [], faces } = made;
  const numbers = faces?.map(({ die, face }) => `${die} ${face}`) ?? (roll ? [roll, ...dropped] : []);
  return [{ seat, purpose, source, numbers }];
}
