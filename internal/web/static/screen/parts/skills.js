// The fields for a character's or a seat's skills.
import { Whole } from "../lib/fields.js";
import { html } from "../lib/ui.js";
import { capital, POT_SKILLS } from "../lib/words.js";

/** @import { Schemas } from "../../croupier.js" */
/** @typedef {{ at?: string, skills?: Schemas["Skills"] }} Props */

/** @param {{ skills?: Schemas["Skills"] }} character */
export const hasPercentileSkills = ({ skills }) => skills?.luck !== undefined && skills.gambling !== undefined;

/** @param {Props} props */
export function PercentileSkills({ at = "", skills }) {
  return html`<div class="row">
    <${Whole} name="${at}/skills/luck" label="Luck %" value=${skills?.luck} />
    <${Whole} name="${at}/skills/gambling" label="Gambling %" value=${skills?.gambling} />
  </div>`;
}

/** @param {Props} props */
export function NarrativeSkills({ at = "", skills }) {
  return html`<div class="row">${POT_SKILLS.map((skill) => html`
    <fieldset><legend>${capital(skill)}</legend><div class="row">
      <${Whole} name="${at}/skills/${skill}/characteristic" label=${skill === "cool" ? "Presence" : "Cunning"} value=${skills?.[skill]?.characteristic} />
      <${Whole} name="${at}/skills/${skill}/ranks" label="Ranks" value=${skills?.[skill]?.ranks} />
      <input type="hidden" name="${at}/skills/${skill}/ranks" value="0" data-type="int" />
    </div></fieldset>`)}
  </div>`;
}

/** @param {{ skills?: Schemas["Skills"] }} props */
export function AllSkills({ skills }) {
  return html`
    <h3>For sessions and tournaments</h3>
    <${PercentileSkills} skills=${skills} />
    <h3>For pots, on Genesys dice: one skill is enough</h3>
    <${NarrativeSkills} skills=${skills} />`;
}

/** @param {Schemas["Skills"]} [skills] */
export function describeSkills(skills = {}) {
  const percentile = /** @type {const} */ (["luck", "gambling"]).map((name) => skills[name] !== undefined && `${capital(name)} ${skills[name]}%`);
  const narrative = POT_SKILLS.map((name) => skills[name] && `${capital(name)} ${skills[name].characteristic}/${skills[name].ranks}`);
  return [...percentile, ...narrative].filter(Boolean).join(" · ");
}
