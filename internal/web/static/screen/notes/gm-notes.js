// The game master's own notes on a game or a character.
import { useState } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { reloadAll } from "../data/live.js";
import { tabRecord } from "../data/tab-records.js";
import { NotesField } from "../forms/fields.js";
import { Form } from "../forms/form.js";
import { Cooldown, GuardedButton } from "../forms/guards.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";
import { notesToSave, OtherNotes, patchLatest, sameNotes } from "./saving.js";

/** @typedef {{ typed?: string, begunFrom?: string }} NotesDraft It is empty while nothing is being typed. */

/** @param {{ route: Parameters<typeof patchLatest>[1], of: { id: string, gm_notes?: string } }} props */
export function GmNotes({ route, of: { id, gm_notes: shown = "" } }) {
  const { api } = useTable();
  const draft = tabRecord(`gm_notes ${id}`, /** @type {NotesDraft} */ ({}));
  const [{ saved }, setStatus] = useState({ saved: false });
  const [startsOpen] = useState(Boolean(shown || draft.typed));

  /** @param {string} typed */
  function onType(typed) {
    draft.begunFrom = sameNotes(typed, shown) ? shown : (draft.begunFrom ?? shown);
    draft.typed = typed;
    setStatus({ saved: false });
  }

  /** @param {{ gm_notes?: string }} form */
  async function save({ gm_notes: typed = "" }) {
    // A game's version is sent so that the answer's, which is unchanged, is not taken for one that this screen made.
    await patchLatest(api, route, id, (latest) => ({
      gm_notes: notesToSave({ typed, shown, latest: latest.gm_notes }),
      expected_version: latest.version,
    }));
    draft.begunFrom = typed;
    await reloadAll();
    if (sameNotes(draft.typed, typed)) Object.assign(draft, { typed: undefined, begunFrom: undefined });
    setStatus({ saved: true });
  }

  const text = draft.typed ?? shown;
  const unsaved = !sameNotes(text, shown);
  const overtaken = unsaved && !sameNotes(draft.begunFrom, shown);
  return html`
    <details open=${startsOpen}>
      <summary>${t("screen.field.gm_notes")}</summary>
      <${Form} send=${save}>
        <${NotesField} field="gm_notes" text=${text} onType=${onType} />
        ${overtaken && html`<${OtherNotes} text=${shown} />`}
        <div class="row">
          <${Cooldown} moment=${shown}>
            ${unsaved && html`<${GuardedButton} action="save">${t(overtaken ? "screen.notes.replace" : "screen.notes.save")}<//>`}
          <//>
          <p class="hint" role="status">${saved && !unsaved && t("screen.notes.saved")}</p>
        </div>
      <//>
    </details>
  `;
}
