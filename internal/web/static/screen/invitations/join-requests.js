// The game master's side of an invitation: opening it, who is asking to join, and the answer.
import { useTable } from "../campaign/context.js";
import { useAllCharacters } from "../characters/read.js";
import { orNull, usePolled } from "../data/live.js";
import { Checkbox } from "../forms/fields.js";
import { ActionButton, Form } from "../forms/form.js";
import { t } from "../language/i18n.js";
import { html, Loading } from "../ui/components.js";
import { PlayerAccessFields } from "./player-access.js";
import { earlierToken, shortTokenId, useTokens } from "./tokens.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Table } from "../campaign/context.js" */

/**
 * Reads the open invitation, or null.
 * @param {Table} table
 */
const invitationOf = ({ api, campaign: { id } }) => orNull(api.get("/v1/campaigns/{id}/invitation", { id }));

/** Shows the invitation, and first opens one if there is none. */
export function OpenInvitation() {
  const table = useTable();
  async function show() {
    if (!(await invitationOf(table)))
      await table.api.post("/v1/campaigns/{id}/invitation", { id: table.campaign.id, body: {} });
    location.hash = "#/invite";
  }
  return html`<p>${t("screen.invite.about")}</p><${ActionButton} look="primary" send=${show}>${t("screen.invite.open")}<//>`;
}

/** Keeps the open invitation up to date. Requests make no events, so it polls. */
export function useInvitation() {
  const table = useTable();
  return usePolled(
    () => invitationOf(table),
    [],
    (value) => value !== null,
  );
}

/** The waiting requests, at the foot of any view. They are answered in place, so a half-typed round is not left. */
export function JoinRequests() {
  const requests = useInvitation().value?.requests ?? [];
  return html`<aside class="knocks" aria-label=${t("screen.invite.asking")} aria-live="polite">
    ${requests.map(
      (request) => html`<details key=${request.id}>
        <summary><${RequestSummary} request=${request} /></summary>
        <${ApprovalForm} request=${request} />
      </details>`,
    )}
  </aside>`;
}

/** @param {{ request: Schemas["JoinRequest"] }} props */
export function RequestSummary({ request: { name, check } }) {
  return html`${t("screen.invite.asks", { name })} <b class="check-digits">${check}</b>`;
}

/** @param {{ request: Schemas["JoinRequest"] }} props */
export function ApprovalForm({ request: { id: request_id, name, external_ids } }) {
  const {
    api,
    campaign: { id },
  } = useTable();
  const { value: characters, error } = useAllCharacters();
  const { value: tokens, error: tokensError } = useTokens();
  if (!characters || !tokens) return html`<${Loading} error=${error ?? tokensError} />`;
  const earlier = earlierToken(tokens, name);

  /** @param {Schemas["Approval"] & { decline?: string }} form */
  const answer = ({ decline, ...body }) =>
    decline
      ? api.post("/v1/campaigns/{id}/invitation/requests/{request_id}/decline", { id, request_id })
      : api.post("/v1/campaigns/{id}/invitation/requests/{request_id}/approve", { id, request_id, body });

  return html`
    <${Form} key=${earlier?.id} send=${answer}>
      ${earlier && html`<p class="hint">${t("screen.invite.returning")}</p>`}
      <${PlayerAccessFields}
        label=${t("screen.invite.plays", { name })}
        characters=${characters}
        claimed=${external_ids}
        like=${earlier}
      />
      ${
        earlier &&
        html`
          <${Checkbox}
            name="/replaces"
            value=${earlier.id}
            label=${t("screen.invite.replace", { mark: shortTokenId(earlier.id) })}
            hint=${t("screen.invite.replace_hint")}
            on
          />
        `
      }
      <div class="row">
        <button class="primary">
          ${t("screen.invite.approve")}
          <span class="unseen"> ${name}</span>
        </button>
        <button class="danger" name="/decline" value="yes">
          ${t("screen.invite.decline")}
          <span class="unseen"> ${name}</span>
        </button>
      </div>
    <//>
  `;
}
