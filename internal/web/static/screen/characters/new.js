// Adding a character.
import { useTable } from "../campaign/context.js";
import { AmountField, SelectField, TextField } from "../forms/fields.js";
import { Form } from "../forms/form.js";
import { playedByOptions } from "../language/format.js";
import { t } from "../language/i18n.js";
import { Heading, html } from "../ui/components.js";
import { CreditFields } from "./credit.js";
import { AllSkills } from "./skills.js";

/** @import { Schemas } from "../../croupier.js" */

export function NewCharacterPage() {
  const { api } = useTable();
  /** @param {Schemas["NewCharacter"]} body */
  const create = async (body) => location.replace(`#/characters/${(await api.post("/v1/characters", { body })).id}`);
  return html`
    <${Heading} title=${t("screen.new.characters")} kicker=${html`<a href="#/">${t("screen.characters")}</a>`} />
    <${Form} send=${create} layout="card sheet">
      <div class="row">
        <${TextField} name="/name" label=${t("screen.name")} required />
        <${SelectField} name="/kind" label=${t("screen.sheet.played_by")} options=${playedByOptions()} />
        <${AmountField} name="/balance" label=${t("screen.purse")} />
      </div>
      <${CreditFields} />
      <${AllSkills} />
      <button class="primary">${t("screen.sheet.add")}</button>
    <//>`;
}
