// Setting up a pot.
import { useState } from "preact/hooks";
import { Amount, Choice, Text, Tick, Whole } from "../lib/fields.js";
import { Form } from "../lib/form.js";
import { useTable } from "../lib/table.js";
import { Fold, Heading, html } from "../lib/ui.js";
import { capital, DIFFICULTIES, POT_SKILLS } from "../lib/words.js";
import { Seating } from "../parts/seating.js";
import { NarrativeSkills } from "../parts/skills.js";

/** @import { Schemas } from "../../croupier.js" */

const MODES = { competitive: "Every gambler rolls", simplified: "Only these seats roll, against a crowd of NPCs" };
const TIES = { split: "Split the pot", carry: "Carry it to the next round" };

export function NewPot() {
  const { api, money } = useTable();
  const [draft, setDraft] = useState(/** @type {Partial<Schemas["NewPot"]>} */ ({}));
  /** @param {Partial<Schemas["NewPot"]> & { wager: number }} form */
  async function create(form) {
    const pot = await api.post("/v1/pots", { body: { seats: [], allowed_skills: [], ...form } });
    location.replace(`#/pots/${pot.id}`);
  }
  /** @param {Schemas["Character"]} character */
  const able = ({ skills }) => POT_SKILLS.some((skill) => skills?.[skill]);
  /** @param {string} at */
  const guest = (at) => html`<${Fold} title="Skills"><${NarrativeSkills} at=${at} /><//>`;
  return html`
    <${Heading} title="New pot" kicker=${html`<a href="#/">Games</a>`} />
    <${Form} send=${create} watch=${setDraft} layout="card sheet">
      <div class="row">
        <${Text} name="/name" label="Name" value="A game of cards" />
        <${Amount} name="/wager" label="Wager a round" value=${10 ** (money.decimals + 1)} positive required />
      </div>
      <${Seating} able=${able} guest=${guest} />
      <div class="row">
        <${Choice} name="/mode" label="How it is played" options=${MODES} />
        ${draft.mode === "simplified" && html`<${Whole} name="/npc_count" label="NPCs" value="3" required />`}
      </div>
      <${Tick} name="/wait_for_gm" label="Pause each round for me" hint="So that you can aim threats and Despairs after seeing the dice." />
      <${Fold} title="More options">
        <div class="row">
          <${Choice} name="/difficulty" label="Difficulty" type="int" options=${[...DIFFICULTIES.entries()]} value="2" />
          <${Choice} name="/ties" label="In a dead heat" options=${TIES} />
        </div>
        <fieldset class="row"><legend>Skills allowed</legend>
          ${POT_SKILLS.map((skill) => html`<${Tick} name="/allowed_skills/#${skill}" value=${skill} label=${capital(skill)} on />`)}
        </fieldset>
        <div class="row">
          <${Whole} name="/cheat_upgrades" label="Upgrades against a cheat" layout="" hint="A Despair then gets them caught." />
          <${Whole} name="/committed_rounds" label="Rounds before anyone leaves" layout="" />
          <${Whole} name="/max_rounds" label="Most rounds" layout="" />
        </div>
      <//>
      <div class="row"><button class="primary">Set the table</button><p class="hint">You will see each seat's odds before any money moves.</p></div>
    <//>`;
}
