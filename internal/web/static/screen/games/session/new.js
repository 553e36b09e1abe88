// Setting up a session, with its odds in view.
import { useState } from "preact/hooks";
import { useTable } from "../../campaign/context.js";
import { useAllCharacters } from "../../characters/read.js";
import { DiceContext, diceOf, useDice } from "../../dice/rolls.js";
import { RULESETS, tUnder } from "../../dice/rulesets.js";
import {
  DICE_SETTINGS,
  DiceFields,
  NewApproachField,
  SeatModifiers,
  SeatSkills,
  startingRuleset,
  useCanPlay,
} from "../../dice/settings.js";
import { seatSkills } from "../../dice/skill-keys.js";
import { AmountField, IntegerField, NotesField, SelectField, TextField } from "../../forms/fields.js";
import { problemText } from "../../language/errors.js";
import { t } from "../../language/i18n.js";
import { MoreOptions, Options, SetupForm, SetupHeading, Unshown } from "../../presets/setup.js";
import { GuestFields, Retired, UnshownSeat } from "../../seats/seating.js";
import { html, Loading } from "../../ui/components.js";
import { ChecksEditor, keptChecks, usualChecks } from "./downtime.js";
import { HouseEdge, OddsCard, usePlannedOdds } from "./odds.js";
import { changedCells, isComplete, PayTableEditor, useDefaultPayTable } from "./pay-table.js";
import { inUnit } from "./rolls.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { SetupProps } from "../../presets/setup.js" */

/** @typedef {Partial<Schemas["NewSession"]> & { ruleset: Schemas["Ruleset"] }} Settings */
/** @typedef {Settings & { method?: "hours" | "checks" }} Typed */

/** The settings that the form has fields for. */
const SHOWN = ["name", "notes", "gm_notes", "seat", "max_stake", "max_rounds", "pay_table", "checks", ...DICE_SETTINGS];

/** @param {SetupProps} props */
export function NewSessionPage({ preset }) {
  const { campaign } = useTable();
  const { value: everyone, error } = useAllCharacters();
  const { value: usual, error: tableError } = useDefaultPayTable();
  const [draft, setDraft] = useState(/** @type {Typed | undefined} */ (undefined));
  // A form without the pay table would start a preset with the usual one.
  if (!everyone || !usual) return html`<${Loading} error=${error ?? tableError} />`;

  /** @type {Settings} */
  const kept = { ruleset: preset ? campaign.ruleset : startingRuleset(campaign, everyone), ...preset?.session };
  const { ruleset } = draft ?? kept;
  const { totals, downtime } = RULESETS[ruleset];
  const usualMethod = (preset ? kept.checks : downtime) ? "checks" : "hours";
  const startChecks =
    totals && (draft?.method ?? usualMethod) === "checks" && (keptChecks(kept) ?? usualChecks(ruleset));
  const checks = startChecks ? { ...startChecks, ...draft?.checks } : undefined;
  return html`
    <${SetupHeading} preset=${preset} />
    <${DiceContext.Provider} value=${{ ruleset, checks }}>
      <${SessionForm} ...${{ preset, kept, draft, setDraft, everyone, usual, usualMethod, startChecks }} />
    <//>
  `;
}

/**
 * @param {object} props
 * @param {Schemas["Preset"]} [props.preset]
 * @param {Settings} props.kept What the form begins with.
 * @param {Typed} [props.draft] What it holds now, once it has been read.
 * @param {(draft: Typed) => void} props.setDraft
 * @param {Schemas["Character"][]} props.everyone
 * @param {Schemas["PayTable"]} props.usual
 * @param {Typed["method"]} props.usualMethod
 * @param {Schemas["Checks"] | false} [props.startChecks] What the fields for downtime begin with, if that is chosen.
 */
