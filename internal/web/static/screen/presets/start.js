// Starting a game from a preset.
import { useState } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { Checkbox, FieldGroup, TextField } from "../forms/fields.js";
import { Form } from "../forms/form.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { PresetContents } from "./page.js" */

/** @param {PresetContents & { preset: Schemas["Preset"] }} props */
export function StartForm({ preset, kind, settings, characters }) {
  const { api } = useTable();
  const [draft, setDraft] = useState(/** @type {Schemas["PresetStart"]} */ ({}));
  const { seatsOf, gameName, SeatFields = ExtraSeats } = kind.preset;
  const seated = seatsOf(settings).map((seat) => seat.character_id);
  const free = characters.filter(({ id, archived }) => !archived && !seated.includes(id)).reverse();
  const name = gameName?.(settings, characters, draft.character_ids ?? []) ?? settings.name ?? preset.name;

  /** @param {Schemas["PresetStart"]} body */
  async function start(body) {
    const started = await api.post("/v1/presets/{id}/start", { id: preset.id, body: { name, ...body } });
    location.replace(`#/${kind.collection}/${started.id}`);
  }
  return html`
    <${Form} send=${start} watch=${setDraft} layout="card">
      ${free.length > 0 && html`<${SeatFields} settings=${settings} characters=${characters} free=${free} />`}
      <${TextField} name="/name" label=${t("screen.presets.game_name")} placeholder=${name} />
      <div class="row">
        <button class="primary">${t("screen.presets.start")}</button>
        <p class="hint">${t("screen.presets.start_hint")}</p>
      </div>
    <//>
  `;
}

/** @param {{ free: Schemas["Character"][] }} props The characters who have no seat in the preset. */
function ExtraSeats({ free }) {
  const { money } = useTable();
  return html`
    <${FieldGroup} name="/character_ids" label=${t("screen.presets.also")} layout="stack">
      ${free.map(
        ({ id, name, balance = 0 }) => html`
          <${Checkbox} key=${id} name="/character_ids/#${id}" value=${id} label=${name} hint=${money.format(balance)} />
        `,
      )}
    <//>
  `;
}
