// Adding a character.
import { Amount, Choice, Text, Tick } from "../lib/fields.js";
import { Form } from "../lib/form.js";
import { useTable } from "../lib/table.js";
import { Heading, html } from "../lib/ui.js";
import { KINDS } from "../lib/words.js";
import { AllSkills } from "../parts/skills.js";

/** @import { Schemas } from "../../croupier.js" */

export function NewCharacter() {
  const { api } = useTable();
  /** @param {Schemas["NewCharacter"]} body */
  const create = async (body) => location.replace(`#/characters/${(await api.post("/v1/characters", { body })).id}`);
  return html`
    <${Heading} title="New character" kicker=${html`<a href="#/">Characters</a>`} />
    <${Form} send=${create} layout="card sheet">
      <div class="row">
        <${Text} name="/name" label="Name" required />
        <${Choice} name="/kind" label="Played by" options=${KINDS} />
        <${Amount} name="/balance" label="Purse" />
      </div>
      <${Tick} name="/on_credit" label="May gamble on credit" />
      <${AllSkills} />
      <button class="primary">Add the character</button>
    <//>`;
}
