// Setting up a session, with its odds in view.
import { useState } from "preact/hooks";
import { problemText } from "../lib/errors.js";
import { Amount, Choice, Notes, Text, Whole } from "../lib/fields.js";
import { Form } from "../lib/form.js";
import { t } from "../lib/i18n.js";
import { useTable } from "../lib/table.js";
import { Fold, Heading, html, Pending } from "../lib/ui.js";
import { rulesets } from "../lib/words.js";
import { isWhole, ownCells, PayTableEditor, useUsualPay } from "../parts/pay-table.js";
import { StartOrKeep, useKeep } from "../parts/presets.js";
import { useCast } from "../parts/purse.js";
import { GuestKind, seatSkills, sessionName } from "../parts/seating.js";
import { Edge, OddsCard, usePlannedOdds } from "../parts/session-odds.js";
import { hasPercentileSkills, PercentileSkills, RollModifiers } from "../parts/skills.js";

/** @import { Schemas } from "../../croupier.js" */

export function NewSession() {
  const { api, campaign } = useTable();
  const { value: characters, error } = useCast();
  const [draft, setDraft] = useState(/** @type {Partial<Schemas["NewSession"]> | undefined} */ (undefined));
  const keepPreset = useKeep();
  // Until the form has been read, it is the first choice. Otherwise a guest's fields would flash up.
  const gambler = draft ? characters?.find(({ id }) => id === draft.seat?.character_id) : characters?.at(-1);
  const ruleset = draft?.ruleset ?? campaign.ruleset;
  const usual = useUsualPay();
  const own = ownCells(draft?.pay_table, usual);
  const planned = usePlannedOdds(
    { skills: seatSkills(gambler, draft?.seat), roll_modifiers: draft?.seat?.roll_modifiers },
    ruleset,
    own,
  );
  if (!characters) return html`<${Pending} error=${error} />`;
  const name = sessionName(gambler?.name ?? draft?.seat?.name);

  /** @param {Schemas["NewSession"] & { keep?: boolean }} form */
  async function create({ keep, ...form }) {
    const session = { ...form, pay_table: ownCells(form.pay_table, usual) };
    // A preset's session is not given the gambler's name, since another may play it.
    if (keep) await keepPreset({ name: form.name ?? name, session });
    else location.replace(`#/sessions/${(await api.post("/v1/sessions", { body: { name, ...session } })).id}`);
  }
  // While a cell cannot be read, the odds would be those of another table.
  const readable = !draft?.pay_table || isWhole(draft.pay_table);
  const odds = readable && !planned.error && planned.value;
  const lacking = !readable
    ? t("screen.pay.unreadable")
    : planned.error
      ? problemText(planned.error)
      : t("screen.pay.no_skills");
  const options = [
    ...[...characters].reverse().map((character) => [character.id, character.name]),
    ["", t("screen.session.guest")],
  ];
  const skilled = gambler && hasPercentileSkills(gambler);
  // The keys see to it that what is typed for one gambler is not left over for the next.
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
          <${Notes} />
          <${Fold} title=${t("screen.roll.modifiers")}><${RollModifiers} key=${gambler?.id} at="/seat" /><p class="hint">${t("screen.roll.standing")}</p><//>
          ${usual && html`<${PayTableEditor} usual=${usual} own=${own} ruleset=${ruleset}>${odds ? html`<${Edge} odds=${odds} />` : lacking}<//>`}
        <//>
        <${StartOrKeep} label=${t("screen.session.start")} />
      <//>
      ${odds && html`<${OddsCard} odds=${odds} />`}
    </div>`;
}
