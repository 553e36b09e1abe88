// Choosing who sits down to a new pot or tournament.
import { useState } from "preact/hooks";
import { Text, Tick } from "../lib/fields.js";
import { t } from "../lib/i18n.js";
import { useLive } from "../lib/live.js";
import { useTable } from "../lib/table.js";
import { html } from "../lib/ui.js";
import { describeSkills } from "./skills.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Children } from "../lib/ui.js" */

/**
 * @param {object} props
 * @param {(character: Schemas["Character"]) => boolean} props.able Whether a PC has the game's skills, and so starts ticked.
 * @param {(at: string) => Children} props.guest A guest's fields, after its name.
 * @param {(at: string) => Children} [props.ticked] A ticked character's fields.
 */
export function Seating({ able, guest, ticked }) {
  const { api, money } = useTable();
  const { value: characters = [] } = useLive(() => api.list("/v1/characters"), []);
  const [guests, setGuests] = useState(/** @type {number[]} */ ([]));
  const [ticks, setTicks] = useState(/** @type {Record<string, boolean>} */ ({}));
  /** @param {Event & { target: HTMLInputElement }} event */
  const tick = ({ target }) => target.type === "checkbox" && setTicks({ ...ticks, [target.value]: target.checked });

  return html`<fieldset class="stack"><legend>${t("screen.seating.who")}</legend>
    <ul class="rows seating" onChange=${tick}>
      ${[...characters].reverse().map((character) => {
        const at = `/seats/#${character.id}`;
        const on = ticks[character.id] ?? (character.kind === "pc" && able(character));
        const hint = [money.format(character.balance ?? 0), describeSkills(character.skills)].filter(Boolean).join(" · ");
        return html`<li key=${character.id}>
          <${Tick} name="${at}/character_id" value=${character.id} on=${on} label=${character.name} hint=${hint} />
          ${on && ticked?.(at)}
        </li>`;
      })}
      ${guests.map((key) => html`<li key=${key} class="guest">
        <${Text} name="/seats/#${key}/name" label=${t("screen.guest_name")} />
        ${guest(`/seats/#${key}`)}
        <button type="button" class="small" onClick=${() => setGuests(guests.filter((k) => k !== key))}>${t("screen.seating.remove")}</button>
      </li>`)}
    </ul>
    <div class="row">
      <button type="button" onClick=${() => setGuests([...guests, Math.max(0, ...guests) + 1])}>${t("screen.seating.add")}</button>
      <p class="hint">${t("screen.seating.hint")}</p>
    </div>
  </fieldset>`;
}
