// Setting up a tournament.
import { useTable } from "../../campaign/context.js";
import { tUnder } from "../../dice/rulesets.js";
import { DICE_SETTINGS, DiceFields, NewApproachField, SeatModifiers, SeatSkills } from "../../dice/settings.js";
import { AmountField, IntegerField, NotesField, SelectField, TextField } from "../../forms/fields.js";
import { t } from "../../language/i18n.js";
import { shareText } from "../../money/shares.js";
import { MoreOptions, Options, SetupForm, SetupPage, Unshown } from "../../presets/setup.js";
import { chosenPacing, PACING_SETTINGS, RollerField } from "../../rounds/pacing.js";
import { OpenSeatsField } from "../../seats/open-seats.js";
import { Seating, UnshownSeat, UnshownSkills } from "../../seats/seating.js";
import { html } from "../../ui/components.js";
import { OtherPrizes, PrizesField, prizesOf } from "./prize-fields.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Setup, SetupProps } from "../../presets/setup.js" */
/** @import { Roller } from "../../rounds/pacing.js" */
/** @import { TypedPrizes } from "./prize-fields.js" */

const ties = () => ({ draw: t("screen.tournament.ties_draw"), all: t("screen.tournament.ties_all") });

/** @typedef {{ prizes?: TypedPrizes, roller?: Roller }} Typed */
/** @typedef {(at: string, seat: Schemas["NewTournamentSeat"]) => unknown} SeatFields */

/** @type {SeatFields} */
const commonFields = (at, seat) => html`
  <${UnshownSeat} at=${at} seat=${seat} shown=${["table"]} />
  <${IntegerField} name="${at}/table" label=${t("screen.tournament.table")} value=${seat.table} placeholder=${t("screen.tournament.any")} />
`;

/** @type {SeatFields} */
const choiceFields = (at, seat) => html`
  <${NewApproachField} at=${at} seat=${seat} />
  <${SeatModifiers} at=${at} seat=${seat} />
`;

/** @param {Schemas["NewTournamentSeat"]} seat */
const hasChoices = (seat) => seat.skill || seat.modifiers || seat.roll_modifiers;

/** @type {SeatFields} */
const guestFields = (at, seat) => html`
  <${SeatSkills} at=${at} skills=${seat.skills} />
  ${commonFields(at, seat)}
  <${Options} title=${t("screen.roll.modifiers")} open=${hasChoices(seat)}>${choiceFields(at, seat)}<//>
`;

/** @type {SeatFields} */
const characterFields = (at, seat) => html`
  ${commonFields(at, seat)}
  <${Options} title=${t("screen.seat_form.own")} open=${seat.skills || hasChoices(seat)}>
    <${SeatSkills} at=${at} skills=${seat.skills} />
    ${choiceFields(at, seat)}
  <//>
`;

/** The settings that the form has fields for. */
const SHOWN = [
  "name",
  "notes",
  "gm_notes",
  "buy_in",
  "seats",
  "open_seating",
  "npcs",
  "prizes",
  "table_size",
  "ties",
  ...DICE_SETTINGS,
  ...PACING_SETTINGS,
];

/** @param {SetupProps} props */
export function NewTournamentPage({ preset }) {
  return html`<${SetupPage} preset=${preset} View=${TournamentForm} />`;
}

/** @param {{ setup: Setup<Schemas["NewTournament"], Typed> }} props */
function TournamentForm({ setup }) {
  const { preset, characters, kept, draft } = setup;
  const { money } = useTable();
  const { prizes = {} } = kept;
  const defaultName = t("screen.tournament.default_name");
  const pacingFor = (/** @type {Roller | undefined} */ roller) => chosenPacing(roller, false, preset?.tournament);
  /** @param {Typed} form */
  const toSettings = ({ prizes, roller, ...form }) => ({
    ...form,
    ...pacingFor(roller),
    prizes: prizes && prizesOf(prizes),
  });
  return html`
    <${SetupForm}
      setup=${setup}
      toSettings=${toSettings}
      defaultName=${defaultName}
      label=${t("screen.tournament.start")}
      hint=${t("screen.tournament.start_hint")}
    >
      <div class="row">
        <${TextField} name="/name" label=${t("screen.name")} value=${kept.name ?? defaultName} required />
        <${AmountField} name="/buy_in" label=${t("screen.tournament.buy_in")} value=${kept.buy_in ?? money.usual} required />
      </div>
      <${DiceFields} kept=${kept} />
      <${OpenSeatsField} on=${kept.open_seating} characters=${characters} />
      <${Seating}
        characters=${characters}
        seats=${preset && (kept.seats ?? [])}
        guest=${guestFields}
        ticked=${characterFields}
      />
      <div class="row">
        <${IntegerField}
          name="/npcs/count"
          label=${t("screen.tournament.npcs")}
          value=${preset ? (kept.npcs?.count ?? 0) : 5}
          layout=""
          hint=${t("screen.tournament.npcs_hint")}
          required
        />
        <${PrizesField} kept=${prizes} typed=${draft?.prizes} />
      </div>
      <${RollerField} kept=${kept} chosen=${pacingFor(draft?.roller)} />
      <${Unshown} of=${kept} shown=${SHOWN} />
      <${MoreOptions} preset=${preset}>
        <div class="row">
          <${TextField}
            name="/prizes/house_cut"
            label=${t("screen.tournament.cut")}
            data-type="share"
            value=${prizes.house_cut && shareText(prizes.house_cut)}
            hint=${t("screen.field.such_as", { example: "10%" })}
          />
          <${AmountField} name="/prizes/added" label=${t("screen.tournament.added")} value=${prizes.added} />
          <${IntegerField} name="/table_size" label=${t("screen.tournament.table_size")} value=${kept.table_size ?? 6} required />
        </div>
        <${OtherPrizes} kept=${prizes} typed=${draft?.prizes} />
        <h2 class="part">${tUnder((draft ?? kept).ruleset, "screen.tournament.npc_skills")}</h2>
        <${SeatSkills} at="/npcs" skills=${kept.npcs?.skills} />
        <${UnshownSkills} at="/npcs" skills=${kept.npcs?.skills} />
        <div class="row">
          <${SelectField} name="/ties" label=${t("screen.tournament.ties")} options=${ties()} value=${kept.ties} />
        </div>
        <${NotesField} value=${kept.notes} />
        <${NotesField} field="gm_notes" value=${kept.gm_notes} />
      <//>
    <//>
  `;
}
