// Putting away a game that has ended, and bringing it back.
import { useTable } from "../campaign/context.js";
import { withExpectedVersion } from "../data/preconditions.js";
import { Form } from "../forms/form.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";
import { useKind } from "./kind.js";

/** @import { Schemas } from "../../croupier.js" */

/** @param {{ game: Schemas["Game"] }} props */
export function PutAway({ game }) {
  const { collection } = useKind();
  const { api } = useTable();
  const send = () => api.patch(`/v1/${collection}/{id}`, withExpectedVersion(game, { archived: !game.archived }));
  return html`
    <${Form} send=${send} layout="action">
      <button class="small">${t(game.archived ? "screen.archive.bring_back" : "screen.archive.put_away")}</button>
      <p class="hint beside">${t(game.archived ? "screen.archive.is_away" : "screen.archive.hint")}</p>
    <//>
  `;
}
