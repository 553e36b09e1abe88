// The open dens, on the home page.
import { useTable } from "../campaign/context.js";
import { orNull, useLive } from "../data/live.js";
import { t } from "../language/i18n.js";
import { Card, html } from "../ui/components.js";
import { affectsDens, readDen, visitUnderWay } from "./den.js";
import { SitDown, Terms } from "./visit.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Den } from "./den.js" */

/** @typedef {{ dens: Den[], others: Schemas["PresetItem"][] }} Presets */

/**
 * Reads the presets that the viewer may see: the open dens in full, and the others by name.
 * @returns {Presets}
 */
export function usePresets() {
  const { api, me } = useTable();
  async function load() {
    const presets = me.role === "spectator" ? [] : (await api.get("/v1/presets")).items;
    const open = presets.filter((preset) => preset.open_to_players);
    // A den may close between the two reads.
    const dens = await Promise.all(open.map(({ id }) => orNull(readDen(api, id))));
    return { dens: dens.filter((den) => den !== null), others: presets.filter((preset) => !preset.open_to_players) };
  }
  /** @type {{ value?: Presets }} */
  const state = useLive(
    load,
    [],
    (event) => event.type.startsWith("preset.") || (state.value?.dens.length !== 0 && affectsDens(event)),
  );
  return state.value ?? { dens: [], others: [] };
}

/** @param {{ den: Den }} props */
export function DenCard({ den }) {
  const { preset, visitors } = den;
  const playing = visitors.filter(visitUnderWay).length;
  return html`
    <${Card} title=${t("screen.den.is_open")} aside=${playing > 0 && html`<small>${t("screen.den.playing", { count: playing })}</small>`}>
      <a class="name" href="#/dens/${preset.id}">${preset.name}<small><${Terms} preset=${preset} /></small></a>
      <${SitDown} den=${den} />
    <//>
  `;
}
