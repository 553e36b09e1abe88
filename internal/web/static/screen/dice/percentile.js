// Percentile (d100) dice: a roll under a skill's percentage.
import { IntegerField } from "../forms/fields.js";
import { formatPercent, skillName } from "../language/format.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";
import { DroppedNumbers, LEVEL_MARKS, Reading } from "./levels.js";
import { describeModifiers, numberedScheme, Score, StandingModifiers } from "./modifiers.js";
import { PercentileField, percentileEntry, readPercentile } from "./percentile-fields.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { DiceSystem, RollProps, SkillsProps, TargetProps } from "./rolls.js" */

const SKILLS = /** @type {const} */ (["luck", "gambling"]);

const MODIFIERS = numberedScheme(
  { modifier: Array.from({ length: 41 }, (_, i) => 100 - 5 * i), bonus_dice: [2, 1, 0, -1, -2] },
  (n) => t(n > 0 ? "screen.roll.bonus" : "screen.roll.penalty", { count: Math.abs(n) }),
);

/** @type {DiceSystem} */
export const PERCENTILE = {
  Roll: PercentileRoll,
  Target: PercentileTarget,
  Field: PercentileField,
  entry: percentileEntry,
  read: readPercentile,
  Skills: PercentileSkills,
  Modifiers: (/** @type {object} */ props) => html`<${StandingModifiers} scheme=${MODIFIERS} ...${props} />`,
  modifiers: MODIFIERS,
  skillKeys: (rolls) => rolls.map(({ skill }) => skill),
  sheetKeys: () => [...SKILLS],
  has: (skills, skill) => percentageOf(skills, skill) !== undefined,
  describe: (skills) =>
    SKILLS.flatMap((name) =>
      skills[name] === undefined ? [] : `${skillName(name)} ${formatPercent(skills[name] / 100)}`,
    ),
  approaches: ["gambling", "skulduggery"],
};

/**
 * A cheat rolls Gambling too.
 * @param {Schemas["Skills"] | undefined} skills
 * @param {string} skill
 */
const percentageOf = (skills, skill) => (skill === "luck" ? skills?.luck : skills?.gambling);

/** @param {SkillsProps} props */
function PercentileSkills({ at = "", skills, keys }) {
  const fields = SKILLS.filter((name) => keys.includes(name)).map(
    (name) =>
      html`
        <${IntegerField}
          key=${name}
          name="${at}/skills/${name}"
          label="${skillName(name)} %"
          value=${skills?.[name]}
          data-type="percent"
        />
      `,
  );
  return html`<div class="row">${fields}</div>`;
}

/** @param {TargetProps} props */
function PercentileTarget({ seat, skill, label, modifier, wait, pass, brief }) {
  const percentage = percentageOf(seat.skills, skill);
  if (percentage === undefined) return null;
  const values = { ...MODIFIERS.standing(seat, skill), ...modifier };
  const chance = wait?.chance ?? Math.min(999, Math.max(0, percentage + (values.modifier ?? 0)));
  const { bonus_dice = 0 } = values;
  const notes = [
    // Without extra dice, the percentage is the chance already.
    pass !== undefined &&
      Math.abs(pass - chance / 100) > 1e-4 &&
      t("screen.check.passes", { pass: formatPercent(pass) }),
    bonus_dice !== 0 &&
      t(bonus_dice > 0 ? "screen.roll.best_counts" : "screen.roll.worst_counts", {
        dice: MODIFIERS.name("bonus_dice", bonus_dice),
      }),
  ];
  return html`
    <${Score} label=${label} value=${formatPercent(chance / 100)} modifiers=${describeModifiers(MODIFIERS, values)} />
    ${!brief && notes.map((note) => note && html` <span class="hint">· ${note}</span>`)}
  `;
}

/**
 * The tens die and the units die. A roll of 100 shows 00 and 0.
 * @param {{ roll: number }} props
 */
function Pair({ roll }) {
  return html`
    <span class="pair">
      <i class="die d10" aria-hidden="true" data-face="${Math.floor(roll / 10) % 10}0"></i>
      <i class="die d10" aria-hidden="true" data-face=${roll % 10}></i>
      <span class="unseen">${roll}</span>
    </span>
  `;
}

/**
 * A roll's level, with its number, its modifiers and the dice that were dropped for those who may see it.
 * @param {RollProps} props
 */
function PercentileRoll({ game, label, roll }) {
  const modifiers = describeModifiers(MODIFIERS, MODIFIERS.read(roll));
  return html`
    <p key="${roll.roll} ${roll.level}" class="roll rolled ${roll.level}">
      ${roll.roll ? html`<${Pair} roll=${roll.roll} />` : html`<b class="die d10" aria-hidden="true">${LEVEL_MARKS[roll.level]}</b>`}
      <${Reading} ruleset=${game.ruleset} label=${label} level=${roll.level}>
        ${modifiers && html`<${DroppedNumbers} numbers=${roll.dropped} />(${modifiers})`}
      <//>
    </p>
  `;
}
