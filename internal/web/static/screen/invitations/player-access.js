// The fields for what someone who is let in may do: whom they play, and whether with real dice.
import { Checkbox } from "../forms/fields.js";
import { language, t } from "../language/i18n.js";
import { html } from "../ui/components.js";

/** @import { Schemas } from "../../croupier.js" */

/**
 * Characters whose external id is in `claimed` start ticked.
 * @param {{ label: string, characters: Schemas["Character"][], claimed?: string[] }} props
 */
export function PlayerAccessFields({ label, characters, claimed = [] }) {
  const pcs = characters
    .filter(({ kind, archived }) => kind === "pc" && !archived)
    .sort((a, b) => a.name.localeCompare(b.name, language.tag));
  return html`
    <fieldset class="row">
      <legend>${label}</legend>
      ${pcs.map(
        ({ id, name, external_id = "" }) => html`
          <${Checkbox}
            key=${id}
            name="/character_ids/#${id}"
            value=${id}
            label=${name}
            on=${claimed.includes(external_id)}
          />
        `,
      )}
    </fieldset>
    <p class="hint">
      ${t("screen.invite.watching")} ${pcs.length === 0 && html`<a href="#/characters/new">${t("screen.home.add")}</a>`}
    </p>
    <${Checkbox} name="/enters_rolls" label=${t("screen.links.may_type")} />
  `;
}
