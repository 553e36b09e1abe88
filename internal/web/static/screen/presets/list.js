// The game master's presets, on the home page.
import { useTable } from "../campaign/context.js";
import { never } from "../data/event-filters.js";
import { useLive } from "../data/live.js";
import { kindName } from "../games/kind.js";
import { kindNamed } from "../games/kinds.js";
import { t } from "../language/i18n.js";
import { Card, html } from "../ui/components.js";

export function PresetList() {
  const { api } = useTable();
  const { value: presets = [] } = useLive(async () => (await api.get("/v1/presets")).items, [], never);
  return (
    presets.length > 0 &&
    html`<${Card} title=${t("screen.presets.title")} aside=${html`<small>${t("screen.presets.private")}</small>`}>
      <ul class="rows">${presets.map(
        ({ id, name, kind }) => html`<li key=${id}>
          <a class="name" href="#/presets/${id}">${name}<small>${kindName(kindNamed(kind))}</small></a>
        </li>`,
      )}</ul>
    <//>`
  );
}
