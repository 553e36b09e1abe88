// Mints a token, and shows it as a link this once.
import { useState } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { Form } from "../forms/form.js";
import { isLoopback, linkFor } from "../frame/address.js";
import { useHost } from "../host/api.js";
import { OnlyThisComputer } from "../host/where.js";
import { rich, t } from "../language/i18n.js";
import { CopyableText, html } from "../ui/components.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Children } from "../ui/components.js" */

/** @param {{ token: (body: any) => Schemas["NewToken"], children: Children }} props */
export function LinkMaker({ token, children }) {
  const { api, campaign } = useTable();
  const host = useHost();
  const [made, setMade] = useState(/** @type {Schemas["CreatedToken"] | undefined} */ (undefined));
  /** @param {object} body */
  const mint = async (body) =>
    setMade(await api.post("/v1/campaigns/{id}/tokens", { id: campaign.id, body: token(body) }));
  return html`
    <${Form} send=${mint} once>
      ${children}
      <button>${t("screen.links.make")}</button>
    <//>
    ${
      made &&
      html`
        <div class="notice stack">
          <${CopyableText}
            label=${t("screen.links.link_for", { name: made.label ?? t(`screen.role.${made.role}`) })}
            text=${linkFor(made.token, host?.address)}
          />
          <p class="hint">${t("screen.links.once")}</p>
          ${
            isLoopback(host?.address || location.href) &&
            html`
              <p class="hint">
                ${host?.access ? html`<${OnlyThisComputer} />` : rich("screen.links.local", { flag: html`<code>--listen :8080</code>` })}
              </p>
            `
          }
        </div>
      `
    }
  `;
}
