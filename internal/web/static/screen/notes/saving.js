// Saving notes that another device may have changed. Such a change makes no event, so the screen may not know of it.
import { Problem } from "../../croupier.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";

/** @import { Croupier, Route } from "../../croupier.js" */

/** A game that is being played can change between the read and the write, for reasons that leave its notes alone. */
const MOST_TRIES = 3;

/**
 * Reads something, and sends the change that follows from it, unless it has changed again meanwhile.
 * @param {Croupier} api
 * @param {Route<"get"> & Route<"patch">} route
 * @param {string} id
 * @param {(latest: any) => any} changeFor
 */
export async function patchLatest(api, route, id, changeFor) {
  for (let tries = 1; ; tries++) {
    const latest = await api.get(route, { id });
    try {
      return await api.patch(route, { id, body: changeFor(latest), ifMatch: latest.etag });
    } catch (error) {
      const overtaken = error instanceof Problem && error.code === "precondition_failed";
      if (!overtaken || tries === MOST_TRIES) throw error;
    }
  }
}

/** A form trims what is typed, and a browser changes its line breaks. */
const tidy = (text = "") => text.replaceAll("\r\n", "\n").trim();

/** @type {(a?: string, b?: string) => boolean} */
export const sameNotes = (a, b) => tidy(a) === tidy(b);

/**
 * Returns the text to save. It throws if that would replace notes that have not been on this screen.
 * @param {{ typed?: string, shown?: string, latest?: string }} notes
 */
export function notesToSave({ typed = "", shown, latest = "" }) {
  if (sameNotes(typed, shown)) return latest;
  if (sameNotes(latest, shown) || sameNotes(latest, typed)) return typed;
  throw new Error(t("screen.notes.not_saved"));
}

/**
 * What another device has saved while this one was typing.
 * @param {{ text?: string }} props
 */
export function OtherNotes({ text }) {
  return html`
    <div class="stack notice" role="status">
      <p>${t(text ? "screen.notes.changed" : "screen.notes.emptied")}</p>
      ${text && html`<p class="as-typed quoted" dir="auto">${text}</p>`}
    </div>
  `;
}
