// Setting up a pot.
import { useMemo, useState } from "preact/hooks";
import { TableContext, useTable } from "../../campaign/context.js";
import { useAllCharacters } from "../../characters/read.js";
import { NarrativeSkills } from "../../characters/skills.js";
import { difficultyNames, NARRATIVE_SKILLS } from "../../dice/narrative.js";
import {
  AmountField,
  Checkbox,
  FieldGroup,
  IntegerField,
  NotesField,
  SelectField,
  TextField,
} from "../../forms/fields.js";
import { skillName } from "../../language/format.js";
import { t } from "../../language/i18n.js";
import { MoreOptions, Options, SetupForm, SetupHeading, Unshown } from "../../presets/setup.js";
import { OpenSeatsField } from "../../seats/open-seats.js";
import { NpcDice, Seating, UnshownSeat } from "../../seats/seating.js";
import { html, Loading } from "../../ui/components.js";
import { DEFAULT_SYMBOL_VALUES } from "./aim.js";
import { seatingOnBestSkills } from "./best-skill.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { SetupProps } from "../../presets/setup.js" */
/** @import { Children } from "../../ui/components.js" */

const modes = () => ({ competitive: t("screen.pot.competitive"), simplified: t("screen.pot.simplified") });
const ties = () => ({ split: t("screen.pot.split"), carry: t("screen.pot.carry") });

const MODIFIERS = /** @type {const} */ (["boost", "setback", "upgrades", "difficulty_upgrades"]);

/**
 * @param {string} title
 * @returns {(at: string, seat: Schemas["NewPotSeat"]) => Children}
 */
const seatFields = (title) => (at, seat) => html`
    <${UnshownSeat} at=${at} seat=${seat} shown=${["skill", "modifiers"]} />
    <${Options} title=${title} open=${seat.skills || seat.skill || seat.modifiers}>
      <${NarrativeSkills} at=${at} skills=${seat.skills} />
      <div class="row">
        <${SelectField}
          name="${at}/skill"
          label=${t("screen.seat_form.skill")}
          options=${[["", t("screen.seat_form.usual_skill")], ...NARRATIVE_SKILLS.map((name) => [name, skillName(name)])]}
          value=${seat.skill}
        />
        ${MODIFIERS.map(
          (name) => html`
            <${IntegerField} name="${at}/modifiers/${name}" label=${t(`screen.modifier.${name}`)} value=${seat.modifiers?.[name]} />
          `,
        )}
      </div>
    <//>
  `;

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
  "wait_for_gm",
  "npc_dice",
  "difficulty",
  "ties",
  "allowed_skills",
  "cheat_upgrades",
  "committed_rounds",
  "max_rounds",
  "symbol_values",
];

/** @param {SetupProps} props */
export function NewPotPage({ preset }) {
  const table = useTable();
  const { value: characters, error } = useAllCharacters();
  const seating = useMemo(
    () => ({ ...table, api: seatingOnBestSkills(table.api, characters ?? []) }),
    [table, characters],
  );
  if (!characters) return html`<${Loading} error=${error} />`;
  return html`<${TableContext.Provider} value=${seating}><${PotForm} preset=${preset} characters=${characters} /><//>`;
}

/** @param {SetupProps & { characters: Schemas["Character"][] }} props */
function PotForm({ preset, characters }) {
  const { money } = useTable();
  /** @type {Partial<Schemas["NewPot"]>} */
  const kept = preset?.pot ?? {};
  const [draft, setDraft] = useState(kept);
  /** @param {Schemas["Character"]} character */
  const able = ({ skills }) => NARRATIVE_SKILLS.some((skill) => skills?.[skill]);
  const defaultName = preset?.name ?? t("screen.pot.default_name");
  /** @type {readonly Schemas["PotSkill"][]} */
  const allowed = kept.allowed_skills ?? NARRATIVE_SKILLS;
  /** @type {Record<string, number | undefined>} */
  const symbolValues = kept.symbol_values ?? {};
  return html`
    <${SetupHeading} preset=${preset} />
    <${SetupForm}
      preset=${preset}
      toSettings=${(/** @type {object} */ form) => ({ seats: [], allowed_skills: [], ...form })}
      defaultName=${defaultName}
      watch=${setDraft}
      label=${t("screen.pot.start")}
      hint=${t("screen.pot.start_hint")}
    >
      <div class="row">
        <${TextField} name="/name" label=${t("screen.name")} value=${kept.name ?? defaultName} />
        <${AmountField} name="/wager" label=${t("screen.pot.wager_a_round")} value=${kept.wager ?? money.usual} positive required />
      </div>
      <${OpenSeatsField} on=${kept.open_seating} characters=${characters} />
      <${Seating}
        characters=${characters}
        seats=${kept.seats}
        able=${able}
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
      <${Checkbox} name="/wait_for_gm" label=${t("screen.game.pause")} hint=${t("screen.pot.pause_hint")} on=${kept.wait_for_gm} />
      <${Unshown} of=${kept} shown=${SHOWN} />
      <${MoreOptions} preset=${preset}>
        <${NpcDice} value=${kept.npc_dice} />
        <div class="row">
          <${SelectField}
            name="/difficulty"
            label=${t("screen.pot.difficulty")}
            type="int"
            options=${[...difficultyNames().entries()]}
            value=${kept.difficulty ?? 2}
          />
          <${SelectField} name="/ties" label=${t("screen.pot.ties")} options=${ties()} value=${kept.ties} />
        </div>
        <${FieldGroup} name="/allowed_skills" label=${t("screen.pot.allowed")}>
          ${[...new Set([...allowed, ...NARRATIVE_SKILLS])].map(
            (skill) => html`
              <${Checkbox}
                key=${skill}
                name="/allowed_skills/#${skill}"
                value=${skill}
                label=${skillName(skill)}
                on=${allowed.includes(skill)}
              />
            `,
          )}
        <//>
        <div class="row">
          <${IntegerField}
            name="/cheat_upgrades"
            label=${t("screen.pot.cheat")}
            layout=""
            hint=${t("screen.pot.cheat_hint")}
            value=${kept.cheat_upgrades}
          />
          <${IntegerField} name="/committed_rounds" label=${t("screen.pot.committed")} layout="" value=${kept.committed_rounds} />
          <${IntegerField} name="/max_rounds" label=${t("screen.pot.max_rounds")} layout="" value=${kept.max_rounds} />
        </div>
        <${FieldGroup} name="/symbol_values" label=${t("screen.pot.worth")}>
          ${Object.entries(DEFAULT_SYMBOL_VALUES).map(
            ([symbol, worth]) => html`
              <${IntegerField}
                name="/symbol_values/${symbol}"
                label=${t(`screen.symbol.${symbol}`)}
                value=${symbolValues[symbol]}
                placeholder=${worth}
              />
            `,
          )}
        <//>
        <${NotesField} value=${kept.notes} />
        <${NotesField} field="gm_notes" value=${kept.gm_notes} />
      <//>
    <//>
  `;
}
