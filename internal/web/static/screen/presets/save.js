// Keeping a game for later: from its form, or once it exists.
import { useState } from "preact/hooks";
import { Problem } from "../../croupier.js";
import { useTable } from "../campaign/context.js";
import { TextField } from "../forms/fields.js";
import { Form } from "../forms/form.js";
import { useKind } from "../games/kind.js";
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

/**
 * The buttons that end a new game's form. Enter presses the first.
 * @param {{ label: string, hint?: string }} props
 */
export function StartOrSaveButtons({ label, hint }) {
  return html`<div class="row">
    <button class="primary">${label}</button>
    <button class="quiet" name="/keep" value="true" data-type="bool">${t("screen.presets.keep")}</button>
    ${hint && html`<p class="hint">${hint}</p>`}
  </div>`;
}

/** Gives the function that keeps a new game's form as a preset, and goes to where the presets are listed. */
export function useSaveAsPreset() {
  const kind = useKind();
  const { api } = useTable();
  return async (/** @type {Schemas["NewPreset"]} */ body) => {
    try {
      await api.post("/v1/presets", { body });
    } catch (error) {
      // The form's fields are named for the game, which a preset holds one level down.
      for (const fault of error instanceof Problem ? error.errors : [])
        fault.pointer &&= fault.pointer.replace(new RegExp(`^/${kind.name}\\b`), "");
      throw error;
    }
    location.replace("#/");
  };
}
