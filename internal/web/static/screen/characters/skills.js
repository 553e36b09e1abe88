// A character's skills: in words, and as the fields of its sheet.
import { useTable } from "../campaign/context.js";
import { diceOf, FAMILIES } from "../dice/rolls.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";
import { useActiveCharacters } from "./read.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { DiceSystem } from "../dice/rolls.js" */

/**
 * The skills of the campaign's own dice, and below them those of the others, since any game may use other dice.
 * Those are folded away, unless a character has some.
 * @param {{ skills?: Schemas["Skills"] }} props
 */
export function AllSkills({ skills }) {
  const { campaign } = useTable();
  const { value: characters = [] } = useActiveCharacters();
  const own = diceOf(campaign);
  const isUsed = (/** @type {DiceSystem} */ dice) =>
    [{ skills }, ...characters].some((each) => dice.describe(each.skills ?? {}).length > 0);
  const fields = (/** @type {DiceSystem} */ dice) =>
    html`<${dice.Skills} skills=${skills} keys=${dice.sheetKeys(campaign.ruleset, skills)} extensible />`;

  const others = Object.entries(FAMILIES).filter(([, dice]) => dice !== own);
  return html`
    <h2 class="part">${t("screen.skills")}</h2>
    ${fields(own)}
    ${others.map(
      ([family, dice]) => html`
        <details key=${family} open=${isUsed(dice)}>
          <summary>${t(`screen.sheet.skills_for.${family}`)}</summary>
          <div class="stack">${fields(dice)}</div>
        </details>
      `,
    )}
  `;
}

/** @param {Schemas["Skills"]} [skills] */
export const describeSkills = (skills = {}) =>
  Object.values(FAMILIES)
    .flatMap((dice) => dice.describe(skills))
    .join(" · ");
