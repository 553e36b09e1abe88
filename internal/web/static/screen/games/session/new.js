// Setting up a session, with its odds in view.
import { useState } from "preact/hooks";
import { useTable } from "../../campaign/context.js";
import { useAllCharacters } from "../../characters/read.js";
import { PercentileSkills, RollModifiers } from "../../characters/skills.js";
import { hasPercentileSkills, rulesetOptions } from "../../dice/percentile.js";
import { AmountField, IntegerField, NotesField, SelectField, TextField } from "../../forms/fields.js";
import { problemText } from "../../language/errors.js";
import { t } from "../../language/i18n.js";
import { MoreOptions, Options, SetupForm, SetupHeading, Unshown } from "../../presets/setup.js";
import { GuestFields, Retired, seatSkills, UnshownSeat } from "../../seats/seating.js";
import { html, Loading } from "../../ui/components.js";
import { HouseEdge, OddsCard, usePlannedOdds } from "./odds.js";
import { changedCells, isComplete, PayTableEditor, useDefaultPayTable } from "./pay-table.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { SetupProps } from "../../presets/setup.js" */

/** The settings that the form has fields for. */
const SHOWN = ["name", "notes", "gm_notes", "seat", "max_stake", "max_rounds", "ruleset", "pay_table"];

/** @param {SetupProps} props */
export function NewSessionPage({ preset }) {
  const { campaign } = useTable();
  const { value: everyone, error } = useAllCharacters();
  const characters = everyone?.filter(({ archived }) => !archived);
  /** @type {Partial<Schemas["NewSession"]>} */
  const kept = preset?.session ?? {};
  const keptGambler = everyone?.find(({ id }) => id === kept.seat?.character_id);
  const firstChoice = kept.seat?.name
    ? undefined
    : keptGambler && !keptGambler.archived
      ? keptGambler
      : characters?.at(-1);
  const [draft, setDraft] = useState(/** @type {Partial<Schemas["NewSession"]> | undefined} */ (undefined));
  // Until the form has been read, it is the first choice. Otherwise a guest's fields would flash up.
  const gambler = draft ? characters?.find(({ id }) => id === draft.seat?.character_id) : firstChoice;
  const ruleset = draft?.ruleset ?? kept.ruleset ?? campaign.ruleset;
  const { value: usual, error: tableError } = useDefaultPayTable();
  const own = changedCells(draft?.pay_table, usual);
  const planned = usePlannedOdds(
    { skills: seatSkills(gambler, draft?.seat), roll_modifiers: draft?.seat?.roll_modifiers },
    ruleset,
    own,
  );
  // A form without the pay table would start a preset with the usual one.
  if (!everyone || !characters || !usual) return html`<${Loading} error=${error ?? tableError} />`;
  const name = sessionName(gambler?.name ?? draft?.seat?.name);

  /** @param {Schemas["NewSession"]} form */
  const toSettings = (form) => ({ ...form, pay_table: changedCells(form.pay_table, usual) });
  // A session that was saved as a preset may be named after its gambler. That name is dropped, since another may play now.
  const namedAfterGambler = [kept.seat, ...everyone].some((who) => kept.name === sessionName(who?.name));
  // Skills that a preset gives to one gambler are not for another. Its modifiers are the house's, and stay.
  const isForAnyone = !kept.seat?.name && !keptGambler;
  const isKeptSeat = isForAnyone || gambler === keptGambler;
  const keptSkills = isKeptSeat ? kept.seat?.skills : undefined;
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
    <${PercentileSkills} key=${gambler?.id} at="/seat" skills=${{ ...(!skilled && gambler?.skills), ...keptSkills }} />
  `;
  return html`
    <${SetupHeading} preset=${preset} />
    <div class="columns">
      <${SetupForm}
        preset=${preset}
        toSettings=${toSettings}
        defaultName=${name}
        watch=${setDraft}
        label=${t("screen.session.start")}
        layout="card"
      >
        ${keptGambler?.archived && html`<${Retired} character=${keptGambler} />`}
        <${SelectField} name="/seat/character_id" label=${t("screen.session.who")} options=${options} value=${firstChoice?.id ?? ""} />
        ${!gambler && html`<div class="row"><${GuestFields} at="/seat" seat=${keptGambler ? undefined : kept.seat} /></div>`}
        ${isKeptSeat && html`<${UnshownSeat} at="/seat" seat=${kept.seat} shown=${["roll_modifiers"]} />`}
        ${!skilled && skillFields}
        <${Unshown} of=${kept} shown=${SHOWN} />
        <${MoreOptions} preset=${preset}>
          <${TextField} name="/name" label=${t("screen.name")} value=${namedAfterGambler ? "" : kept.name} placeholder=${name} />
          <div class="row">
            <${AmountField} name="/max_stake" label=${t("screen.session.max_stake")} value=${kept.max_stake} positive />
            <${IntegerField} name="/max_rounds" label=${t("screen.session.max_hours")} value=${kept.max_rounds} />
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
            value=${kept.ruleset ?? campaign.ruleset}
          />
          <${NotesField} value=${kept.notes} />
          <${NotesField} field="gm_notes" value=${kept.gm_notes} />
          <${Options} title=${t("screen.roll.modifiers")} open=${kept.seat?.roll_modifiers}>
            <${RollModifiers} key=${gambler?.id} at="/seat" value=${kept.seat?.roll_modifiers} />
            <p class="hint">${t("screen.roll.standing")}</p>
          <//>
          <${PayTableEditor} usual=${usual} kept=${kept.pay_table} own=${own} ruleset=${ruleset}>
            ${odds ? html`<${HouseEdge} odds=${odds} />` : whyNoOdds}
          <//>
        <//>
      <//>
      ${odds && html`<${OddsCard} odds=${odds} />`}
    </div>
  `;
}

/**
 * What a session is called if the game master does not say.
 * @param {string} [gambler]
 */
const sessionName = (gambler = t("screen.a_guest")) =>
  t("screen.session.default_name", { name: [...gambler].slice(0, 100).join("") });
