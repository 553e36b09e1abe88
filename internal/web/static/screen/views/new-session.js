// Setting up a session, with its odds in view.
import { useState } from "preact/hooks";
import { Amount, Choice, Text, Whole } from "../lib/fields.js";
import { Form } from "../lib/form.js";
import { t } from "../lib/i18n.js";
import { useLive } from "../lib/live.js";
import { useTable } from "../lib/table.js";
import { Fold, Heading, html, Pending } from "../lib/ui.js";
import { rulesets } from "../lib/words.js";
import { SessionOdds } from "../parts/session-odds.js";
import { hasPercentileSkills, PercentileSkills } from "../parts/skills.js";

/** @import { Schemas } from "../../croupier.js" */

export function NewSession() {
  const { api, campaign } = useTable();
  const { value: characters, error } = useLive(() => api.list("/v1/characters"), []);
  const [draft, setDraft] = useState(/** @type {Partial<Schemas["NewSession"]>} */ ({}));
  if (!characters) return html`<${Pending} error=${error} />`;
  const gambler = characters.find(({ id }) => id === draft.seat?.character_id);
  const name = t("screen.session.default_name", { name: [...(gambler?.name ?? draft.seat?.name ?? t("screen.a_guest"))].slice(0, 100).join("") });

  /** @param {Schemas["NewSession"]} body */
  const create = async (body) => location.replace(`#/sessions/${(await api.post("/v1/sessions", { body: { name, ...body } })).id}`);
  const options = [...[...characters].reverse().map((character) => [character.id, character.name]), ["", t("screen.session.guest")]];
  const skilled = gambler && hasPercentileSkills(gambler);
  return html`
    <${Heading} title=${t("screen.new.sessions")} kicker=${html`<a href="#/">${t("screen.games")}</a>`} />
    <div class="columns">
      <${Form} send=${create} watch=${setDraft} layout="card">
        <${Choice} name="/seat/character_id" label=${t("screen.session.who")} options=${options} />
        ${!gambler && html`<${Text} name="/seat/name" label=${t("screen.guest_name")} required />`}
        ${!skilled && html`<${PercentileSkills} at="/seat" />`}
        <${Fold} title=${t("screen.more")}>
          <${Text} name="/name" label=${t("screen.name")} placeholder=${name} />
          <div class="row"><${Amount} name="/max_stake" label=${t("screen.session.max_stake")} positive /><${Whole} name="/max_rounds" label=${t("screen.session.max_hours")} /></div>
          ${skilled && html`<h3>${t("screen.session.other_skills")}</h3><${PercentileSkills} at="/seat" />`}
          <${Choice} name="/ruleset" label=${t("screen.rules")} options=${rulesets()} value=${campaign.ruleset} />
        <//>
        <button class="primary">${t("screen.session.start")}</button>
      <//>
      <${SessionOdds} skills=${{ ...gambler?.skills, ...draft.seat?.skills }} ruleset=${draft.ruleset ?? campaign.ruleset} />
    </div>`;
}
