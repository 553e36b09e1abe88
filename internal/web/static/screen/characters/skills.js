// The fields for a character's or a seat's skills.
import { modifierSteps } from "../dice/modifiers.js";
import { NARRATIVE_SKILLS } from "../dice/narrative.js";
import { MODIFIER_FIELDS, modifierName, PERCENTILE_SKILLS } from "../dice/percentile.js";
import { IntegerField, SelectField } from "../forms/fields.js";
import { formatPercent, skillName } from "../language/format.js";
import { t } from "../language/i18n.js";
import { Collapsible, html } from "../ui/components.js";

/** @import { Schemas } from "../../croupier.js" */

/** @typedef {{ at?: string, skills?: Schemas["Skills"] }} Props */

/**
 * The server merges skills, so a change must name those whose fields were emptied.
 * @template {{ skills?: Schemas["Skills"] }} Body
 * @param {Body} body
 * @param {Schemas["Skills"] | undefined} before
 * @param {readonly Schemas["SkillName"][]} [shown] The skills that the form has fields for.
 */
export function withRemovals(body, before, shown = [...PERCENTILE_SKILLS, ...NARRATIVE_SKILLS]) {
  const emptied = shown.filter((name) => before?.[name] !== undefined && body.skills?.[name] === undefined);
  return emptied.length ? { ...body, remove_skills: emptied } : body;
}

/** @param {Props} props */
export function PercentileSkills({ at = "", skills }) {
  return html`<div class="row">
    <${IntegerField} name="${at}/skills/luck" label="${skillName("luck")} %" value=${skills?.luck} />
    <${IntegerField} name="${at}/skills/gambling" label="${skillName("gambling")} %" value=${skills?.gambling} />
  </div>`;
}

/**
 * The modifiers on all of a seat's d100 rolls. With none chosen, the body has no `roll_modifiers`.
 * @param {{ at?: string, value?: Schemas["RollModifiers"] }} props
 */
export function RollModifiers({ at = "", value }) {
  const text = (/** @type {number} */ n) => (n ? String(n) : "");
  return PERCENTILE_SKILLS.map(
    (skill) =>
      html`
        <div class="row modifiers">
          ${MODIFIER_FIELDS.map((field) => {
            const set = value?.[skill]?.[field] ?? 0;
            return html`
              <${SelectField}
                name="${at}/roll_modifiers/${skill}/${field}"
                label=${t(`screen.roll.${field}`, { skill: skillName(skill) })}
                type="signed"
                options=${modifierSteps(field, set).map((n) => [text(n), modifierName(field, n)])}
                value=${text(set)}
              />
            `;
          })}
        </div>
      `,
  );
}

/** @param {{ seat?: Schemas["Seat"] }} props */
export function PercentileSeat({ seat }) {
  return html`
    <${PercentileSkills} skills=${seat?.skills} />
    <${Collapsible} title=${t("screen.roll.modifiers")}>
      <${RollModifiers} value=${seat?.roll_modifiers} />
      <p class="hint">${t("screen.roll.standing")}</p>
    <//>
  `;
}

/** @param {Props} props */
export function NarrativeSkills({ at = "", skills }) {
  return html`
    <div class="row">
      ${NARRATIVE_SKILLS.map(
        (skill) => html`
          <fieldset>
            <legend>${skillName(skill)}</legend>
            <div class="row">
              <${IntegerField}
                name="${at}/skills/${skill}/characteristic"
                label=${skill === "cool" ? t("screen.sheet.presence") : t("screen.sheet.cunning")}
                value=${skills?.[skill]?.characteristic}
              />
              <${IntegerField}
                name="${at}/skills/${skill}/ranks"
                label=${t("screen.sheet.ranks")}
                value=${skills?.[skill]?.ranks}
              />
              <input type="hidden" name="${at}/skills/${skill}/ranks" value="0" data-type="int" />
            </div>
          </fieldset>
        `,
      )}
    </div>
  `;
}

/** @param {{ skills?: Schemas["Skills"] }} props */
export function AllSkills({ skills }) {
  return html`
    <h2 class="part">${t("screen.sheet.percentile")}</h2>
    <${PercentileSkills} skills=${skills} />
    <h2 class="part">${t("screen.sheet.narrative")}</h2>
    <${NarrativeSkills} skills=${skills} />`;
}

/** @param {Schemas["Skills"]} [skills] */
export function describeSkills(skills = {}) {
  const percentile = PERCENTILE_SKILLS.map(
    (name) => skills[name] !== undefined && `${skillName(name)} ${formatPercent(skills[name] / 100)}`,
  );
  const narrative = NARRATIVE_SKILLS.map(
    (name) => skills[name] && `${skillName(name)} ${skills[name].characteristic}/${skills[name].ranks}`,
  );
  return [...percentile, ...narrative].filter(Boolean).join(" · ");
}
