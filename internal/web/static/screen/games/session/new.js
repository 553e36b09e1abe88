// Setting up a session, with its odds in view.
import { diceOf, useDice } from "../../dice/rolls.js";
import { RULESETS, tUnder } from "../../dice/rulesets.js";
import {
  DICE_SETTINGS,
  DiceFields,
  NewApproachField,
  SeatModifiers,
  SeatSkills,
  useCanPlay,
} from "../../dice/settings.js";
import { seatSkills } from "../../dice/skill-keys.js";
import { AmountField, IntegerField, NotesField, SelectField, TextField } from "../../forms/fields.js";
import { problemText } from "../../language/errors.js";
import { t } from "../../language/i18n.js";
import { MoreOptions, Options, SetupForm, SetupPage, Unshown } from "../../presets/setup.js";
import { GuestFields, Retired, UnshownSeat } from "../../seats/seating.js";
import { html, Loading } from "../../ui/components.js";
import { ChecksEditor, keptChecks, usualChecks } from "./downtime.js";
import { HouseEdge, OddsCard, usePlannedOdds } from "./odds.js";
import { changedCells, isComplete, PayTableEditor, useDefaultPayTable } from "./pay-table.js";
import { inUnit } from "./rolls.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Setup, SetupProps } from "../../presets/setup.js" */

/** @typedef {Partial<Schemas["NewSession"]> & { ruleset: Schemas["Ruleset"] }} Settings */
/** @typedef {Settings & { method?: "hours" | "checks" }} Typed */

/** The settings that the form has fields for. */
const SHOWN = ["name", "notes", "gm_notes", "seat", "max_stake", "max_rounds", "pay_table", "checks", ...DICE_SETTINGS];

/** @param {SetupProps} props */
export function NewSessionPage({ preset }) {
  const { value: usual, error } = useDefaultPayTable();
  // A form without the pay table would start a preset with the usual one.
  if (!usual) return html`<${Loading} error=${error} />`;
  return html`<${SetupPage} preset=${preset} View=${SessionForm} usual=${usual} termsOf=${downtimeTerms} />`;
}

/**
 * What the fields for downtime begin with, if the session is to be played that way.
 * @param {Setup<Settings, Typed>} setup
 */
function startingChecks({ preset, kept, draft }) {
  const { ruleset } = draft ?? kept;
  const { totals, downtime } = RULESETS[ruleset];
  const isDowntime = draft?.method ? draft.method === "checks" : preset ? kept.checks : downtime;
  return totals && isDowntime ? (keptChecks(kept) ?? usualChecks(ruleset)) : undefined;
}

/** @param {Setup<Settings, Typed>} setup */
function downtimeTerms(setup) {
  const start = startingChecks(setup);
  return { checks: start && { ...start, ...setup.draft?.checks } };
}

/** @param {{ setup: Setup<Settings, Typed>, usual: Schemas["PayTable"] }} props */
function SessionForm({ setup, usual }) {
  const { preset, characters: everyone, kept, draft } = setup;
  const startChecks = startingChecks(setup);
  const { game, dice } = useDice();
  const { ruleset } = draft ?? kept;
  const characters = everyone.filter(({ archived }) => !archived);
  const keptGambler = everyone.find(({ id }) => id === kept.seat?.character_id);
  const isForGuest = Boolean(kept.seat?.name);
  const firstChoice = isForGuest ? undefined : (characters.find((each) => each === keptGambler) ?? characters.at(-1));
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
  const isForAnyone = !isForGuest && !keptGambler;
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
        setup=${setup}
        toSettings=${toSettings}
        defaultName=${name}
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
          html`<${SelectField} name="/method" label=${t("screen.downtime.how")} options=${methods} value=${startChecks ? "checks" : "hours"} />`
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
