// Setting up a tournament.
import { useState } from "preact/hooks";
import { useTable } from "../../campaign/context.js";
import { useAllCharacters } from "../../characters/read.js";
import { PercentileSkills, RollModifiers } from "../../characters/skills.js";
import { hasPercentileSkills, PERCENTILE_SKILLS, rulesetOptions } from "../../dice/percentile.js";
import { AmountField, Checkbox, IntegerField, NotesField, SelectField, TextField } from "../../forms/fields.js";
import { t } from "../../language/i18n.js";
import { shareText } from "../../money/shares.js";
import { MoreOptions, Options, SetupForm, SetupHeading, Unshown } from "../../presets/setup.js";
import { OpenSeatsField } from "../../seats/open-seats.js";
import { NpcDice, Seating, UnshownSeat } from "../../seats/seating.js";
import { html, Loading } from "../../ui/components.js";
import { OtherPrizes, PrizesField, prizesOf } from "./prize-fields.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { SetupProps } from "../../presets/setup.js" */
/** @import { TypedPrizes } from "./prize-fields.js" */

const ties = () => ({ draw: t("screen.tournament.ties_draw"), all: t("screen.tournament.ties_all") });

/** @typedef {(at: string, seat: Schemas["NewTournamentSeat"]) => unknown} SeatFields */

/** @type {SeatFields} */
const commonFields = (at, seat) => html`
  <${UnshownSeat} at=${at} seat=${seat} shown=${["table", "roll_modifiers"]} />
  <${IntegerField} name="${at}/table" label=${t("screen.tournament.table")} value=${seat.table} placeholder=${t("screen.tournament.any")} />
`;

/** @type {SeatFields} */
const guestFields = (at, seat) => html`
  <${PercentileSkills} at=${at} skills=${seat.skills} />
  ${commonFields(at, seat)}
  <${Options} title=${t("screen.roll.modifiers")} open=${seat.roll_modifiers}>
    <${RollModifiers} at=${at} value=${seat.roll_modifiers} />
  <//>
`;

/** @type {SeatFields} */
const characterFields = (at, seat) => html`
  ${commonFields(at, seat)}
  <${Options} title=${t("screen.seat_form.own")} open=${seat.skills || seat.roll_modifiers}>
    <${PercentileSkills} at=${at} skills=${seat.skills} />
    <${RollModifiers} at=${at} value=${seat.roll_modifiers} />
  <//>
`;

/** @param {{ prizes?: TypedPrizes }} form */
const toSettings = ({ prizes, ...form }) => ({ ...form, prizes: prizes && prizesOf(prizes) });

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
  "ruleset",
  "npc_dice",
  "wait_for_gm",
];

/** @param {SetupProps} props */
export function NewTournamentPage({ preset }) {
  const { money, campaign } = useTable();
  const { value: characters, error } = useAllCharacters();
  const [draft, setDraft] = useState(/** @type {{ prizes?: TypedPrizes }} */ ({}));
  if (!characters) return html`<${Loading} error=${error} />`;
  /** @type {Partial<Schemas["NewTournament"]>} */
  const kept = preset?.tournament ?? {};
  const { prizes = {} } = kept;
  const defaultName = t("screen.tournament.default_name");
  return html`
    <${SetupHeading} preset=${preset} />
    <${SetupForm}
      preset=${preset}
      toSettings=${toSettings}
      defaultName=${defaultName}
      watch=${setDraft}
      label=${t("screen.tournament.start")}
      hint=${t("screen.tournament.start_hint")}
    >
      <div class="row">
        <${TextField} name="/name" label=${t("screen.name")} value=${kept.name ?? defaultName} required />
        <${AmountField} name="/buy_in" label=${t("screen.tournament.buy_in")} value=${kept.buy_in ?? money.usual} required />
      </div>
      <${OpenSeatsField} on=${kept.open_seating} characters=${characters} />
      <${Seating}
        characters=${characters}
        seats=${preset && (kept.seats ?? [])}
        able=${hasPercentileSkills}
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
        <${PrizesField} kept=${prizes} typed=${draft.prizes} />
      </div>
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
        <${OtherPrizes} kept=${prizes} typed=${draft.prizes} />
        <h2 class="part">${t("screen.tournament.npc_skills")}</h2>
        <${PercentileSkills} at="/npcs" skills=${kept.npcs?.skills} />
        <${Unshown} at="/npcs/skills" of=${kept.npcs?.skills} shown=${PERCENTILE_SKILLS} />
        <div class="row">
          <${SelectField} name="/ties" label=${t("screen.tournament.ties")} options=${ties()} value=${kept.ties} />
          <${SelectField}
            name="/ruleset"
            label=${t("screen.rules")}
            options=${rulesetOptions()}
            value=${kept.ruleset ?? campaign.ruleset}
          />
        </div>
        <${NpcDice} value=${kept.npc_dice} />
        <${Checkbox} name="/wait_for_gm" label=${t("screen.game.pause")} on=${kept.wait_for_gm} />
        <${NotesField} value=${kept.notes} />
        <${NotesField} field="gm_notes" value=${kept.gm_notes} />
      <//>
    <//>
  `;
}
