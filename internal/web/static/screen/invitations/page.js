// One QR code for the whole table, and those who have scanned it.
import { useTable } from "../campaign/context.js";
import { usePolled } from "../data/live.js";
import { ActionButton } from "../forms/form.js";
import { isLoopback, linkFor } from "../frame/address.js";
import { readHost } from "../host/api.js";
import { WhereArePlayers } from "../host/where.js";
import { formatDateTime } from "../language/format.js";
import { rich, t } from "../language/i18n.js";
import { Card, CopyButton, Heading, html, Loading } from "../ui/components.js";
import { ApprovalForm, OpenInvitation, RequestSummary, useInvitation } from "./join-requests.js";

/** @import { Schemas } from "../../croupier.js" */

export function InvitePage() {
  const { value: invitation, error } = useInvitation();
  // A laptop's address changes with its network, which makes no event.
  const { value: host } = usePolled(readHost, [], () => true);
  return html`
    <${Heading}
      title=${t("screen.invite.title")}
      kicker=${html`<a href="#/">${t("screen.campaign.title")}</a>`}
    />
    ${host?.access && html`<${WhereArePlayers} host=${host} access=${host.access} />`}
    ${invitation === undefined && html`<${Loading} error=${error} />`}
    ${invitation === null && html`<div class="card sheet"><${OpenInvitation} /></div>`}
    ${invitation && isLoopback(invitation.url) && !host?.access && html`<${LoopbackWarning} url=${invitation.url} />`}
    ${
      invitation &&
      html`
        <div class="columns">
          ${
            host?.access && isLoopback(invitation.url)
              ? html`<p class="notice">${t("screen.where.first")}</p>`
              : html`<${Code} invitation=${invitation} />`
          }
          <${Card} title=${t("screen.invite.asking")}>
            <p class="hint" role="status">
              ${invitation.requests.length ? t("screen.invite.compare") : t("screen.invite.nobody")}
            </p>
            <ul class="requests">
              ${invitation.requests.map(
                (request) => html`
                  <li key=${request.id} class="stack">
                    <h3><${RequestSummary} request=${request} /></h3>
                    <${ApprovalForm} request=${request} />
                  </li>
                `,
              )}
            </ul>
          <//>
        </div>
      `
    }
  `;
}

/** @param {{ invitation: Schemas["Invitation"] }} props */
function Code({ invitation: { code, url, expires_at } }) {
  const {
    api,
    campaign: { id },
  } = useTable();
  // Not qr_url: that is on the server's public address, and the page may load pictures only from its own.
  // The fragment makes the browser load the picture again when the address in it has changed.
  return html`
    <section class="card invitation">
      <img src="v1/invitations/${code}/qr.png#${encodeURIComponent(url)}" alt=${t("screen.invite.qr")} />
      <p>
        ${rich("screen.invite.type", { address: html`<b>${url.replace(/\/#.*/, "")}</b>` })}
      </p>
      <p class="short-code" translate="no">
        <span>${code.slice(0, 4)}</span>
        <span>${code.slice(4)}</span>
      </p>
      <p class="hint">${t("screen.invite.until", { time: formatDateTime(expires_at) })}</p>
      <div class="row">
        <${CopyButton} text=${url} label=${t("screen.invite.copy")} />
        <${ActionButton} look="small danger" send=${() => api.delete("/v1/campaigns/{id}/invitation", { id })}>
          ${t("screen.invite.end")}
        <//>
      </div>
    </section>
  `;
}

/** @param {{ url: string }} props */
function LoopbackWarning({ url }) {
  const { api } = useTable();
  const { hostname, port } = new URL(url);
  const code = (/** @type {string} */ text) => html`<code>${text}</code>`;
  return html`<div class="notice stack">
    <p><strong>${t("screen.invite.loopback", { host: hostname })}</strong> ${rich("screen.invite.loopback_fix", {
      flag: code(`--listen :${port || 8080}`),
      host: code(hostname),
      example: code("192.168.1.20"),
    })}</p>
    <${CopyButton} text=${linkFor(api.token)} label=${t("screen.links.copy_own")} />
  </div>`;
}
