// Handing money from one character's purse to another's.
import { Problem } from "../../croupier.js";
import { Mistyped } from "../lib/body.js";
import { Amount, Choice, Text } from "../lib/fields.js";
import { Form } from "../lib/form.js";
import { t } from "../lib/i18n.js";
import { useTable } from "../lib/table.js";
import { Fold, html } from "../lib/ui.js";
import { useCast } from "./purse.js";

/** @import { Schemas } from "../../croupier.js" */

/** @param {{ from: Schemas["Character"] }} props */
export function Transfer({ from }) {
  const { api, gm, money } = useTable();
  const { value: cast = [] } = useCast();
  const others = cast.filter(({ id }) => id !== from.id).reverse();

  /** @param {Omit<Schemas["NewTransfer"], "from">} body */
  async function send(body) {
    if (!body.to) throw new Mistyped("/to", t("screen.field.required"));
    await api.post("/v1/transfers", { body: { ...body, from: from.id } }).catch((error) => {
      throw error instanceof Problem && error.code === "insufficient_funds"
        ? new Mistyped("/amount", t("screen.transfer.too_much"))
        : error;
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
    html`<${Fold} title=${t("screen.transfer.title")}><${Form} send=${send} ask=${ask} once>
    <div class="row">
      <${Choice} name="/to" label=${t("screen.transfer.to")} options=${[["", t("screen.transfer.choose")], ...others.map(({ id, name }) => [id, name])]} />
      <${Amount} name="/amount" label=${t("screen.character.amount")} positive required />
      <${Text} name="/reason" label=${t("screen.character.reason")} />
    </div>
    <button>${t("screen.transfer.send")}</button>
  <//><//>`
  );
}
