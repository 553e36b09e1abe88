// The game master's presets, on the home page.
import { isDen } from "../den/den.js";
import { kindName } from "../games/kind.js";
import { kindNamed } from "../games/kinds.js";
import { t } from "../language/i18n.js";
import { Card, html } from "../ui/components.js";

/** @import { Schemas } from "../../croupier.js" */

/** @param {{ presets: Schemas["PresetItem"][] }} props Those that are not open to players. */
export function PresetList({ presets }) {
  /** @param {Schemas["PresetItem"]} preset */
  function row(preset) {
    const { id, name, kind } = preset;
    const [section, what] = isDen(preset) ? ["dens", t("screen.den.closed")] : ["presets", kindName(kindNamed(kind))];
    return html`<li key=${id}><a class="name" href="#/${section}/${id}">${name}<small>${what}</small></a></li>`;
  }
  return (
    presets.length > 0 &&
    html`<${Card} title=${t("screen.presets.title")} aside=${html`<small>${t("screen.presets.private")}</small>`}>
      <ul class="rows">${presets.map(row)}</ul>
    <//>`
  );
}
