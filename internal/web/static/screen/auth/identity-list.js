// The list of this browser's campaigns, each with who one is there.
import { Croupier, Problem } from "../../croupier.js";
import { never } from "../data/event-filters.js";
import { reloadAll, useLive } from "../data/live.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";
import { useAuth } from "./context.js";
import { distinctName, forgetIdentity, identities, markRefused, saveIdentityDetails } from "./identities.js";

/** @import { Identity } from "./identities.js" */

export function IdentityList() {
  const { token: current, signIn } = useAuth();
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
    const name = campaign ? distinctName(campaign) : t("screen.campaign.title");
    const who = [role && t(`screen.role.${role}`), label, refused && t("screen.campaigns.refused")]
      .filter(Boolean)
      .join(" · ");
    return html`
      <li key=${token}>
        <button type="button" class="name" aria-current=${token === current} onClick=${() => signIn(token)}>
          <bdi>${name}</bdi>
          <small>${who}</small>
        </button>
        ${token === current && html`<span class="badge pc">${t("screen.campaigns.here")}</span>`}
        ${
          refused &&
          html`
            <button type="button" class="small danger" onClick=${() => (forgetIdentity(token), reloadAll())}>
              ${t("screen.campaigns.forget")}
              <span class="unseen"> ${name}</span>
            </button>
          `
        }
      </li>
    `;
  }
  return html`<ul class="rows identities">${identities().map(row)}</ul>`;
}

/**
 * Asks the server about a token that was stored without its campaign's name.
 * @param {Identity} identity
 */
async function lookUp({ token }) {
  try {
    saveIdentityDetails(token, await new Croupier({ token }).get("/v1/me"));
  } catch (error) {
    if (error instanceof Problem && error.status === 401) markRefused(token);
  }
}
