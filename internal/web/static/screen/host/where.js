// "Where are your players?": the local network, and a tunnel's address.
import { FieldError } from "../forms/body.js";
import { SelectField, TextField } from "../forms/fields.js";
import { ActionButton, Form } from "../forms/form.js";
import { isLoopback } from "../frame/address.js";
import { rich, t } from "../language/i18n.js";
import { Collapsible, CopyableText, html } from "../ui/components.js";
import { changeAccess } from "./api.js";
import { addressIn, useIsPublicAddressDown, whereItLeads } from "./public-address.js";

/** @import { Access, Host } from "./api.js" */

/**
 * It folds away while the address works, to leave room for the QR code.
 * @param {{ host: Host, access: Access }} props
 */
export function WhereArePlayers({ host, access }) {
  const down = useIsPublicAddressDown(host);
  const portTaken = isNetworkOn(access) && !access.network_url;
  const address = html`<b translate="no">${host.address}</b>`;
  return html`
    <details class="card where" open=${!host.address || down || portTaken}>
      <summary>
        <h2>${t("screen.where.title")}</h2>
        <span role="status">${host.address ? rich("screen.where.in_use", { address }) : t("screen.where.closed")}</span>
      </summary>
      ${down && html`<p class="notice" role="alert">${rich("screen.where.down", { address })}</p>`}
      <div class="whereabouts">
        <${InThisRoom} access=${access} portTaken=${portTaken} publicAddressDown=${down} />
        <${Elsewhere} serverId=${host.id} access=${access} />
      </div>
    </details>
  `;
}

/** @param {Access} access */
const isNetworkOn = ({ network_address, network_addresses }) => network_addresses.includes(network_address);

/** @param {{ access: Access, portTaken: boolean, publicAddressDown: boolean }} props */
function InThisRoom({ access, portTaken, publicAddressDown }) {
  const { network_address: chosen, network_url: url, network_addresses: addresses, port } = access;
  const on = isNetworkOn(access);
  const heading = html`<h3>${t("screen.where.room")}</h3>`;
  if (addresses.length === 0)
    return html`<section class="stack">${heading}<p>${t("screen.where.no_network")}</p></section>`;

  // A public address comes first in links, so one that is down would leave the QR code useless.
  const switchOn = () =>
    changeAccess({ network_address: addresses[0], public_url: publicAddressDown ? "" : undefined });
  const switchOff = () => changeAccess({ network_address: "" });
  return html`
    <section class="stack">
      ${heading}
      <p>${t("screen.where.room_about")}</p>
      ${url && html`<p>${rich("screen.where.room_on", { address: html`<b translate="no">${url}</b>` })}</p>`}
      ${chosen && !on && html`<p class="notice">${t("screen.where.other_network")}</p>`}
      ${portTaken && html`<p class="error" role="alert">${t("screen.where.port_taken", { port: String(port) })}</p>`}
      <${ActionButton} look=${on ? "small danger" : "primary"} send=${on ? switchOff : switchOn}>
        ${on ? t("screen.where.switch_off") : t("screen.where.switch_on")}
      <//>
      ${on && html`<p class="hint">${t("screen.where.room_trouble")}</p>`}
      ${
        on &&
        addresses.length > 1 &&
        html`
          <${Form} key=${chosen} send=${changeAccess}>
            <${SelectField}
              name="/network_address"
              label=${t("screen.where.other_address")}
              options=${addresses.map((address) => [address, address])}
              value=${chosen}
            />
            <button class="small">${t("screen.where.use_other")}</button>
          <//>
        `
      }
    </section>
  `;
}

/** @param {{ serverId: string, access: Access }} props */
function Elsewhere({ serverId, access: { port, public_url } }) {
  /** @param {{ public_url?: string }} form */
  async function checkAndUse({ public_url: pasted = "" }) {
    const address = addressIn(pasted);
    if (!address) throw new FieldError("/public_url", t("screen.where.not_an_address"));
    if (isLoopback(address)) throw new FieldError("/public_url", t("screen.where.loopback"));
    const place = await whereItLeads(address, serverId);
    if (place === "nowhere") throw new FieldError("/public_url", t("screen.where.nowhere", { address }));
    if (place === "other_server") throw new FieldError("/public_url", t("screen.where.other_server", { address }));
    await changeAccess({ public_url: address });
  }

  return html`
    <section class="stack">
      <h3>${t("screen.where.elsewhere")}</h3>
      <p>${t("screen.where.elsewhere_about")}</p>
      <${TunnelSteps}
        title=${t("screen.where.cloudflare")}
        about=${t("screen.where.cloudflare_about")}
        install=${rich("screen.where.cloudflare_install", {
          windows: html`<code>winget install Cloudflare.cloudflared</code>`,
          mac: html`<code>brew install cloudflared</code>`,
          link: externalLink("https://github.com/cloudflare/cloudflared/releases/latest", "cloudflared"),
        })}
        command=${`cloudflared tunnel --url http://127.0.0.1:${port}`}
        ending="trycloudflare.com"
      />
      <${TunnelSteps}
        title=${t("screen.where.tailscale")}
        about=${t("screen.where.tailscale_about")}
        install=${rich("screen.where.tailscale_install", { link: externalLink("https://tailscale.com/download", "Tailscale") })}
        command=${`tailscale funnel ${port}`}
        ending="ts.net"
      />
      <${Form} send=${checkAndUse} once>
        <${TextField} name="/public_url" label=${t("screen.where.address")} inputmode="url" spellcheck=${false} />
        <button class="primary">${t("screen.where.check")}</button>
      <//>
      ${
        public_url &&
        html`
          <${Collapsible} title=${t("screen.where.plugins")}>
            <${CopyableText} label="Foundry VTT" text=${`${public_url}/foundry/module.json`} />
            <${CopyableText} label="Owlbear Rodeo" text=${`${public_url}/owlbear/manifest.json`} />
          <//>
          <${ActionButton} look="small danger" send=${() => changeAccess({ public_url: "" })}>
            ${t("screen.where.forget")}
          <//>
          <p class="hint">${t("screen.where.forget_hint")}</p>
        `
      }
    </section>
  `;
}

/**
 * @param {string} url
 * @param {string} text
 */
const externalLink = (url, text) => html`<a href=${url} target="_blank">${text}</a>`;

/** @param {{ title: string, about: string, install: unknown[], command: string, ending: string }} props */
function TunnelSteps({ title, about, install, command, ending }) {
  return html`
    <${Collapsible} title=${title}>
      <p class="hint">${about}</p>
      <ol class="steps">
        <li>${install}</li>
        <li>${t("screen.where.run")}<${CopyableText} label=${t("screen.where.command")} text=${command} /></li>
        <li>${rich("screen.where.paste", { ending: html`<code>${ending}</code>` })}</li>
      </ol>
    <//>
  `;
}

/** Goes beside a link that nobody else can open yet. */
export function OnlyThisComputer() {
  return rich("screen.where.local_link", { question: html`<a href="#/invite">${t("screen.where.title")}</a>` });
}
