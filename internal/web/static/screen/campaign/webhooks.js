// Where the campaign's rounds are posted, and how that is going.
import { useEffect, useState } from "preact/hooks";
import { never } from "../data/event-filters.js";
import { useLive, usePolled } from "../data/live.js";
import { SelectField, TextField } from "../forms/fields.js";
import { ActionButton, Form } from "../forms/form.js";
import { formatDateTime } from "../language/format.js";
import { t } from "../language/i18n.js";
import { Card, Collapsible, CopyableText, html } from "../ui/components.js";
import { useTable } from "./context.js";

/** @import { Schemas } from "../../croupier.js" */

const formats = () => ({
  "": t("screen.webhooks.by_address"),
  discord: "Discord",
  slack: "Slack",
  standard: "Standard Webhooks",
});

export function Webhooks() {
  const { api } = useTable();
  const { value: hooks = [] } = usePolled(
    async () => (await api.get("/v1/webhooks")).items,
    [],
    (hooks) => Boolean(hooks?.length),
  );
  const [made, setMade] = useState(/** @type {Schemas["CreatedWebhook"] | undefined} */ (undefined));
  /** @param {Schemas["NewWebhook"]} body */
  const add = async (body) => setMade(await api.post("/v1/webhooks", { body }));
  return html`
    <${Card} title=${t("screen.webhooks.title")}>
      <ul class="rows webhooks">
        ${hooks.map(
          (hook) => html`
            <${Webhook} key=${hook.id} hook=${hook} secret=${hook.id === made?.id ? made.secret : undefined} />
          `,
        )}
      </ul>
      <${Collapsible} title=${t("screen.webhooks.add")}>
        <${Form} send=${add} once>
          <${TextField}
            name="/url"
            label=${t("screen.webhooks.address")}
            hint=${t("screen.webhooks.address_hint")}
            inputmode="url"
            required
          />
          <${SelectField} name="/format" label=${t("screen.webhooks.format")} options=${formats()} />
          <button class="primary">${t("screen.webhooks.start")}</button>
        <//>
      <//>
    <//>
  `;
}

/** @param {Schemas["DeliveryError"]} error */
const describeFailure = ({ reason, status }) => t(`screen.webhooks.reason.${reason}`, { status: String(status) });

/**
 * Keeps "?thread_id=" on one line, where a browser would break it after the question mark.
 * @param {string} text
 */
const unbroken = (text) => text.split(/(\?thread_id=)/).map((part, i) => (i % 2 ? html`<code>${part}</code>` : part));

/** @param {{ hook: Schemas["Webhook"], secret?: string }} props */
function Webhook({ hook, secret }) {
  const { id, domain, format, status, last_error, last_skipped, created_at } = hook;
  const { api } = useTable();
  const [tested, setTested] = useState(/** @type {Schemas["WebhookTest"] | undefined} */ (undefined));
  // A new error outdates a test. A webhook that recovers outdates only a test that failed.
  useEffect(() => setTested((last) => (!last_error && last?.delivered ? last : undefined)), [last_error?.at]);
  async function test() {
    setTested(undefined);
    setTested(await api.post("/v1/webhooks/{id}/test", { id }));
  }
  const resume = (/** @type {boolean} */ skip) => () => api.post("/v1/webhooks/{id}/resume", { id, body: { skip } });
  const remove = () => api.delete("/v1/webhooks/{id}", { id });
  const which = html`<span class="unseen"> ${domain}</span>`;
  return html`
    <li>
      <div class="stack name">
        <span>
          ${domain}${" "}
          <span class="badge">${t(`screen.webhooks.status.${status}`)}</span>
          <small>${formats()[format]} · ${t("screen.links.made", { date: formatDateTime(created_at) })}</small>
        </span>
        ${
          last_error &&
          html`
            <p class="error">
              ${unbroken(
                t("screen.webhooks.failed", { date: formatDateTime(last_error.at), why: describeFailure(last_error) }),
              )}
            </p>
            <p class="hint">${whatHappensNext(hook)}</p>
          `
        }
        ${last_skipped && html`<${Skipped} key=${last_skipped.seq} skipped=${last_skipped} />`}
        ${secret && html`<${CopyableText} label=${t("screen.webhooks.secret")} text=${secret} />`}
        <div class="row">
          <${ActionButton} look="small" send=${test}>${t("screen.webhooks.test")}${which}<//>
          ${
            status !== "active" &&
            html`
              <${ActionButton} look="small" send=${resume(false)}>${t("screen.webhooks.resume")}${which}<//>
              <${ActionButton} look="small" send=${resume(true)}>${t("screen.webhooks.skip")}${which}<//>
            `
          }
          ${
            status === "active" &&
            last_skipped &&
            html`<${ActionButton} look="small" send=${resume(false)}>${t("screen.webhooks.dismiss")}${which}<//>`
          }
          <${ActionButton} look="small danger" ask=${t("screen.webhooks.remove_ask", { domain })} send=${remove}>
            ${t("screen.webhooks.remove")}${which}
          <//>
        </div>
        <p role="status">${tested && testResult(tested, status)}</p>
      </div>
    </li>
  `;
}

/** @param {Schemas["Webhook"]} hook One that has an error. */
function whatHappensNext({ status, retry_at }) {
  if (status === "disabled") return t("screen.webhooks.held");
  return retry_at ? t("screen.webhooks.retry_at", { date: formatDateTime(retry_at) }) : t("screen.webhooks.retry_now");
}

/**
 * A test that arrives must not suggest that the posts do, while they are held up.
 * @param {Schemas["WebhookTest"]} tested
 * @param {Schemas["Webhook"]["status"]} status
 */
function testResult({ error }, status) {
  if (error) return t("screen.webhooks.not_arrived", { why: describeFailure(error) });
  return status === "active" ? t("screen.webhooks.arrived") : t("screen.webhooks.arrived_alone");
}

/**
 * Says why a post was skipped, and what it would have told, so that the game master can pass that on.
 * @param {{ skipped: Schemas["SkippedPost"] }} props
 */
function Skipped({ skipped: { seq, error } }) {
  const { api } = useTable();
  const { value: event } = useLive(async () => (await api.list("/v1/events", { after: seq - 1 }, 1))[0], [seq], never);
  return html`
    <p class="error">
      ${t("screen.webhooks.skipped", { date: formatDateTime(error.at), why: describeFailure(error) })}
    </p>
    ${event && html`<p class="hint">${t("screen.webhooks.untold", { summary: event.summary })}</p>`}
  `;
}
