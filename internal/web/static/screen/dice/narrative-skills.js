// The fields for the skills of narrative dice, and for what modifies them.
import { useEffect, useRef, useState } from "preact/hooks";
import { IntegerField, SelectField } from "../forms/fields.js";
import { skillName } from "../language/format.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { ModifierScheme, Modified } from "./modifiers.js" */
/** @import { SkillsProps } from "./rolls.js" */

export const NARRATIVE_SKILLS = /** @type {const} */ (["cool", "deception", "skulduggery"]);

/** @typedef {(typeof NARRATIVE_SKILLS)[number]} Skill */

const MODIFIER_FIELDS = /** @type {const} */ (["boost", "setback", "upgrades", "difficulty_upgrades"]);

/** @type {ModifierScheme} */
export const NARRATIVE_MODIFIERS = {
  steps: Object.fromEntries(MODIFIER_FIELDS.map((field) => [field, [5, 4, 3, 2, 1, 0]])),
  label: (field, roll) => t("screen.roll.of", { roll, field: t(`screen.modifier.${field}`) }),
  name: (field, n) => `${t(`screen.modifier.${field}`)} ${n}`,
  standing: (seat) => seat.modifiers ?? {},
  read: (roll) => roll.modifiers ?? {},
  // A roll's modifiers replace all of its seat's, so those that were left alone are sent too.
  input: (chosen, standing) => ({ modifiers: { ...standing, ...chosen } }),
  none: { modifiers: {} },
};

/** @param {{ at?: string, seat?: Modified }} props */
export function NarrativeModifiers({ at = "", seat }) {
  const fields = MODIFIER_FIELDS.map(
    (name) => html`
      <${IntegerField} name="${at}/modifiers/${name}" label=${t(`screen.modifier.${name}`)} value=${seat?.modifiers?.[name]} />
    `,
  );
  return html`<div class="row">${fields}</div>`;
}

export const difficultyNames = () =>
  ["simple", "easy", "average", "hard", "daunting", "formidable"].map((name) => t(`screen.difficulty.${name}`));

/** @param {{ kept: { difficulty?: number } }} props */
export function DifficultyField({ kept }) {
  return html`
    <${SelectField}
      name="/difficulty"
      label=${t("screen.pot.difficulty")}
      type="int"
      options=${[...difficultyNames().entries()]}
      value=${kept.difficulty ?? 2}
    />
  `;
}

/** @param {SkillsProps} props */
export function NarrativeSkills({ at = "", skills }) {
  const { deception, skulduggery } = skills ?? {};
  // The API stores Cunning with each skill. Where the two differ, one field would silently change one of them.
  const differ = deception && skulduggery && deception.characteristic !== skulduggery.characteristic;
  const cunning = differ ? [["deception"], ["skulduggery"]] : [["deception", "skulduggery"]];
  return html`
    <div class="row ratings">
      <${Characteristic} at=${at} skills=${skills} label=${t("screen.sheet.presence")} names=${["cool"]} />
      ${cunning.map(
        (names) =>
          html`<${Characteristic} key=${names.join()} ...${{ at, skills, names }} label=${t("screen.sheet.cunning")} />`,
      )}
    </div>
  `;
}

/**
 * One field for a characteristic, and one for the ranks in each skill that uses it. A skill is given if its ranks are.
 * A characteristic alone gives its first skill, untrained.
 * @param {{ at: string, skills?: Schemas["Skills"], label: string, names: Skill[] }} props
 */
function Characteristic({ at, skills, label, names }) {
  const group = useRef(/** @type {HTMLFieldSetElement | null} */ (null));
  /** The text of the fields that have been typed in, by skill, or under "characteristic". */
  const [typed, setTyped] = useState(/** @type {Record<string, string>} */ ({}));
  useEffect(() => {
    const form = group.current?.form;
    const forget = () => setTyped({});
    form?.addEventListener("reset", forget);
    return () => form?.removeEventListener("reset", forget);
  }, []);
  /** @param {Event & { target: HTMLInputElement }} event */
  const onInput = ({ target }) =>
    setTyped((before) => ({ ...before, [String(target.dataset.part)]: target.value.trim() }));

  const stored = names.map((name) => skills?.[name]).find(Boolean)?.characteristic;
  const trained = names.filter((name) => (typed[name] ?? skills?.[name]?.ranks ?? "") !== "");
  const [first = names[0], ...others] = trained;
  /** @type {(name: string, value?: string | number) => unknown} */
  const hidden = (name, value) =>
    html`<input type="hidden" name="${at}/skills/${name}" value=${value} data-type="int" />`;
  return html`
    <fieldset ref=${group} class="row" onInput=${onInput}>
      <legend class="unseen">${names.map(skillName).join(", ")}</legend>
      <${IntegerField}
        name="${at}/skills/${first}/characteristic"
        label=${label}
        value=${stored}
        data-part="characteristic"
      />
      ${names.map(
        (name) => html`
          <${IntegerField}
            name="${at}/skills/${name}/ranks"
            label=${t("screen.sheet.ranks_in", { skill: skillName(name) })}
            value=${skills?.[name]?.ranks}
            data-part=${name}
          />
        `,
      )}
      ${hidden(`${first}/ranks`, 0)}
      ${others.map((name) => hidden(`${name}/characteristic`, typed.characteristic ?? stored))}
    </fieldset>
  `;
}
