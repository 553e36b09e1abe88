// Adding a character.
import { Amount, Choice, Text } from "../lib/fields.js";
import { Form } from "../lib/form.js";
import { t } from "../lib/i18n.js";
import { useTable } from "../lib/table.js";
import { Heading, html } from "../lib/ui.js";
import { playedBy } from "../lib/words.js";
import { Credit } from "../parts/credit.js";
import { AllSkills } from "../parts/skills.js";

/** @import { Schemas } from "../../croupier.js" */

export function NewCharacter() {
  const { api } = useTable();
  /** @param {Schemas["NewCharacter"]} body */
  const create = async (body) => location.replace(`#/characters/${(await api.post("/v1/characters", { body })).id}`);
  return html`
    <${Heading} title=${t("screen.new.characters")} kicker=${html`<a href="#/">${t("screen.characters")}</a>`} />
    <${Form} send=${create} layout="card sheet">
      <div class="row">
        <${Text} name="/name" label=${t("screen.name")} required />
        <${Choice} name="/kind" label=${t("screen.sheet.played_by")} options=${playedBy()} />
        <${Amount} name="/balance" label=${t("screen.purse")} />
      </div>
      <${Credit} />
      <${AllSkills} />
      <button class="primary">${t("screen.sheet.add")}</button>
    <//>`;
}
