// Setting up a tournament.
import { Amount, Choice, Text, Tick, Whole } from "../lib/fields.js";
import { Form } from "../lib/form.js";
import { t } from "../lib/i18n.js";
import { useTable } from "../lib/table.js";
import { Fold, Heading, html, Pending } from "../lib/ui.js";
import { rulesets } from "../lib/words.js";
import { useCast } from "../parts/purse.js";
import { NpcDice, Seating } from "../parts/seating.js";
import { hasPercentileSkills, PercentileSkills } from "../parts/skills.js";

/** @import { Schemas } from "../../croupier.js" */

const ties = () => ({ draw: t("screen.tournament.ties_draw"), all: t("screen.tournament.ties_all") });

export function NewTournament() {
  const { api, money, campaign } = useTable();
  const { value: characters, error } = useCast();
  /** @param {Schemas["NewTournament"]} body */
  const create = async (body) => location.replace(`#/tournaments/${(await api.post("/v1/tournaments", { body })).id}`);
  /** @param {string} at */
  const pin = (at) => html`<${Whole} name="${at}/table" label=${t("screen.tournament.table")} placeholder=${t("screen.tournament.any")} />`;
  /** @param {string} at */
  const guest = (at) => html`<${PercentileSkills} at=${at} />${pin(at)}`;
  if (!characters) return html`<${Pending} error=${error} />`;
  return html`
    <${Heading} title=${t("screen.new.tournaments")} kicker=${html`<a href="#/">${t("screen.games")}</a>`} />
    <${Form} send=${create} layout="card sheet">
      <div class="row">
        <${Text} name="/name" label=${t("screen.name")} value=${t("screen.tournament.default_name")} required />
        <${Amount} name="/buy_in" label=${t("screen.tournament.buy_in")} value=${money.usual} required />
      </div>
      <${Seating} characters=${characters} able=${hasPercentileSkills} guest=${guest} ticked=${pin} />
      <div class="row">
        <${Whole} name="/npcs/count" label=${t("screen.tournament.npcs")} value="5" layout="" hint=${t("screen.tournament.npcs_hint")} required />
        <${Text} name="/prizes/shares" label=${t("screen.tournament.prizes")} data-type="list" placeholder=${t("screen.tournament.takes_all")} hint=${t("screen.tournament.prizes_hint")} />
      </div>
      <${Fold} title=${t("screen.more")}>
        <div class="row">
          <${Text} name="/prizes/house_cut" label=${t("screen.tournament.cut")} data-type="share" hint=${t("screen.field.such_as", { example: "10%" })} />
          <${Amount} name="/prizes/added" label=${t("screen.tournament.added")} />
          <${Whole} name="/table_size" label=${t("screen.tournament.table_size")} value="6" required />
        </div>
        <h2 class="part">${t("screen.tournament.npc_skills")}</h2>
        <${PercentileSkills} at="/npcs" />
        <div class="row">
          <${Choice} name="/ties" label=${t("screen.tournament.ties")} options=${ties()} />
          <${Choice} name="/ruleset" label=${t("screen.rules")} options=${rulesets()} value=${campaign.ruleset} />
        </div>
        <${NpcDice} />
        <${Tick} name="/wait_for_gm" label=${t("screen.game.pause")} />
      <//>
      <div class="row"><button class="primary">${t("screen.tournament.start")}</button><p class="hint">${t("screen.tournament.start_hint")}</p></div>
    <//>`;
}
