// Where the campaign's rounds are posted, and how that is going.
import { useEffect, useState } from "preact/hooks";
import { Choice, Text } from "../lib/fields.js";
import { Action, Form } from "../lib/form.js";
import { t } from "../lib/i18n.js";
import { usePolled } from "../lib/live.js";
import { useTable } from "../lib/table.js";
import { Card, Copyable, Fold, html } from "../lib/ui.js";
import { momentOf } from "../lib/words.js";

/** @import { Schemas } from "../../croupier.js" */

const formats = () => ({ "": t("screen.webhooks.by_address"), discord: "Discord", slack: "Slack", standard: "Standard Webhooks" });

export function Webhooks() {
  const { api } = useTable();
  const { value: hooks = [] } = usePolled(async () => (await api.get("/v1/webhooks")).items, [], (hooks) => Boolean(hooks?.length));
  const [made, setMade] = useState(/** @type {Schemas["CreatedWebhook"] | undefined} */ (undefined));
  /** @param {Schemas["NewWebhook"]} body */
  const add = async (body) => setMade(await api.post("/v1/webhooks", { body }));
  return html`<${Card} title=${t("screen.webhooks.title")}>
    <ul class="rows webhooks">${hooks.map((hook) => html`<${Webhook} key=${hook.id} hook=${hook} secret=${hook.id === made?.id ? made.secret : undefined} />`)}</ul>
    <${Fold} title=${t("screen.webhooks.add")}><${Form} send=${add} once>
      <${Text} name="/url" label=${t("screen.webhooks.address")} hint=${t("screen.webhooks.address_hint")} inputmode="url" required />
      <${Choice} name="/format" label=${t("screen.webhooks.format")} options=${formats()} />
      <button class="primary">${t("screen.webhooks.start")}</button>
    <//><//>
  <//>`;
}

/** @param {Schemas["DeliveryError"]} error */
const why = ({ reason, status }) => t(`screen.webhooks.reason.${reason}`, { status: String(status) });

/** @param {{ hook: Schemas["Webhook"], secret?: string }} props */
function Webhook({ hook: { id, domain, format, status, last_error, created_at }, secret }) {
  const { api } = useTable();
  const [tested, setTested] = useState("");
  useEffect(() => setTested(""), [last_error?.at]);
  async function test() {
    setTested("");
    const { error } = await api.post("/v1/webhooks/{id}/test", { id });
    setTested(error ? why(error) : t("screen.webhooks.arrived"));
  }
  const resume = (/** @type {boolean} */ skip) => () => api.post("/v1/webhooks/{id}/resume", { id, body: { skip } });
  const which = html`<span class="unseen"> ${domain}</span>`;
  return html`<li><div class="stack name">
    <span>${domain} <span class="badge">${t(`screen.webhooks.status.${status}`)}</span>
      <small>${formats()[format]} · ${t("screen.links.made", { date: momentOf(created_at) })}</small></span>
    ${last_error && html`<p class=${status === "active" ? "hint" : "error"}>${t("screen.webhooks.failed", { date: momentOf(last_error.at), why: why(last_error) })}</p>`}
    ${secret && html`<${Copyable} label=${t("screen.webhooks.secret")} text=${secret} />`}
    <div class="row">
      <${Action} look="small" send=${test}>${t("screen.webhooks.test")}${which}<//>
      ${status !== "active" && html`
        <${Action} look="small" send=${resume(false)}>${t("screen.webhooks.resume")}${which}<//>
        <${Action} look="small" send=${resume(true)}>${t("screen.webhooks.skip")}${which}<//>`}
      <${Action} look="small danger" ask=${t("screen.webhooks.remove_ask", { domain })} send=${() => api.delete("/v1/webhooks/{id}", { id })}>${t("screen.webhooks.remove")}${which}<//>
    </div>
    <p role="status">${tested}</p>
  </div></li>`;
}
