// Setting up a tournament.
import { useState } from "preact/hooks";
import { useTable } from "../../campaign/context.js";
import { useActiveCharacters } from "../../characters/read.js";
import { PercentileSkills } from "../../characters/skills.js";
import { hasPercentileSkills, rulesetOptions } from "../../dice/percentile.js";
import { AmountField, Checkbox, IntegerField, NotesField, SelectField, TextField } from "../../forms/fields.js";
import { Form } from "../../forms/form.js";
import { t } from "../../language/i18n.js";
import { StartOrSaveButtons, useSaveAsPreset } from "../../presets/save.js";
import { NpcDice, Seating } from "../../seats/seating.js";
import { Collapsible, Heading, html, Loading } from "../../ui/components.js";
import { OtherPrizes, PrizesField, prizesOf } from "./prize-fields.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { TypedPrizes } from "./prize-fields.js" */

const ties = () => ({ draw: t("screen.tournament.ties_draw"), all: t("screen.tournament.ties_all") });

export function NewTournamentPage() {
  const { api, money, campaign } = useTable();
  const { value: characters, error } = useActiveCharacters();
  const [draft, setDraft] = useState(/** @type {{ prizes?: TypedPrizes }} */ ({}));
  const saveAsPreset = useSaveAsPreset();
  /** @param {Omit<Schemas["NewTournament"], "prizes"> & { name: string, prizes?: TypedPrizes, keep?: boolean }} form */
  async function create({ keep, prizes, ...form }) {
    const tournament = { ...form, prizes: prizes && prizesOf(prizes) };
    if (keep) await saveAsPreset({ name: form.name, tournament });
    else location.replace(`#/tournaments/${(await api.post("/v1/tournaments", { body: tournament })).id}`);
  }
  /** @param {string} at */
  const tableField = (at) =>
    html`
      <${IntegerField}
        name="${at}/table"
        label=${t("screen.tournament.table")}
        placeholder=${t("screen.tournament.any")}
      />
    `;
  /** @param {string} at */
  const guest = (at) => html`<${PercentileSkills} at=${at} />${tableField(at)}`;
  if (!characters) return html`<${Loading} error=${error} />`;
  return html`
    <${Heading}
      title=${t("screen.new.tournaments")}
      kicker=${html`<a href="#/">${t("screen.games")}</a>`}
    />
    <${Form} send=${create} watch=${setDraft} layout="card sheet">
      <div class="row">
        <${TextField} name="/name" label=${t("screen.name")} value=${t("screen.tournament.default_name")} required />
        <${AmountField} name="/buy_in" label=${t("screen.tournament.buy_in")} value=${money.usual} required />
      </div>
      <${Seating} characters=${characters} able=${hasPercentileSkills} guest=${guest} ticked=${tableField} />
      <div class="row">
        <${IntegerField}
          name="/npcs/count"
          label=${t("screen.tournament.npcs")}
          value="5"
          layout=""
          hint=${t("screen.tournament.npcs_hint")}
          required
        />
        <${PrizesField} typed=${draft.prizes} />
      </div>
      <${Collapsible} title=${t("screen.more")}>
        <div class="row">
          <${TextField}
            name="/prizes/house_cut"
            label=${t("screen.tournament.cut")}
            data-type="share"
            hint=${t("screen.field.such_as", { example: "10%" })}
          />
          <${AmountField} name="/prizes/added" label=${t("screen.tournament.added")} />
          <${IntegerField} name="/table_size" label=${t("screen.tournament.table_size")} value="6" required />
        </div>
        <${OtherPrizes} typed=${draft.prizes} />
        <h2 class="part">${t("screen.tournament.npc_skills")}</h2>
        <${PercentileSkills} at="/npcs" />
        <div class="row">
          <${SelectField} name="/ties" label=${t("screen.tournament.ties")} options=${ties()} />
          <${SelectField}
            name="/ruleset"
            label=${t("screen.rules")}
            options=${rulesetOptions()}
            value=${campaign.ruleset}
          />
        </div>
        <${NpcDice} />
        <${Checkbox} name="/wait_for_gm" label=${t("screen.game.pause")} />
        <${NotesField} />
      <//>
      <${StartOrSaveButtons} label=${t("screen.tournament.start")} hint=${t("screen.tournament.start_hint")} />
    <//>
  `;
}
