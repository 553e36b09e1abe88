// Genesys's narrative dice: a pool whose symbols cancel each other.
import { formatPercent, skillName } from "../language/format.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";
import { LEVEL_MARKS, Reading } from "./levels.js";
import { describeModifiers, Score } from "./modifiers.js";
import { readSymbols, SymbolFields, symbolsEntry, SymbolsHint } from "./narrative-fields.js";
import { PoolAndChances } from "./narrative-odds.js";
import {
  DifficultyField,
  difficultyNames,
  NARRATIVE_MODIFIERS,
  NARRATIVE_SKILLS,
  NarrativeModifiers,
  NarrativeSkills,
} from "./narrative-skills.js";
import { Pool, Symbols } from "./symbols.js";

/** @import { DiceSystem, RollProps, TargetProps } from "./rolls.js" */

/** @type {DiceSystem} */
export const NARRATIVE = {
  Roll: NarrativeRoll,
  Target: NarrativeTarget,
  Field: SymbolFields,
  Hint: SymbolsHint,
  entry: symbolsEntry,
  read: readSymbols,
  Skills: NarrativeSkills,
  Modifiers: NarrativeModifiers,
  modifiers: NARRATIVE_MODIFIERS,
  Terms: DifficultyField,
  facts: ({ difficulty = 0 }) => ({ [t("screen.pot.difficulty")]: difficultyNames()[difficulty] }),
  skillKeys: () => [...NARRATIVE_SKILLS],
  sheetKeys: () => [...NARRATIVE_SKILLS],
  // Whatever a game asks for, a gambler rolls their way of gambling.
  has: (skills, skill) => NARRATIVE_SKILLS.some((name) => skills?.[name] && (name === skill || !isApproach(skill))),
  describe: (skills) =>
    NARRATIVE_SKILLS.flatMap((name) => (skills[name] ? `${skillName(name)} ${describeRating(skills[name])}` : [])),
  approaches: NARRATIVE_SKILLS,
  symbols: true,
};

/** @param {string} skill */
const isApproach = (skill) => NARRATIVE_SKILLS.some((name) => name === skill);

/** @param {{ characteristic: number, ranks: number }} rating */
const describeRating = ({ characteristic, ranks }) => `${characteristic}/${ranks}`;

/** @param {TargetProps} props */
function NarrativeTarget({ game, seat, label, approach, modifier, wait, pass, brief }) {
  const chosen = approach ?? seat.skill;
  const skill = NARRATIVE_SKILLS.find((name) => (chosen ? name === chosen : seat.skills?.[name]));
  const rating = skill && seat.skills?.[skill];
  // A wait has the pool for the seat's usual skill only, so where there is a choice, each is asked for.
  if (approach && !brief) return html`<${PoolAndChances} game=${game} seat=${seat} skill=${skill} />`;
  if (!rating) return null;
  const modifiers = describeModifiers(NARRATIVE_MODIFIERS, modifier ?? {});
  const score = html`<${Score} label=${brief ? skillName(skill) : label} value=${describeRating(rating)} modifiers=${modifiers} />`;
  if (brief) return score;
  return html`
    ${wait?.dice ? html`<span class="target">${label}</span> <${Pool} dice=${wait.dice} />` : score}${" "}
    <span class="hint">${pass !== undefined && t("screen.check.passes", { pass: formatPercent(pass) })}</span>
  `;
}

/**
 * A check in a pot is its symbols. One that is graded has its level too, which is all that others see of it.
 * @param {RollProps} props
 */
function NarrativeRoll({ game, label, roll }) {
  if (!roll.level) return html`<${Symbols} roll=${roll} />`;
  return html`
    <div key=${JSON.stringify([roll.result, roll.level])} class="roll ${roll.result ? "pool" : "rolled"} ${roll.level}">
      ${roll.result ? html`<${Symbols} roll=${roll} />` : html`<b class="die d12" aria-hidden="true">${LEVEL_MARKS[roll.level]}</b>`}
      <${Reading} ruleset=${game.ruleset} label=${label} level=${roll.level} />
    </div>
  `;
}
