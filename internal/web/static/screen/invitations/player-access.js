// The fields for what someone who is let in may do: whom they play, and whether with real dice.
import { Checkbox } from "../forms/fields.js";
import { language, t } from "../language/i18n.js";
import { html } from "../ui/components.js";

/** @import { Schemas } from "../../croupier.js" */

/**
 * @param {object} props
 * @param {string} props.label
 * @param {Schemas["Character"][]} props.characters
 * @param {string[]} [props.claimed] The external ids of characters that start ticked.
 * @param {Schemas["TokenInfo"]} [props.like] A token whose rights start ticked, even for an NPC or a retired character.
 */
export function PlayerAccessFields({ label, characters, claimed = [], like }) {
  const held = like?.character_ids ?? [];
  const pcs = characters
    .filter(({ id, kind, archived }) => (kind === "pc" && !archived) || held.includes(id))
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
            on=${claimed.includes(external_id) || held.includes(id)}
          />
        `,
      )}
    </fieldset>
    <p class="hint">
      ${t("screen.invite.watching")} ${pcs.length === 0 && html`<a href="#/characters/new">${t("screen.home.add")}</a>`}
    </p>
    <${Checkbox} name="/enters_rolls" label=${t("screen.links.may_type")} on=${like?.enters_rolls} />
  `;
}
