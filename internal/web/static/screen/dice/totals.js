// Dice that are added to a bonus, and must come to a target: a d20, or 2d6.
import { IntegerField } from "../forms/fields.js";
import { formatPercent, formatSigned, skillName } from "../language/format.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";
import { BONUS_PREFIX, BonusFields } from "./bonuses.js";
import { LEVEL_MARKS, Reading } from "./levels.js";
import { describeModifiers, numberedScheme, Score, StandingModifiers } from "./modifiers.js";
import { RULESETS } from "./rulesets.js";
import { readTotal, totalEntry, TotalFields, TotalHint, totalsOf } from "./totals-fields.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { DiceSystem, RollProps, RuledGame, TargetProps } from "./rolls.js" */

const MODIFIERS = numberedScheme(
  { modifier: Array.from({ length: 21 }, (_, i) => 10 - i), bonus_dice: [1, 0, -1] },
  (n) => t(n > 0 ? "screen.total.advantage" : "screen.total.disadvantage"),
);

/** A sheet from another program may have forty bonuses, which would swamp a list of characters. */
const MOST_DESCRIBED = 5;

/** @type {DiceSystem} */
export const TOTALS = {
  Roll: TotalRoll,
  Target: TotalTarget,
  Field: TotalFields,
  Hint: TotalHint,
  entry: totalEntry,
  read: readTotal,
  Skills: BonusFields,
  Modifiers: (/** @type {object} */ props) => html`<${StandingModifiers} scheme=${MODIFIERS} ...${props} />`,
  modifiers: MODIFIERS,
  Terms: TargetField,
  facts: ({ target }) => ({ [t("screen.total.target")]: target }),
  skillKeys: (rolls, skills) => [...new Set(rolls.map(({ skill }) => BONUS_PREFIX + rolledFor(skills, skill)))],
  sheetKeys: (ruleset, skills) => {
    const names = ["gambling", ...(RULESETS[ruleset].downtime?.skills ?? []), ...Object.keys(skills?.bonuses ?? {})];
    return [...new Set(names)].map((name) => BONUS_PREFIX + name);
  },
  has: (skills, skill) => bonusOf(skills, skill) !== undefined,
  describe: describeBonuses,
  approaches: ["gambling", "skulduggery"],
};

/**
 * The bonus that is rolled for a skill. Gambling stands in for Luck, unless the table has added a bonus for that.
 * @param {Schemas["Skills"] | undefined} skills
 * @param {string} skill
 */
const rolledFor = (skills, skill) => (skill === "luck" && skills?.bonuses?.luck === undefined ? "gambling" : skill);

/**
 * @param {Schemas["Skills"] | undefined} skills
 * @param {string} skill
 */
function bonusOf(skills, skill) {
  const bonuses = skills?.bonuses ?? {};
  const name = rolledFor(skills, skill);
  return Object.hasOwn(bonuses, name) ? bonuses[name] : undefined;
}

/** @param {Schemas["Skills"]} skills */
function describeBonuses({ bonuses = {} }) {
  const played = ["gambling", ...Object.values(RULESETS).flatMap(({ downtime }) => downtime?.skills ?? [])];
  const names = [...new Set([...played.filter((name) => name in bonuses), ...Object.keys(bonuses)])];
  const described = names.slice(0, MOST_DESCRIBED).map((name) => `${skillName(name)} ${formatSigned(bonuses[name])}`);
  return names.length > MOST_DESCRIBED ? [...described, "…"] : described;
}

/** @param {{ game: RuledGame, kept: { target?: number } }} props */
function TargetField({ game, kept }) {
  const { target } = totalsOf(game);
  return html`<${IntegerField} name="/target" label=${t("screen.total.target")} value=${kept.target} placeholder=${target} />`;
}

/** @param {TargetProps} props */
function TotalTarget({ seat, skill, label, modifier, wait, pass, brief }) {
  const bonus = bonusOf(seat.skills, skill);
  if (bonus === undefined) return null;
  const values = { ...MODIFIERS.standing(seat, skill), ...modifier };
  const notes = [
    wait?.target !== undefined && t("screen.total.against", { target: wait.target }),
    pass !== undefined && t("screen.check.passes", { pass: formatPercent(pass) }),
  ];
  return html`
    <${Score}
      label=${label}
      value=${formatSigned(bonus + (values.modifier ?? 0))}
      modifiers=${describeModifiers(MODIFIERS, values)}
    />
    ${!brief && html` <span class="hint">${notes.filter(Boolean).join(" · ")}</span>`}
  `;
}

/**
 * The dice that the server threw, with those that advantage or disadvantage left out marked.
 * @param {Schemas["Roll"]} roll
 */
function markDropped({ faces = [], dropped = [] }) {
  const dice = faces.map(({ face }) => ({ face, isDropped: false }));
  for (const face of dropped) {
    const die = dice.filter((each) => each.face === face && !each.isDropped).pop();
    if (die) die.isDropped = true;
  }
  return dice;
}

/** @param {Omit<RollProps, "label">} props */
function Dice({ game, roll }) {
  const shape = `d${totalsOf(game).sides}`;
  if (!roll.faces) {
    // Real dice are typed as one number, and secret dice show only their level.
    return html`<b class="die ${shape}" aria-hidden=${!roll.roll}>${roll.roll ?? LEVEL_MARKS[roll.level]}</b>`;
  }
  const dice = markDropped(roll).map(
    ({ face, isDropped }) => html`
      <b class="die ${shape} ${isDropped ? "dropped" : ""}" data-pips=${shape === "d6" ? face : undefined}>
        ${isDropped && html`<span class="unseen">${t("screen.roll.dropped")} </span>`}
        <span>${face}</span>${" "}
      </b>
    `,
  );
  return html`<span class="pair">${dice}</span>`;
}

/** @param {RollProps} props */
function TotalRoll({ game, label, roll }) {
  const { total, target } = roll;
  const modifiers = describeModifiers(MODIFIERS, MODIFIERS.read(roll));
  const details = [
    total !== undefined && t("screen.total.score", { total, target }),
    total === undefined && roll.target_faces && t("screen.total.against", { target }),
    modifiers && `(${modifiers})`,
  ];
  return html`
    <p key="${roll.roll} ${total} ${roll.level}" class="roll rolled total ${roll.level}">
      <${Dice} game=${game} roll=${roll} />
      <${Reading} ruleset=${game.ruleset} label=${label} level=${roll.level}>
        ${details.filter(Boolean).join(" ")}
      <//>
    </p>
  `;
}
