// Setting up a session, with its odds in view.
import { useState } from "preact/hooks";
import { Amount, Choice, Text, Whole } from "../lib/fields.js";
import { Form } from "../lib/form.js";
import { useLive } from "../lib/live.js";
import { useTable } from "../lib/table.js";
import { Fold, Heading, html, Pending } from "../lib/ui.js";
import { RULESETS } from "../lib/words.js";
import { SessionOdds } from "../parts/session-odds.js";
import { hasPercentileSkills, PercentileSkills } from "../parts/skills.js";

/** @import { Schemas } from "../../croupier.js" */

export function NewSession() {
  const { api, campaign } = useTable();
  const { value: characters, error } = useLive(() => api.list("/v1/characters"), []);
  const [draft, setDraft] = useState(/** @type {Partial<Schemas["NewSession"]>} */ ({}));
  if (!characters) return html`<${Pending} error=${error} />`;
  const gambler = characters.find(({ id }) => id === draft.seat?.character_id);
  const name = `${[...(gambler?.name ?? draft.seat?.name ?? "A guest")].slice(0, 100).join("")} against the house`;

  /** @param {Schemas["NewSession"]} body */
  const create = async (body) => location.replace(`#/sessions/${(await api.post("/v1/sessions", { body: { name, ...body } })).id}`);
  const options = [...[...characters].reverse().map((character) => [character.id, character.name]), ["", "A guest, with no purse"]];
  const skilled = gambler && hasPercentileSkills(gambler);
  return html`
    <${Heading} title="New session" kicker=${html`<a href="#/">Games</a>`} />
    <div class="columns">
      <${Form} send=${create} watch=${setDraft} layout="card">
        <${Choice} name="/seat/character_id" label="Who gambles" options=${options} />
        ${!gambler && html`<${Text} name="/seat/name" label="Guest's name" required />`}
        ${!skilled && html`<${PercentileSkills} at="/seat" />`}
        <${Fold} title="More options">
          <${Text} name="/name" label="Name" placeholder=${name} />
          <div class="row"><${Amount} name="/max_stake" label="Highest stake" positive /><${Whole} name="/max_rounds" label="Most hours" /></div>
          ${skilled && html`<h3>Other skills, for this session</h3><${PercentileSkills} at="/seat" />`}
          <${Choice} name="/ruleset" label="Rules" options=${RULESETS} value=${campaign.ruleset} />
        <//>
        <button class="primary">Start the session</button>
      <//>
      <${SessionOdds} skills=${{ ...gambler?.skills, ...draft.seat?.skills }} ruleset=${draft.ruleset ?? campaign.ruleset} />
    </div>`;
}
