// The host's page: every campaign on this computer, where the players are, and the way to stop the server.
import { useEffect, useMemo, useState } from "preact/hooks";
import { Croupier, Problem } from "../../croupier.js";
import { Backups } from "../auth/backups.js";
import { useAuth } from "../auth/context.js";
import { distinctName, identities } from "../auth/identities.js";
import { NewCampaignForm } from "../campaign/new.js";
import { never } from "../data/event-filters.js";
import { useLive, usePolled } from "../data/live.js";
import { ActionButton } from "../forms/form.js";
import { useChosenLanguage } from "../language/chosen.js";
import { formatDateTime } from "../language/format.js";
import { t } from "../language/i18n.js";
import { Card, Heading, html, Loading } from "../ui/components.js";
import { hostToken, readHost, signInAsHost, stopServer } from "./api.js";
import { DeletedCampaigns } from "./deleted.js";
import { WhereArePlayers } from "./where.js";

/** @import { Schemas } from "../../croupier.js" */

/**
 * Uses the code of the link that a start opens, and takes it out of the address bar and the history.
 * @param {{ code: string }} props
 */
export function HostSignIn({ code }) {
  const { value: done, error } = useLive(() => signInAsHost(code).then(() => true), [code], never);
  useEffect(() => {
    if (done) location.replace("#/host");
  }, [done]);
  return html`<${Loading} error=${error} />`;
}

export function HostPage() {
  const { ready, setTag } = useChosenLanguage();
  // This tab may stay open while the server is stopped and started again, which gives it a new id.
  const [stoppedId, setStoppedId] = useState("");
  const { value: host, error } = usePolled(readHost, [], () => true);
  const { value: campaigns, error: listError } = useLive(readCampaigns, [host?.id], never);
  const api = useMemo(() => new Croupier({ token: hostToken() }), [host?.id]);
  if (host && (error || host.id === stoppedId))
    return html`<${Heading} title=${t("screen.host.stopped")} /><p role="status">${t("screen.host.stopped_about")}</p>`;
  if (host === null)
    return html`
      <${Heading} title=${t("screen.host.signed_out")} />
      <p>${t("screen.host.signed_out_about")}</p>
      <p><a href="#/campaigns">${t("screen.campaigns.title")}</a></p>
    `;
  if (!ready || !host || !campaigns) return html`<${Loading} error=${error ?? listError} />`;

  const stop = () => stopServer().then(() => setStoppedId(host.id));
  const hasCampaigns = campaigns.length > 0;
  return html`
    <${Heading} title=${t("screen.host.title")} kicker=${t("screen.welcome.kicker")}>
      <${ActionButton} look="danger" ask=${t("screen.host.stop_ask")} send=${stop}>${t("screen.host.stop")}<//>
    <//>
    <div class="columns">
      ${
        hasCampaigns &&
        html`
          <div class="stack">
            <${CampaignList} campaigns=${campaigns} />
            ${host.access && html`<${WhereArePlayers} host=${host} access=${host.access} />`}
            <${Backups} api=${api} />
          </div>
        `
      }
      <div class="stack">
        <${Card} title=${t("screen.welcome.start")}><${NewCampaignForm} onLanguage=${setTag} /><//>
        <${DeletedCampaigns} serverId=${host.id} />
      </div>
    </div>
  `;
}

async function readCampaigns() {
  const token = hostToken();
  return token ? new Croupier({ token }).list("/v1/campaigns") : [];
}

/** @param {{ campaigns: Schemas["Campaign"][] }} props */
function CampaignList({ campaigns }) {
  const { signIn } = useAuth();
  return html`
    <${Card} title=${t("screen.campaigns.title")}>
      <ul class="rows">
        ${campaigns.map(
          ({ id, name, created_at }) => html`
            <li key=${id}>
              <span class="name">
                <bdi>${distinctName({ id, name }, campaigns)}</bdi>
                <small>${t("screen.host.created", { date: formatDateTime(created_at) })}</small>
              </span>
              <${ActionButton} look="primary" send=${async () => signIn(await gmTokenFor(id))}>
                ${t("screen.welcome.run")}
                <span class="unseen">: ${name}</span>
              <//>
            </li>
          `,
        )}
      </ul>
    <//>
  `;
}

/**
 * Prefers a token that this browser already has, so that a campaign's list of links does not grow at every start.
 * @param {string} id
 */
async function gmTokenFor(id) {
  const stored = identities().filter(({ campaign, role, refused }) => campaign?.id === id && role === "gm" && !refused);
  for (const { token } of stored) {
    try {
      await new Croupier({ token }).get("/v1/me");
      return token;
    } catch (error) {
      if (!(error instanceof Problem && error.status === 401)) throw error;
    }
  }
  const body = /** @type {const} */ ({ role: "gm" });
  const created = await new Croupier({ token: hostToken() }).post("/v1/campaigns/{id}/tokens", { id, body });
  return created.token;
}
