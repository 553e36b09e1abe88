// The fields for what someone who is let in may do: whom they play, and whether with real dice.
import { Tick } from "../lib/fields.js";
import { language, t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

/** @import { Schemas } from "../../croupier.js" */

/** @param {{ label: string, characters: Schemas["Character"][], claimed?: string[] }} props Those with a `claimed` external id start ticked. */
export function Plays({ label, characters, claimed = [] }) {
  const pcs = characters
    .filter(({ kind, archived }) => kind === "pc" && !archived)
    .sort((a, b) => a.name.localeCompare(b.name, language.tag));
  return html`
    <fieldset class="row"><legend>${label}</legend>
      ${pcs.map(({ id, name, external_id = "" }) => html`<${Tick} key=${id} name="/character_ids/#${id}" value=${id} label=${name} on=${claimed.includes(external_id)} />`)}
    </fieldset>
    <p class="hint">${t("screen.invite.watching")} ${pcs.length === 0 && html`<a href="#/characters/new">${t("screen.home.add")}</a>`}</p>
    <${Tick} name="/enters_rolls" label=${t("screen.links.may_type")} />`;
}
