// Setting up a session, with its odds in view.
import { useState } from "preact/hooks";
import { useTable } from "../../campaign/context.js";
import { useActiveCharacters } from "../../characters/read.js";
import { PercentileSkills, RollModifiers } from "../../characters/skills.js";
import { hasPercentileSkills, rulesetOptions } from "../../dice/percentile.js";
import { AmountField, IntegerField, NotesField, SelectField, TextField } from "../../forms/fields.js";
import { Form } from "../../forms/form.js";
import { problemText } from "../../language/errors.js";
import { t } from "../../language/i18n.js";
import { StartOrSaveButtons, useSaveAsPreset } from "../../presets/save.js";
import { GuestKind, seatSkills } from "../../seats/seating.js";
import { Collapsible, Heading, html, Loading } from "../../ui/components.js";
import { HouseEdge, OddsCard, usePlannedOdds } from "./odds.js";
import { changedCells, isComplete, PayTableEditor, useDefaultPayTable } from "./pay-table.js";

/** @import { Schemas } from "../../../croupier.js" */

export function NewSessionPage() {
  const { api, campaign } = useTable();
  const { value: characters, error } = useActiveCharacters();
  const [draft, setDraft] = useState(/** @type {Partial<Schemas["NewSession"]> | undefined} */ (undefined));
  const saveAsPreset = useSaveAsPreset();
  // Until the form has been read, it is the first choice. Otherwise a guest's fields would flash up.
  const gambler = draft ? characters?.find(({ id }) => id === draft.seat?.character_id) : characters?.at(-1);
  const ruleset = draft?.ruleset ?? campaign.ruleset;
  const usual = useDefaultPayTable();
  const own = changedCells(draft?.pay_table, usual);
  const planned = usePlannedOdds(
    { skills: seatSkills(gambler, draft?.seat), roll_modifiers: draft?.seat?.roll_modifiers },
    ruleset,
    own,
  );
  if (!characters) return html`<${Loading} error=${error} />`;
  const name = sessionName(gambler?.name ?? draft?.seat?.name);

  /** @param {Schemas["NewSession"] & { keep?: boolean }} form */
  async function create({ keep, ...form }) {
    const session = { ...form, pay_table: changedCells(form.pay_table, usual) };
    // A preset's session is not given the gambler's name, since another may play it.
    if (keep) await saveAsPreset({ name: form.name ?? name, session });
    else location.replace(`#/sessions/${(await api.post("/v1/sessions", { body: { name, ...session } })).id}`);
  }
  // While a cell cannot be read, the odds would be those of another table.
  const readable = !draft?.pay_table || isComplete(draft.pay_table);
  const odds = readable && !planned.error && planned.value;
  const whyNoOdds = !readable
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
  const skillFields = html`
    <${PercentileSkills} key=${gambler?.id} at="/seat" skills=${skilled ? undefined : gambler?.skills} />
  `;
  return html`
    <${Heading}
      title=${t("screen.new.sessions")}
      kicker=${html`<a href="#/">${t("screen.games")}</a>`}
    />
    <div class="columns">
      <${Form} send=${create} watch=${setDraft} layout="card">
        <${SelectField} name="/seat/character_id" label=${t("screen.session.who")} options=${options} />
        ${
          !gambler &&
          html`
            <div class="row">
              <${TextField} name="/seat/name" label=${t("screen.guest_name")} required />
              <${GuestKind} at="/seat" />
            </div>
          `
        }
        ${!skilled && skillFields}
        <${Collapsible} title=${t("screen.more")}>
          <${TextField} name="/name" label=${t("screen.name")} placeholder=${name} />
          <div class="row">
            <${AmountField} name="/max_stake" label=${t("screen.session.max_stake")} positive />
            <${IntegerField} name="/max_rounds" label=${t("screen.session.max_hours")} />
          </div>
          ${
            skilled &&
            html`
              <h2 class="part">${t("screen.session.other_skills")}</h2>
              ${skillFields}
            `
          }
          <${SelectField}
            name="/ruleset"
            label=${t("screen.rules")}
            options=${rulesetOptions()}
            value=${campaign.ruleset}
          />
          <${NotesField} />
          <${Collapsible} title=${t("screen.roll.modifiers")}>
            <${RollModifiers} key=${gambler?.id} at="/seat" />
            <p class="hint">${t("screen.roll.standing")}</p>
          <//>
          ${
            usual &&
            html`
              <${PayTableEditor} usual=${usual} own=${own} ruleset=${ruleset}>
                ${odds ? html`<${HouseEdge} odds=${odds} />` : whyNoOdds}
              <//>
            `
          }
        <//>
        <${StartOrSaveButtons} label=${t("screen.session.start")} />
      <//>
      ${odds && html`<${OddsCard} odds=${odds} />`}
    </div>
  `;
}

/**
 * What a session is called if the game master does not say.
 * @param {string} [gambler]
 */
export const sessionName = (gambler = t("screen.a_guest")) =>
  t("screen.session.default_name", { name: [...gambler].slice(0, 100).join("") });
