// The game master's changes to a game under way.
import { useState } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { withExpectedVersion } from "../data/preconditions.js";
import { FieldError } from "../forms/body.js";
import { NotesField, SelectField, TextField } from "../forms/fields.js";
import { Form } from "../forms/form.js";
import { t } from "../language/i18n.js";
import { useFormNotes } from "../notes/form-notes.js";
import { Collapsible, html } from "../ui/components.js";
import { useKind, useTableKind } from "./kind.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Children } from "../ui/components.js" */
/** @import { TableGame } from "./kind.js" */

/**
 * @param {object} props
 * @param {Schemas["Game"]} props.game
 * @param {string} props.title
 * @param {object} [props.unset] What to send for the fields that are left empty.
 * @param {string[]} [props.required] Those of the children's fields that cannot be emptied.
 * @param {Children} [props.children]
 */
export function ChangeGame({ game, title, unset, required = [], children }) {
  const { collection } = useKind();
  const { api } = useTable();
  const notes = useFormNotes({ notes: game.notes });
  /** @param {object} body */
  async function save(body) {
    // These cannot be taken away, and leaving one out would keep it without a word.
    const emptied = ["name", ...required].find((field) => field in game && !(field in body));
    if (emptied) throw new FieldError(`/${emptied}`, t("screen.field.required"));
    await api.patch(`/v1/${collection}/{id}`, withExpectedVersion(game, { notes: "", ...unset, ...body }));
  }
  return html`
    <${Collapsible} title=${title}>
      <${Form} send=${save} watch=${notes.watch} once>
        <${TextField} name="/name" label=${t("screen.name")} value=${game.name} />
        ${children}
        <${NotesField} value=${game.notes} />
        ${notes.notices}
        <button>${t("screen.save")}</button>
      <//>
    <//>
  `;
}

/**
 * @param {object} props
 * @param {TableGame} props.game
 * @param {string[]} props.settlements The ways in which its money can be settled.
 * @param {(typed: any) => Children} [props.fields] The kind's own fields, given what has been typed so far.
 * @param {(form: any) => object} [props.toBody] Checks those fields, and returns the request's body.
 */
export function EndGame({ game, settlements, fields, toBody = (form) => form }) {
  const { collection } = useTableKind();
  const { api } = useTable();
  const [typed, setTyped] = useState({});
  /** @param {object} form */
  const close = (form) => api.post(`/v1/${collection}/{id}/close`, withExpectedVersion(game, toBody(form)));
  const options = settlements.map((settle) => [settle, t(`screen.settle.${settle}`)]);
  return html`<${Collapsible} title=${t("screen.manage.end")}>
    <${Form} send=${close} watch=${setTyped}>
      <${SelectField} name="/settle" label=${t("screen.manage.money")} options=${options} />
      ${fields?.(typed)}
      <button class="danger">${t("screen.manage.end_now")}</button>
    <//>
  <//>`;
}
