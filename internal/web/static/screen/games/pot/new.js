// Setting up a pot.
import { useTable } from "../../campaign/context.js";
import { approachName, diceOf } from "../../dice/rolls.js";
import { impliedPotRuleset } from "../../dice/rulesets.js";
import { DICE_SETTINGS, DiceFields, NewApproachField, SeatModifiers, SeatSkills } from "../../dice/settings.js";
import {
  AmountField,
  Checkbox,
  FieldGroup,
  IntegerField,
  NotesField,
  SelectField,
  TextField,
} from "../../forms/fields.js";
import { t } from "../../language/i18n.js";
import { MoreOptions, Options, SetupForm, SetupPage, Unshown } from "../../presets/setup.js";
import { chosenPacing, hasPlayers, PACING_SETTINGS, RollerField } from "../../rounds/pacing.js";
import { OpenSeatsField } from "../../seats/open-seats.js";
import { Seating, UnshownSeat } from "../../seats/seating.js";
import { html } from "../../ui/components.js";
import { DEFAULT_SYMBOL_VALUES } from "./aim.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Setup, SetupProps } from "../../presets/setup.js" */
/** @import { Roller } from "../../rounds/pacing.js" */
/** @import { Children } from "../../ui/components.js" */

const modes = () => ({ competitive: t("screen.pot.competitive"), simplified: t("screen.pot.simplified") });
const ties = () => ({ split: t("screen.pot.split"), carry: t("screen.pot.carry") });

/**
 * @param {string} title
 * @returns {(at: string, seat: Schemas["NewPotSeat"]) => Children}
 */
const seatFields = (title) => (at, seat) => html`
    <${UnshownSeat} at=${at} seat=${seat} />
    <${Options} title=${title} open=${seat.skills || seat.skill || seat.modifiers || seat.roll_modifiers}>
      <${SeatSkills} at=${at} skills=${seat.skills} />
      <${NewApproachField} at=${at} seat=${seat} />
      <${SeatModifiers} at=${at} seat=${seat} />
    <//>
  `;

/** Only an upgraded die can show the Despair that catches a cheat, so the form does not start at the API's default of 0. */
const USUAL_CHEAT_UPGRADES = 1;

/** The settings that the form has fields for. */
const SHOWN = [
  "name",
  "notes",
  "gm_notes",
  "wager",
  "seats",
  "open_seating",
  "mode",
  "npc_count",
  "ties",
  "allowed_skills",
  "cheat_upgrades",
  "committed_rounds",
  "max_rounds",
  "symbol_values",
  ...DICE_SETTINGS,
  ...PACING_SETTINGS,
];

/**
 * What a pot's form begins with. Campaigns from before there was a ruleset for narrative dice have a d100 by name,
 * so a new pot goes by what the characters can roll.
 * @param {Schemas["Campaign"]} campaign
 * @param {Schemas["Character"][]} characters
 * @param {Schemas["Preset"]} [preset]
 */
function potDefaults(campaign, characters, preset) {
  const implied = { ruleset: impliedPotRuleset(campaign) };
  if (preset) return implied;
  const needsImplied = characters.some(
    ({ archived, skills = {} }) =>
      !archived && diceOf(implied).describe(skills).length > 0 && diceOf(campaign).describe(skills).length === 0,
  );
  return { ruleset: needsImplied ? implied.ruleset : campaign.ruleset, cheat_upgrades: USUAL_CHEAT_UPGRADES };
}

/** @param {SetupProps} props */
export function NewPotPage({ preset }) {
  return html`<${SetupPage} preset=${preset} View=${PotForm} defaultsFor=${potDefaults} />`;
}

