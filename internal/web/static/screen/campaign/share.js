// The public links of a campaign or a game, and the way to make and revoke them.
import { ActionButton } from "../forms/form.js";
import { isLoopback } from "../frame/address.js";
import { useHost } from "../host/api.js";
import { OnlyThisComputer } from "../host/where.js";
import { rich, t } from "../language/i18n.js";
import { Card, Collapsible, CopyableText, html } from "../ui/components.js";
import { useTable } from "./context.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { CollectionWith } from "../games/kind.js" */

/**
 * @param {object} props
 * @param {CollectionWith<"share">} props.collection
 * @param {string} props.id
 * @param {Schemas["Share"] & Partial<Schemas["CampaignShare"]>} [props.share]
 * @param {{ title: string, hint: string, start: string }} props.labels
 */
export function Share({ collection, id, share, labels: { title, hint, start } }) {
  const { api, gm } = useTable();
  const host = useHost();
  const path = /** @type {const} */ (`/v1/${collection}/{id}/share`);
  if (!share) {
    return (
      gm &&
      html`
        <${Card} title=${title}>
          <p class="hint">${hint}</p>
          <${ActionButton} send=${() => api.post(path, { id })}>${start}<//>
        <//>
      `
    );
  }
  const more = html`
    <${CopyableText} label=${t("screen.share.picture")} text=${share.png_url} />
    <${CopyableText} label=${t("screen.share.embed")} text=${share.embed_html} />
    ${
      share.feed_url &&
      html`
        <${CopyableText} label=${t("screen.share.feed")} text=${share.feed_url} />
        <${CopyableText} label=${t("screen.share.newest")} text=${share.bracket_url} />`
    }`;
  return html`
    <${Card}
      title=${title}
      aside=${html`<a class="button small" href=${share.url} target="_blank">${t("screen.share.open")}</a>`}
    >
      <${CopyableText} label=${t("screen.share.page")} text=${share.url} />
      ${
        gm &&
        html`
          ${
            isLoopback(share.url) &&
            html`
              <p class="notice">
                ${host?.access ? html`<${OnlyThisComputer} />` : rich("screen.share.local", { flag: html`<code>--public-url</code>` })}
              </p>
            `
          }
          ${share.feed_url ? html`<${Collapsible} title=${t("screen.share.more")}>${more}<//>` : more}
          <${ActionButton} look="small danger" ask=${t("screen.share.stop_ask")} send=${() => api.delete(path, { id })}>
            ${t("screen.share.stop")}
          <//>
        `
      }
      <p><a href=${share.html_url} download>${t("screen.share.file")}</a></p>
    <//>
  `;
}
