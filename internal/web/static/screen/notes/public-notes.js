// The notes that everyone reads.
import { useTable } from "../campaign/context.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";

/**
 * The game master is reminded that they are no secret.
 * @param {{ text?: string }} props
 */
export function PublicNotes({ text }) {
  const { gm } = useTable();
  if (!text) return null;
  return html`
    <div class="notice">
      ${gm && html`<p><small>${t("screen.field.notes")}</small></p>`}
      <p class="as-typed" dir="auto">${text}</p>
    </div>
  `;
}