/** @param {{ setup: Setup<Schemas["NewPot"]> }} props */
function PotForm({ setup }) {
  const { preset, characters, kept, draft = kept } = setup;
  const { money } = useTable();
  const defaultName = preset?.name ?? t("screen.pot.default_name");
  const dice = diceOf(draft);
  const allowed = (dice === diceOf(kept) && kept.allowed_skills) || dice.approaches;

  /** @param {Partial<Schemas["NewPot"]> & { roller?: Roller }} form */
  function toSettings({ roller, seats = [], ...form }) {
    const kinds = seats.map((seat) => characters.find(({ id }) => id === seat.character_id) ?? seat);
    const aims = Boolean(diceOf(form).symbols) && hasPlayers({ ...form, seats: kinds });
    return { allowed_skills: [], ...form, seats, ...chosenPacing(roller, aims, preset?.pot) };
  }
  return html`
    <${SetupForm}
      setup=${setup}
      toSettings=${toSettings}
      defaultName=${defaultName}
      label=${t("screen.pot.start")}
      hint=${t("screen.pot.start_hint")}
    >
      <div class="row">
        <${TextField} name="/name" label=${t("screen.name")} value=${kept.name ?? defaultName} />
        <${AmountField} name="/wager" label=${t("screen.pot.wager_a_round")} value=${kept.wager ?? money.usual} positive required />
      </div>
      <${DiceFields} kept=${kept} />
      <${OpenSeatsField} on=${kept.open_seating} characters=${characters} />
      <${Seating}
        characters=${characters}
        seats=${kept.seats}
        guest=${seatFields(t("screen.skills"))}
        ticked=${seatFields(t("screen.seat_form.own"))}
      />
      <div class="row">
        <${SelectField} name="/mode" label=${t("screen.pot.mode")} options=${modes()} value=${kept.mode} />
        ${
          draft.mode === "simplified" &&
          html`
            <${IntegerField}
              name="/npc_count"
              label=${t("screen.pot.npc_count")}
              value=${kept.npc_count ?? 3}
              required
            />
          `
        }
      </div>
      <${RollerField} kept=${kept} chosen=${toSettings(draft)} />
      <${Unshown} of=${kept} shown=${SHOWN} />
      <${MoreOptions} preset=${preset}>
        <div class="row">
          <${SelectField} name="/ties" label=${t("screen.pot.ties")} options=${ties()} value=${kept.ties} />
        </div>
        <${FieldGroup} name="/allowed_skills" label=${t("screen.pot.allowed")}>
          ${[...new Set([...allowed, ...dice.approaches])].map(
            (skill) => html`
              <${Checkbox}
                key="${dice.symbols} ${skill}"
                name="/allowed_skills/#${skill}"
                value=${skill}
                label=${approachName(draft, skill)}
                on=${allowed.includes(skill)}
              />
            `,
          )}
        <//>
        <div class="row">
          <${IntegerField} name="/committed_rounds" label=${t("screen.pot.committed")} layout="" value=${kept.committed_rounds} />
          <${IntegerField} name="/max_rounds" label=${t("screen.pot.max_rounds")} layout="" value=${kept.max_rounds} />
        </div>
        ${dice.symbols && html`<${SymbolRules} kept=${kept} />`}
        <${NotesField} value=${kept.notes} />
        <${NotesField} field="gm_notes" value=${kept.gm_notes} />
      <//>
    <//>
  `;
}

/**
 * The rules that only dice with symbols have.
 * @param {{ kept: Partial<Schemas["NewPot"]> }} props
 */
function SymbolRules({ kept }) {
  /** @type {Record<string, number | undefined>} */
  const values = kept.symbol_values ?? {};
  const worths = Object.entries(DEFAULT_SYMBOL_VALUES).map(
    ([symbol, worth]) => html`
      <${IntegerField}
        name="/symbol_values/${symbol}"
        label=${t(`screen.symbol.${symbol}`)}
        value=${values[symbol]}
        placeholder=${worth}
        data-type="percent"
      />
    `,
  );
  return html`
    <${IntegerField}
      name="/cheat_upgrades"
      label=${t("screen.pot.cheat")}
      hint=${t("screen.pot.cheat_hint")}
      value=${kept.cheat_upgrades || undefined}
    />
    <${FieldGroup} name="/symbol_values" label=${t("screen.pot.worth")}>${worths}<//>
  `;
}
