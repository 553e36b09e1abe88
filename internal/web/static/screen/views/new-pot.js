// Setting up a pot.
import { useState } from "preact/hooks";
import { Amount, Choice, Group, Notes, Text, Tick, Whole } from "../lib/fields.js";
import { Form } from "../lib/form.js";
import { t } from "../lib/i18n.js";
import { useTable } from "../lib/table.js";
import { Fold, Heading, html, Pending } from "../lib/ui.js";
import { difficulties, POT_SKILLS, skillName } from "../lib/words.js";
import { USUAL_WORTH } from "../parts/pot-aim.js";
import { StartOrKeep, useKeep } from "../parts/presets.js";
import { useCast } from "../parts/purse.js";
import { NpcDice, Seating } from "../parts/seating.js";
import { NarrativeSkills } from "../parts/skills.js";

/** @import { Schemas } from "../../croupier.js" */

const modes = () => ({ competitive: t("screen.pot.competitive"), simplified: t("screen.pot.simplified") });
const ties = () => ({ split: t("screen.pot.split"), carry: t("screen.pot.carry") });

export function NewPot() {
  const { api, money } = useTable();
  const { value: characters, error } = useCast();
  const [draft, setDraft] = useState(/** @type {Partial<Schemas["NewPot"]>} */ ({}));
  const keepPreset = useKeep();
  /** @param {Partial<Schemas["NewPot"]> & { wager: number, keep?: boolean }} form */
  async function create({ keep, ...form }) {
    const pot = { seats: [], allowed_skills: [], ...form };
    if (keep) await keepPreset({ name: pot.name ?? t("screen.pot.default_name"), pot });
    else location.replace(`#/pots/${(await api.post("/v1/pots", { body: pot })).id}`);
  }
  /** @param {Schemas["Character"]} character */
  const able = ({ skills }) => POT_SKILLS.some((skill) => skills?.[skill]);
  /** @param {string} at */
  const guest = (at) => html`<${Fold} title=${t("screen.skills")}><${NarrativeSkills} at=${at} /><//>`;
  if (!characters) return html`<${Pending} error=${error} />`;
  return html`
    <${Heading} title=${t("screen.new.pots")} kicker=${html`<a href="#/">${t("screen.games")}</a>`} />
    <${Form} send=${create} watch=${setDraft} layout="card sheet">
      <div class="row">
        <${Text} name="/name" label=${t("screen.name")} value=${t("screen.pot.default_name")} />
        <${Amount} name="/wager" label=${t("screen.pot.wager_a_round")} value=${money.usual} positive required />
      </div>
      <${Seating} characters=${characters} able=${able} guest=${guest} />
      <div class="row">
        <${Choice} name="/mode" label=${t("screen.pot.mode")} options=${modes()} />
        ${draft.mode === "simplified" && html`<${Whole} name="/npc_count" label=${t("screen.pot.npc_count")} value="3" required />`}
      </div>
      <${Tick} name="/wait_for_gm" label=${t("screen.game.pause")} hint=${t("screen.pot.pause_hint")} />
      <${Fold} title=${t("screen.more")}>
        <${NpcDice} />
        <div class="row">
          <${Choice} name="/difficulty" label=${t("screen.pot.difficulty")} type="int" options=${[...difficulties().entries()]} value="2" />
          <${Choice} name="/ties" label=${t("screen.pot.ties")} options=${ties()} />
        </div>
        <${Group} name="/allowed_skills" label=${t("screen.pot.allowed")}>
          ${POT_SKILLS.map((skill) => html`<${Tick} name="/allowed_skills/#${skill}" value=${skill} label=${skillName(skill)} on />`)}
        <//>
        <div class="row">
          <${Whole} name="/cheat_upgrades" label=${t("screen.pot.cheat")} layout="" hint=${t("screen.pot.cheat_hint")} />
          <${Whole} name="/committed_rounds" label=${t("screen.pot.committed")} layout="" />
          <${Whole} name="/max_rounds" label=${t("screen.pot.max_rounds")} layout="" />
        </div>
        <${Group} name="/symbol_values" label=${t("screen.pot.worth")}>
          ${Object.entries(USUAL_WORTH).map(([symbol, worth]) => html`<${Whole} name="/symbol_values/${symbol}" label=${t(`screen.symbol.${symbol}`)} placeholder=${worth} />`)}
        <//>
        <${Notes} />
      <//>
      <${StartOrKeep} label=${t("screen.pot.start")} hint=${t("screen.pot.start_hint")} />
    <//>`;
}
