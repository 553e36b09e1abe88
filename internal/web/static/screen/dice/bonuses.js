// The skills of a ruleset of totals: bonuses, which may have any name.
import { useRef, useState } from "preact/hooks";
import { defineFieldType } from "../forms/body.js";
import { TextField } from "../forms/fields.js";
import { useId } from "../forms/id.js";
import { formatSigned, skillName } from "../language/format.js";
import { language, t } from "../language/i18n.js";
import { html } from "../ui/components.js";

/** @import { SkillsProps } from "./rolls.js" */

/** How the key of a bonus begins. See skill-keys.js. */
export const BONUS_PREFIX = "bonuses/";

/** The API's limits. */
const MAX_BONUS = 99;
const MAX_NAME = 40;

/**
 * Reads "5", "+5" or "−1", with any keyboard's digits and minus. Anything else is NaN.
 * @param {string} typed
 */
export function signedNumberOf(typed) {
  const [, sign, digits] = typed.normalize("NFKC").match(/^\s*([-−–—ー+±]?)\s*(\d{1,15})\s*$/) ?? [];
  return sign && !"+±".includes(sign) ? 0 - Number(digits) : Number(digits);
}

defineFieldType("bonus", (typed) => {
  const bonus = signedNumberOf(typed);
  if (!(Math.abs(bonus) <= MAX_BONUS)) throw new Error(t("screen.total.bad_bonus", { most: MAX_BONUS }));
  return bonus;
});

/**
 * The API's name for a skill that is typed. One that the screen translates may be typed in its language.
 * @param {string} typed
 */
function skillOf(typed) {
  const name = typed.trim().replace(/\s+/g, " ").toLowerCase();
  const translated = Object.keys(language.catalogue).flatMap((key) => key.match(/^screen\.skill\.(\w+)$/)?.[1] ?? []);
  return translated.find((skill) => skillName(skill).toLowerCase() === name) ?? name;
}

defineFieldType("skill", skillOf);

/** @param {SkillsProps} props */
export function BonusFields({ at = "", skills, keys, extensible }) {
  const [added, setAdded] = useState(/** @type {string[]} */ ([]));
  const bonuses = new Map(Object.entries(skills?.bonuses ?? {}));
  const names = [...new Set([...keys.map((key) => key.slice(BONUS_PREFIX.length)), ...added])];
  // A number pad has no minus, so these take the whole keyboard.
  const fields = names.map((name) => {
    const bonus = bonuses.get(name);
    return html`
      <${TextField}
        key=${name}
        name="${at}/skills/bonuses/${encodeURIComponent(name)}"
        label=${skillName(name)}
        layout="narrow"
        data-type="bonus"
        value=${bonus === undefined ? "" : formatSigned(bonus)}
      />
    `;
  });
  return html`
    <div class="row bonuses">${fields}</div>
    ${
      extensible &&
      html`
        <p class="hint">${t("screen.total.bonuses_hint")}</p>
        <${AddBonus} add=${(/** @type {string} */ name) => setAdded([...added, name])} />
      `
    }
  `;
}

/** @param {{ add: (name: string) => void }} props */
function AddBonus({ add }) {
  const id = useId();
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  function addTyped() {
    const field = /** @type {HTMLInputElement} */ (input.current);
    const name = skillOf(field.value);
    if (!name) return field.focus();
    add(name);
    field.value = "";
    const selector = `[name$="/bonuses/${encodeURIComponent(name)}"]`;
    requestAnimationFrame(() =>
      /** @type {HTMLElement | null | undefined} */ (field.closest("form")?.querySelector(selector))?.focus(),
    );
  }
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => event.key === "Enter" && !event.isComposing && addTyped();
  // The field belongs to no form, so that Enter does not send the sheet without the skill.
  return html`
    <div class="row add-bonus">
      <div class="field">
        <label for=${id}>${t("screen.total.another")}</label>
        <input id=${id} ref=${input} form="none" maxlength=${MAX_NAME} onKeyDown=${onKeyDown} />
      </div>
      <button type="button" onClick=${addTyped}>${t("screen.total.add")}</button>
    </div>
  `;
}
