// Keeping a game that exists as a preset.
import { useState } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { TextField } from "../forms/fields.js";
import { Form } from "../forms/form.js";
import { t } from "../language/i18n.js";
import { Collapsible, html } from "../ui/components.js";

/** @import { Schemas } from "../../croupier.js" */

/**
 * The game master's way to save a game's settings and seats.
 * @param {{ game: Schemas["Game"] }} props
 */
export function SavePreset({ game }) {
  const { api } = useTable();
  const [saved, setSaved] = useState(/** @type {Schemas["Preset"] | undefined} */ (undefined));
  /** @param {{ name: string }} body */
  async function save({ name }) {
    setSaved(undefined);
    setSaved(await api.post("/v1/presets", { body: { name, game_id: game.id } }));
  }
  return html`
    <${Collapsible} title=${t("screen.presets.save")}>
      <${Form} send=${save}>
        <${TextField}
          name="/name"
          label=${t("screen.presets.name")}
          value=${game.name}
          hint=${t("screen.presets.save_hint")}
          required
        />
        <button>${t("screen.presets.keep")}</button>
        <p role="status">
          ${saved && html`<a href="#/presets/${saved.id}">${t("screen.presets.saved", { name: saved.name })}</a>`}
        </p>
      <//>
    <//>
  `;
}
