// The list of this browser's campaigns, each with who one is there.
import { Croupier, Problem } from "../../croupier.js";
import { never } from "../lib/concerns.js";
import { useDoor } from "../lib/door.js";
import { t } from "../lib/i18n.js";
import { describe, forget, identities, markRefused } from "../lib/identities.js";
import { refresh, useLive } from "../lib/live.js";
import { html } from "../lib/ui.js";

/** @import { Identity } from "../lib/identities.js" */

export function Identities() {
  const { token: current, enter } = useDoor();
  useLive(
    () =>
      Promise.all(
        identities()
          .filter(({ campaign, refused }) => !campaign && !refused)
          .map(lookUp),
      ),
    [],
    never,
  );

  /** @param {Identity} identity */
  function row({ token, campaign, role, label, refused }) {
    const name = campaign?.name ?? t("screen.campaign.title");
    const who = [role && t(`screen.role.${role}`), label, refused && t("screen.campaigns.refused")]
      .filter(Boolean)
      .join(" · ");
    return html`<li key=${token}>
      <button type="button" class="name" aria-current=${token === current} onClick=${() => enter(token)}><bdi>${name}</bdi><small>${who}</small></button>
      ${token === current && html`<span class="badge pc">${t("screen.campaigns.here")}</span>`}
      ${
        refused &&
        html`<button type="button" class="small danger" onClick=${() => (forget(token), refresh())}>
        ${t("screen.campaigns.forget")}<span class="unseen"> ${name}</span>
      </button>`
      }
    </li>`;
  }
  return html`<ul class="rows identities">${identities().map(row)}</ul>`;
}

/**
 * Learns whose a token is that was kept without a name.
 * @param {Identity} identity
 */
async function lookUp({ token }) {
  try {
    describe(token, await new Croupier({ token }).get("/v1/me"));
  } catch (error) {
    if (error instanceof Problem && error.status === 401) markRefused(token);
  }
}
