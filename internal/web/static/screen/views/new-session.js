// Setting up a session, with its odds in view.
import { useState } from "preact/hooks";
import { Amount, Choice, Text, Whole } from "../lib/fields.js";
import { Form } from "../lib/form.js";
import { t } from "../lib/i18n.js";
import { useTable } from "../lib/table.js";
import { Fold, Heading, html, Pending } from "../lib/ui.js";
import { rulesets } from "../lib/words.js";
import { useCast } from "../parts/purse.js";
import { GuestKind } from "../parts/seating.js";
import { SessionOdds } from "../parts/session-odds.js";
import { hasPercentileSkills, PercentileSkills } from "../parts/skills.js";

/** @import { Schemas } from "../../croupier.js" */

export function NewSession() {
  const { api, campaign } = useTable();
  const { value: characters, error } = useCast();
  const [draft, setDraft] = useState(/** @type {Partial<Schemas["NewSession"]> | undefined} */ (undefined));
  if (!characters) return html`<${Pending} error=${error} />`;
  // Until the form has been read, it is the first choice. Otherwise a guest's fields would flash up.
  const gambler = draft ? characters.find(({ id }) => id === draft.seat?.character_id) : characters.at(-1);
  const name = t("screen.session.default_name", { name: [...(gambler?.name ?? draft?.seat?.name ?? t("screen.a_guest"))].slice(0, 100).join("") });

  /** @param {Schemas["NewSession"]} body */
  const create = async (body) => location.replace(`#/sessions/${(await api.post("/v1/sessions", { body: { name, ...body } })).id}`);
  const options = [...[...characters].reverse().map((character) => [character.id, character.name]), ["", t("screen.session.guest")]];
  const skilled = gambler && hasPercentileSkills(gambler);
  const skills = { ...gambler?.skills, ...draft?.seat?.skills };
  const ruleset = draft?.ruleset ?? campaign.ruleset;
  // The keys see to it that neither skills typed for one gambler, nor their odds, are left over for the next.
  const skillFields = html`<${PercentileSkills} key=${gambler?.id} at="/seat" skills=${skilled ? undefined : gambler?.skills} />`;
  return html`
    <${Heading} title=${t("screen.new.sessions")} kicker=${html`<a href="#/">${t("screen.games")}</a>`} />
    <div class="columns">
      <${Form} send=${create} watch=${setDraft} layout="card">
        <${Choice} name="/seat/character_id" label=${t("screen.session.who")} options=${options} />
        ${!gambler && html`<div class="row"><${Text} name="/seat/name" label=${t("screen.guest_name")} required /><${GuestKind} at="/seat" /></div>`}
        ${!skilled && skillFields}
        <${Fold} title=${t("screen.more")}>
          <${Text} name="/name" label=${t("screen.name")} placeholder=${name} />
          <div class="row"><${Amount} name="/max_stake" label=${t("screen.session.max_stake")} positive /><${Whole} name="/max_rounds" label=${t("screen.session.max_hours")} /></div>
          ${skilled && html`<h2 class="part">${t("screen.session.other_skills")}</h2>${skillFields}`}
          <${Choice} name="/ruleset" label=${t("screen.rules")} options=${rulesets()} value=${campaign.ruleset} />
        <//>
        <button class="primary">${t("screen.session.start")}</button>
      <//>
      <${SessionOdds} key=${[skills.luck, skills.gambling, ruleset].join()} skills=${skills} ruleset=${ruleset} />
    </div>`;
}
