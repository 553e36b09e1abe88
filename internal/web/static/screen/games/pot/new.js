// Setting up a pot.
import { useState } from "preact/hooks";
import { useTable } from "../../campaign/context.js";
import { useActiveCharacters } from "../../characters/read.js";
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
import { Form } from "../../forms/form.js";
import { skillName } from "../../language/format.js";
import { t } from "../../language/i18n.js";
import { StartOrSaveButtons, useSaveAsPreset } from "../../presets/save.js";
import { NpcDice, Seating } from "../../seats/seating.js";
import { Collapsible, Heading, html, Loading } from "../../ui/components.js";
import { DEFAULT_SYMBOL_VALUES } from "./aim.js";

/** @import { Schemas } from "../../../croupier.js" */

const modes = () => ({ competitive: t("screen.pot.competitive"), simplified: t("screen.pot.simplified") });
const ties = () => ({ split: t("screen.pot.split"), carry: t("screen.pot.carry") });

export function NewPotPage() {
  const { api, money } = useTable();
  const { value: characters, error } = useActiveCharacters();
  const [draft, setDraft] = useState(/** @type {Partial<Schemas["NewPot"]>} */ ({}));
  const saveAsPreset = useSaveAsPreset();
  /** @param {Partial<Schemas["NewPot"]> & { wager: number, keep?: boolean }} form */
  async function create({ keep, ...form }) {
    const pot = { seats: [], allowed_skills: [], ...form };
    if (keep) await saveAsPreset({ name: pot.name ?? t("screen.pot.default_name"), pot });
    else location.replace(`#/pots/${(await api.post("/v1/pots", { body: pot })).id}`);
  }
  /** @param {Schemas["Character"]} character */
  const able = ({ skills }) => NARRATIVE_SKILLS.some((skill) => skills?.[skill]);
  /** @param {string} at */
  const guest = (at) => html`<${Collapsible} title=${t("screen.skills")}><${NarrativeSkills} at=${at} /><//>`;
  if (!characters) return html`<${Loading} error=${error} />`;
  return html`
    <${Heading}
      title=${t("screen.new.pots")}
      kicker=${html`<a href="#/">${t("screen.games")}</a>`}
    />
    <${Form} send=${create} watch=${setDraft} layout="card sheet">
      <div class="row">
        <${TextField} name="/name" label=${t("screen.name")} value=${t("screen.pot.default_name")} />
        <${AmountField} name="/wager" label=${t("screen.pot.wager_a_round")} value=${money.usual} positive required />
      </div>
      <${Seating} characters=${characters} able=${able} guest=${guest} />
      <div class="row">
        <${SelectField} name="/mode" label=${t("screen.pot.mode")} options=${modes()} />
        ${
          draft.mode === "simplified" &&
          html`<${IntegerField} name="/npc_count" label=${t("screen.pot.npc_count")} value="3" required />`
        }
      </div>
      <${Checkbox} name="/wait_for_gm" label=${t("screen.game.pause")} hint=${t("screen.pot.pause_hint")} />
      <${Collapsible} title=${t("screen.more")}>
        <${NpcDice} />
        <div class="row">
          <${SelectField}
            name="/difficulty"
            label=${t("screen.pot.difficulty")}
            type="int"
            options=${[...difficultyNames().entries()]}
            value="2"
          />
          <${SelectField} name="/ties" label=${t("screen.pot.ties")} options=${ties()} />
        </div>
        <${FieldGroup} name="/allowed_skills" label=${t("screen.pot.allowed")}>
          ${NARRATIVE_SKILLS.map(
            (skill) =>
              html`<${Checkbox} name="/allowed_skills/#${skill}" value=${skill} label=${skillName(skill)} on />`,
          )}
        <//>
        <div class="row">
          <${IntegerField}
            name="/cheat_upgrades"
            label=${t("screen.pot.cheat")}
            layout=""
            hint=${t("screen.pot.cheat_hint")}
          />
          <${IntegerField} name="/committed_rounds" label=${t("screen.pot.committed")} layout="" />
          <${IntegerField} name="/max_rounds" label=${t("screen.pot.max_rounds")} layout="" />
        </div>
        <${FieldGroup} name="/symbol_values" label=${t("screen.pot.worth")}>
          ${Object.entries(DEFAULT_SYMBOL_VALUES).map(
            ([symbol, worth]) => html`
              <${IntegerField}
                name="/symbol_values/${symbol}"
                label=${t(`screen.symbol.${symbol}`)}
                placeholder=${worth}
              />
            `,
          )}
        <//>
        <${NotesField} />
      <//>
      <${StartOrSaveButtons} label=${t("screen.pot.start")} hint=${t("screen.pot.start_hint")} />
    <//>
  `;
}
