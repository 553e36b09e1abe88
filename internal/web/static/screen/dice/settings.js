// The fields that depend on a game's dice, in the form that sets it up and in a seat's panel.
import { useTable } from "../campaign/context.js";
import { SelectField } from "../forms/fields.js";
import { useKind } from "../games/kind.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";
import { approachName, canUse, diceOf, useDice } from "./rolls.js";
import { impliedPotRuleset, rulesetName, rulesetOptions } from "./rulesets.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { RuledGame } from "./rolls.js" */

/** The members of a game's settings, and of a seat's, that these fields are for. Those that other dice take are dropped. */
export const DICE_SETTINGS = ["ruleset", "target", "difficulty"];
export const SEAT_DICE_SETTINGS = ["skill", "modifiers", "roll_modifiers"];

/**
 * The dice that a new session or tournament starts on. Campaigns from before there was a ruleset for narrative dice
 * have a d100 by name, even if nobody in them can roll one.
 * @param {Schemas["Campaign"]} campaign
 * @param {Schemas["Character"][]} characters
 * @returns {Schemas["Ruleset"]}
 */
export function startingRuleset(campaign, characters) {
  /** @param {RuledGame} game */
  const anyoneRolls = (game) =>
    characters.some(({ archived, skills = {} }) => !archived && diceOf(game).describe(skills).length > 0);
  const implied = impliedPotRuleset(campaign);
  return !anyoneRolls(campaign) && anyoneRolls({ ruleset: implied }) ? implied : campaign.ruleset;
}

/**
 * The choice of dice, and of how hard their checks are.
 * @param {{ kept: RuledGame, withoutTerms?: boolean }} props `kept` has the settings that the form began with.
 */
export function DiceFields({ kept, withoutTerms }) {
  const { game, dice } = useDice();
  const Terms = !withoutTerms && dice.Terms;
  return html`
    <div class="row">
      <${SelectField} name="/ruleset" label=${t("screen.rules")} options=${rulesetOptions()} value=${kept.ruleset} />
      ${Terms && html`<${Terms} key=${game.ruleset} game=${game} kept=${game.ruleset === kept.ruleset ? kept : {}} />`}
    </div>
  `;
}

/**
 * How hard a game's checks are, and its dice if they are not the campaign's.
 * @param {RuledGame} game
 */
export function useDiceFacts(game) {
  const { campaign } = useTable();
  const { ruleset = campaign.ruleset } = game;
  return {
    [t("screen.rules")]: ruleset !== campaign.ruleset && rulesetName(ruleset),
    ...diceOf(game).facts?.(game),
  };
}

/**
 * Returns a function that says whether a character has the skills that the game rolls.
 * @returns {(character: { skills?: Schemas["Skills"] }) => boolean}
 */
export function useCanPlay() {
  const { dice, rolls } = useDice();
  return ({ skills }) => rolls.every(({ skill }) => dice.has(skills, skill));
}

/**
 * The fields for the skills that the game rolls.
 * @param {{ at?: string, skills?: Schemas["Skills"] }} props
 */
export function SeatSkills({ at, skills }) {
  const { dice, rolls } = useDice();
  return html`<${dice.Skills} at=${at} skills=${skills} keys=${dice.skillKeys(rolls, skills)} />`;
}

/**
 * The fields for what modifies all of a seat's rolls.
 * @param {{ at?: string, seat?: Schemas["NewSeat"] }} props
 */
export function SeatModifiers({ at, seat }) {
  const { dice, rolls } = useDice();
  return html`<${dice.Modifiers} at=${at} seat=${seat} rolls=${rolls} />`;
}

/** The ways of gambling that a seat may choose among in this game. */
function useApproaches() {
  const { game, dice } = useDice();
  const { offersCheating } = useKind();
  return dice.symbols || offersCheating ? dice.approaches.map((name) => [name, approachName(game, name)]) : [];
}

/**
 * A new seat's way of gambling.
 * @param {{ at: string, seat?: Schemas["NewSeat"] }} props
 */
export function NewApproachField({ at, seat }) {
  const approaches = useApproaches();
  if (approaches.length === 0) return null;
  const options = [["", t("screen.seat_form.usual_skill")], ...approaches];
  return html`<${SelectField} name="${at}/skill" label=${t("screen.seat_form.skill")} options=${options} value=${seat?.skill} />`;
}

/**
 * Changes a seat's way of gambling. The body has a `skill` only if another is chosen.
 * @param {{ seat: Schemas["Seat"] }} props
 */
export function ApproachField({ seat }) {
  const { game } = useDice();
  const offered = new Map(/** @type {[string, string][]} */ (useApproaches()));
  const usable = (game.allowed_skills ?? [...offered.keys()]).filter((name) => canUse(game, seat.skills, name));
  if (usable.length < 2) return null;
  const options = usable.map((name) => [name === (seat.skill ?? usable[0]) ? "" : name, offered.get(name)]);
  return html`<${SelectField} name="/skill" label=${t("screen.check.plays_with", { name: seat.name })} options=${options} value="" />`;
}
