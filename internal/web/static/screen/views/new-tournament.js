// Setting up a tournament.
import { useState } from "preact/hooks";
import { Amount, Choice, Notes, Text, Tick, Whole } from "../lib/fields.js";
import { Form } from "../lib/form.js";
import { t } from "../lib/i18n.js";
import { useTable } from "../lib/table.js";
import { Fold, Heading, html, Pending } from "../lib/ui.js";
import { rulesets } from "../lib/words.js";
import { StartOrKeep, useKeep } from "../parts/presets.js";
import { OtherPrizes, Places, prizesOf } from "../parts/prizes.js";
import { useCast } from "../parts/purse.js";
import { NpcDice, Seating } from "../parts/seating.js";
import { hasPercentileSkills, PercentileSkills } from "../parts/skills.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Typed } from "../parts/prizes.js" */

const ties = () => ({ draw: t("screen.tournament.ties_draw"), all: t("screen.tournament.ties_all") });

export function NewTournament() {
  const { api, money, campaign } = useTable();
  const { value: characters, error } = useCast();
  const [draft, setDraft] = useState(/** @type {{ prizes?: Typed }} */ ({}));
  const keepPreset = useKeep();
  /** @param {Omit<Schemas["NewTournament"], "prizes"> & { name: string, prizes?: Typed, keep?: boolean }} form */
  async function create({ keep, prizes, ...form }) {
    const tournament = { ...form, prizes: prizes && prizesOf(prizes) };
    if (keep) await keepPreset({ name: form.name, tournament });
    else location.replace(`#/tournaments/${(await api.post("/v1/tournaments", { body: tournament })).id}`);
  }
  /** @param {string} at */
  const pin = (at) =>
    html`<${Whole} name="${at}/table" label=${t("screen.tournament.table")} placeholder=${t("screen.tournament.any")} />`;
  /** @param {string} at */
  const guest = (at) => html`<${PercentileSkills} at=${at} />${pin(at)}`;
  if (!characters) return html`<${Pending} error=${error} />`;
  return html`
    <${Heading} title=${t("screen.new.tournaments")} kicker=${html`<a href="#/">${t("screen.games")}</a>`} />
    <${Form} send=${create} watch=${setDraft} layout="card sheet">
      <div class="row">
        <${Text} name="/name" label=${t("screen.name")} value=${t("screen.tournament.default_name")} required />
        <${Amount} name="/buy_in" label=${t("screen.tournament.buy_in")} value=${money.usual} required />
      </div>
      <${Seating} characters=${characters} able=${hasPercentileSkills} guest=${guest} ticked=${pin} />
      <div class="row">
        <${Whole} name="/npcs/count" label=${t("screen.tournament.npcs")} value="5" layout="" hint=${t("screen.tournament.npcs_hint")} required />
        <${Places} typed=${draft.prizes} />
      </div>
      <${Fold} title=${t("screen.more")}>
        <div class="row">
          <${Text} name="/prizes/house_cut" label=${t("screen.tournament.cut")} data-type="share" hint=${t("screen.field.such_as", { example: "10%" })} />
          <${Amount} name="/prizes/added" label=${t("screen.tournament.added")} />
          <${Whole} name="/table_size" label=${t("screen.tournament.table_size")} value="6" required />
        </div>
        <${OtherPrizes} typed=${draft.prizes} />
        <h2 class="part">${t("screen.tournament.npc_skills")}</h2>
        <${PercentileSkills} at="/npcs" />
        <div class="row">
          <${Choice} name="/ties" label=${t("screen.tournament.ties")} options=${ties()} />
          <${Choice} name="/ruleset" label=${t("screen.rules")} options=${rulesets()} value=${campaign.ruleset} />
        </div>
        <${NpcDice} />
        <${Tick} name="/wait_for_gm" label=${t("screen.game.pause")} />
        <${Notes} />
      <//>
      <${StartOrKeep} label=${t("screen.tournament.start")} hint=${t("screen.tournament.start_hint")} />
    <//>`;
}
