// Handing money from one character's purse to another's.
import { Problem } from "../../croupier.js";
import { useTable } from "../campaign/context.js";
import { FieldError } from "../forms/body.js";
import { AmountField, SelectField, TextField } from "../forms/fields.js";
import { Form } from "../forms/form.js";
import { describeShortfalls } from "../language/errors.js";
import { joinSentences } from "../language/format.js";
import { t } from "../language/i18n.js";
import { Collapsible, html } from "../ui/components.js";
import { useActiveCharacters } from "./read.js";

/** @import { Schemas } from "../../croupier.js" */

/** @param {{ from: Schemas["Character"] }} props */
export function Transfer({ from }) {
  const { api, gm, money } = useTable();
  const { value: characters = [] } = useActiveCharacters();
  const others = characters.filter(({ id }) => id !== from.id).reverse();

  /** @param {Omit<Schemas["NewTransfer"], "from">} body */
  async function send(body) {
    if (!body.to) throw new FieldError("/to", t("screen.field.required"));
    await api.post("/v1/transfers", { body: { ...body, from: from.id } }).catch((error) => {
      // A player's credit does not count here, which the usual refusal would not explain.
      if (gm || !(error instanceof Problem) || error.code !== "insufficient_funds") throw error;
      throw new FieldError(
        "/amount",
        joinSentences([...describeShortfalls(error, money), t("screen.transfer.too_much")]),
      );
    });
  }
  /**
   * A player cannot take it back.
   * @param {Partial<Schemas["NewTransfer"]>} body
   */
  const ask = ({ to, amount = 0 }) =>
    !gm &&
    to &&
    t("screen.transfer.ask", { amount: money.format(amount), name: others.find(({ id }) => id === to)?.name });

  return (
    others.length > 0 &&
    html`
      <${Collapsible} title=${t("screen.transfer.title")}>
        <${Form} send=${send} ask=${ask} once>
          <div class="row">
            <${SelectField}
              name="/to"
              label=${t("screen.transfer.to")}
              options=${[["", t("screen.transfer.choose")], ...others.map(({ id, name }) => [id, name])]}
            />
            <${AmountField} name="/amount" label=${t("screen.character.amount")} positive required />
            <${TextField} name="/reason" label=${t("screen.character.reason")} />
          </div>
          <button>${t("screen.transfer.send")}</button>
        <//>
      <//>
    `
  );
}
