// A game that the game master keeps for later. It opens in its kind's form for a new game.
import { useTable } from "../campaign/context.js";
import { never } from "../data/event-filters.js";
import { useLive } from "../data/live.js";
import { DEN_KIND, isDen } from "../den/den.js";
import { TextField } from "../forms/fields.js";
import { ActionButton, Form } from "../forms/form.js";
import { KindContext, kindName } from "../games/kind.js";
import { kindNamed } from "../games/kinds.js";
import { t } from "../language/i18n.js";
import { Collapsible, Heading, html, Loading } from "../ui/components.js";

/** @param {{ id: string }} props */
export function PresetPage({ id }) {
  const { api } = useTable();
  const { value: preset, error } = useLive(() => api.get("/v1/presets/{id}", { id }), [], never);
  if (!preset) return html`<${Loading} error=${error} />`;

  const kind = kindNamed(preset.kind);
  /** @param {{ name: string }} body */
  const rename = (body) => api.patch("/v1/presets/{id}", { id, body });
  async function remove() {
    await api.delete("/v1/presets/{id}", { id });
    location.replace("#/");
  }
  return html`
    <${Heading} title=${preset.name} kicker=${html`<a href="#/">${t("screen.presets.title")}</a> / ${kindName(kind)}`}>
      ${
        preset.kind === DEN_KIND &&
        html`<a class="button small" href="#/dens/${id}">${t(isDen(preset) ? "screen.den.back" : "screen.den.from_preset")}</a>`
      }
    <//>
    <div class="sheet">
      <${Collapsible} title=${t("screen.presets.change")}>
        <${Form} send=${rename} once>
          <${TextField} name="/name" label=${t("screen.presets.name")} value=${preset.name} required />
          <button>${t("screen.save")}</button>
        <//>
        <${ActionButton} look="danger" ask=${t("screen.presets.delete_ask", { name: preset.name })} send=${remove}>
          ${t("screen.presets.delete")}
        <//>
      <//>
    </div>
    ${
      kind
        ? html`<${KindContext.Provider} value=${kind}><${kind.NewPage} preset=${preset} /><//>`
        : html`<p class="notice">${t("screen.presets.unknown_kind")}</p>`
    }
  `;
}
