// Mints a token, and shows it as a link this once.
import { useState } from "preact/hooks";
import { Form } from "../lib/form.js";
import { useTable } from "../lib/table.js";
import { linkFor } from "../lib/token.js";
import { Copyable, html } from "../lib/ui.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Children } from "../lib/ui.js" */

/** @param {{ token: (body: any) => Schemas["NewToken"], children: Children }} props */
export function LinkMaker({ token, children }) {
  const { api, campaign } = useTable();
  const [made, setMade] = useState(/** @type {Schemas["CreatedToken"] | undefined} */ (undefined));
  /** @param {object} body */
  const mint = async (body) => setMade(await api.post("/v1/campaigns/{id}/tokens", { id: campaign.id, body: token(body) }));
  return html`
    <${Form} send=${mint} once>${children}<button>Make a link</button><//>
    ${made && html`<div class="notice stack">
      <${Copyable} label="Link for ${made.label ?? made.role}" text=${linkFor(made.token)} />
      <p class="hint">Send it now: it is shown only this once.</p>
      ${/^(localhost|127\..*|\[::1\])$/.test(location.hostname) && html`<p class="hint">
        It works only on this computer. For phones, start the server with <code>--listen :8080</code>, and put this computer's network address in the link.
      </p>`}
    </div>`}`;
}
