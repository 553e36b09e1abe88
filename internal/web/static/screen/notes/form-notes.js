// Notes that are part of a larger form, which sends them back whole. It must not undo unseen what another device wrote.
import { useRef, useState } from "preact/hooks";
import { notesToSave, OtherNotes, sameNotes } from "./saving.js";
import { html } from "../ui/components.js";

/** @typedef {{ notes?: string, gm_notes?: string }} Notes */

const FIELDS = /** @type {const} */ (["notes", "gm_notes"]);

/** @param {Notes} [shown] As the screen last read them. */
export function useFormNotes(shown = {}) {
  const [typed, watch] = useState(/** @type {Notes | undefined} */ (undefined));
  const begunFrom = useRef(/** @type {Notes} */ ({})).current;
  for (const field of FIELDS) {
    if (!typed || sameNotes(typed[field], shown[field])) begunFrom[field] = shown[field];
  }
  const overtaken = FIELDS.filter((field) => !sameNotes(begunFrom[field], shown[field]));
  return {
    /** Takes the form's body as it is typed. */
    watch,
    notices: overtaken.map((field) => html`<${OtherNotes} key=${field} text=${shown[field]} />`),
    /** @type {(form: Notes, latest?: Notes) => Notes} */
    toSave: (form, latest = {}) =>
      Object.fromEntries(
        FIELDS.map((field) => [field, notesToSave({ typed: form[field], shown: shown[field], latest: latest[field] })]),
      ),
  };
}