function SessionForm({ preset, kept, draft, setDraft, everyone, usual, usualMethod, startChecks }) {
  const { game, dice } = useDice();
  const { ruleset } = draft ?? kept;
  const characters = everyone.filter(({ archived }) => !archived);
  const keptGambler = everyone.find(({ id }) => id === kept.seat?.character_id);
  const firstChoice = kept.seat?.name
    ? undefined
    : keptGambler && !keptGambler.archived
      ? keptGambler
      : characters.at(-1);
  // Until the form has been read, it is the first choice. Otherwise a guest's fields would flash up.
  const gambler = draft ? characters.find(({ id }) => id === draft.seat?.character_id) : firstChoice;
  const name = sessionName(gambler?.name ?? draft?.seat?.name);
  const canPlay = useCanPlay();
  const skilled = gambler && canPlay(gambler);

  /** @param {Typed} form */
  const toSettings = (form) => ({ ...form, method: undefined, pay_table: changedCells(form.pay_table, usual) });
  // While a cell cannot be read, the odds would be those of another table.
  const readable = !draft || isReadable(draft);
  const planned = usePlannedOdds(draft && readable ? toSettings(draft) : undefined, everyone);
  const odds = readable && !planned.error && planned.value;
  const edge = odds ? html`<${HouseEdge} odds=${odds} />` : whyNoOdds(ruleset, readable, planned.error);

  // A session that was saved as a preset may be named after its gambler. That name is dropped, since another may play now.
  const namedAfterGambler = [kept.seat, ...everyone].some((who) => kept.name === sessionName(who?.name));
  // Skills that a preset gives to one gambler are not for another. Its modifiers are the house's, and stay.
  const isForAnyone = !kept.seat?.name && !keptGambler;
  const keptSeat = isForAnyone || gambler === keptGambler ? kept.seat : undefined;
  const gamblers = [...[...characters].reverse().map(({ id, name }) => [id, name]), ["", t("screen.session.guest")]];
  const methods = { hours: t("screen.downtime.hours"), checks: t("screen.downtime.method") };
  // The keys see to it that what is typed for one gambler is not left over for the next.
  const skillFields = html`
    <${SeatSkills} key=${gambler?.id} at="/seat" skills=${seatSkills(skilled ? undefined : gambler, keptSeat)} />
  `;
  return html`
    <div class="columns">
      <${SetupForm}
        preset=${preset}
        characters=${everyone}
        toSettings=${toSettings}
        defaultName=${name}
        watch=${setDraft}
        label=${t("screen.session.start")}
        layout="card"
      >
        ${keptGambler?.archived && html`<${Retired} character=${keptGambler} />`}
        <${SelectField} name="/seat/character_id" label=${t("screen.session.who")} options=${gamblers} value=${firstChoice?.id ?? ""} />
        ${!gambler && html`<div class="row"><${GuestFields} at="/seat" seat=${keptGambler ? undefined : kept.seat} /></div>`}
        <${UnshownSeat} at="/seat" seat=${keptSeat} />
        ${!skilled && skillFields}
        <${DiceFields} kept=${kept} withoutTerms=${Boolean(startChecks)} />
        ${
          RULESETS[ruleset].totals &&
          html`<${SelectField} name="/method" label=${t("screen.downtime.how")} options=${methods} value=${draft?.method ?? usualMethod} />`
        }
        ${
          startChecks &&
          html`<${ChecksEditor} key=${ruleset} ruleset=${ruleset} start=${startChecks} typed=${game.checks}>${edge}<//>`
        }
        <${Unshown} of=${kept} shown=${SHOWN} />
        <${MoreOptions} preset=${preset}>
          <${TextField} name="/name" label=${t("screen.name")} value=${namedAfterGambler ? "" : kept.name} placeholder=${name} />
          <div class="row">
            <${AmountField} name="/max_stake" label=${t("screen.session.max_stake")} value=${kept.max_stake} positive />
            <${IntegerField} name="/max_rounds" label=${inUnit(game, "most")} value=${kept.max_rounds} />
          </div>
          ${
            skilled &&
            html`
              <h2 class="part">${t("screen.session.other_skills")}</h2>
              ${skillFields}
            `
          }
          <${NewApproachField} key=${gambler?.id} at="/seat" seat=${keptSeat} />
          <${NotesField} value=${kept.notes} />
          <${NotesField} field="gm_notes" value=${kept.gm_notes} />
          <${Options} title=${t("screen.roll.modifiers")} open=${kept.seat?.roll_modifiers ?? kept.seat?.modifiers}>
            <${SeatModifiers} key=${gambler?.id} at="/seat" seat=${dice === diceOf(kept) ? kept.seat : undefined} />
            <p class="hint">${t("screen.roll.standing")}</p>
          <//>
          ${
            !startChecks &&
            html`
              <${PayTableEditor} usual=${usual} kept=${kept.pay_table} own=${changedCells(draft?.pay_table, usual)} ruleset=${ruleset}>
                ${edge}
              <//>
            `
          }
        <//>
      <//>
      ${odds && html`<${OddsCard} odds=${odds} withPasses />`}
    </div>
  `;
}

/**
 * Whether every payout in the form can be read.
 * @param {Typed} draft
 */
function isReadable({ checks, pay_table }) {
  if (checks) return checks.pays?.filter(Boolean).length === (checks.skills?.length ?? 0) + 1;
  return !pay_table || isComplete(pay_table);
}

/**
 * @param {string} ruleset
 * @param {boolean} readable
 * @param {Error & { code?: string }} [error]
 */
function whyNoOdds(ruleset, readable, error) {
  if (!readable) return t("screen.pay.unreadable");
  if (error?.code === "missing_skill") return tUnder(ruleset, "screen.pay.no_skills");
  return error ? problemText(error) : "";
}

/**
 * What a session is called if the game master does not say.
 * @param {string} [gambler]
 */
const sessionName = (gambler = t("screen.a_guest")) =>
  t("screen.session.default_name", { name: [...gambler].slice(0, 100).join("") });
