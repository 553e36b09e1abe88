// The public links of a campaign or a tournament, and the way to make and revoke them.
import { Action } from "../lib/form.js";
import { rich, t } from "../lib/i18n.js";
import { useTable } from "../lib/table.js";
import { isLoopback } from "../lib/token.js";
import { Card, Copyable, Fold, html } from "../lib/ui.js";

/** @import { Schemas } from "../../croupier.js" */

/** @param {{ kinds: "campaigns" | "tournaments", id: string, share?: Schemas["Share"] & Partial<Schemas["CampaignShare"]> }} props */
export function Share({ kinds, id, share }) {
  const { api, gm } = useTable();
  const path = /** @type {const} */ (`/v1/${kinds}/{id}/share`);
  const [title, hint, start] =
    kinds === "campaigns"
      ? [t("screen.share.campaign"), t("screen.share.campaign_hint"), t("screen.share.campaign_start")]
      : [t("screen.share.title"), t("screen.share.hint"), t("screen.share.start")];
  if (!share) {
    return (
      gm &&
      html`<${Card} title=${title}><p class="hint">${hint}</p><${Action} send=${() => api.post(path, { id })}>${start}<//><//>`
    );
  }
  const more = html`
    <${Copyable} label=${t("screen.share.picture")} text=${share.png_url} />
    <${Copyable} label=${t("screen.share.embed")} text=${share.embed_html} />
    ${
      share.feed_url &&
      html`
      <${Copyable} label=${t("screen.share.feed")} text=${share.feed_url} />
      <${Copyable} label=${t("screen.share.newest")} text=${share.bracket_url} />`
    }`;
  return html`<${Card} title=${title} aside=${html`<a class="button small" href=${share.url} target="_blank">${t("screen.share.open")}</a>`}>
    <${Copyable} label=${t("screen.share.page")} text=${share.url} />
    ${
      gm &&
      html`
      ${isLoopback(share.url) && html`<p class="notice">${rich("screen.share.local", { flag: html`<code>--public-url</code>` })}</p>`}
      ${share.feed_url ? html`<${Fold} title=${t("screen.share.more")}>${more}<//>` : more}
      <${Action} look="small danger" ask=${t("screen.share.stop_ask")} send=${() => api.delete(path, { id })}>${t("screen.share.stop")}<//>`
    }
  <//>`;
}
