// The way in: join a campaign, start one, or come back to one.
import { useState } from "preact/hooks";
import { Croupier, Problem } from "../../croupier.js";
import { NewCampaignForm } from "../campaign/new.js";
import { TextField } from "../forms/fields.js";
import { ActionButton, Form } from "../forms/form.js";
import { codeIn, TOKEN, tokenIn } from "../frame/address.js";
import { EMBEDDED } from "../frame/embed.js";
import { hostToken } from "../host/api.js";
import { useChosenLanguage } from "../language/chosen.js";
import { rich, t } from "../language/i18n.js";
import { Card, Heading, html, Loading } from "../ui/components.js";
import { Backups } from "./backups.js";
import { useAuth } from "./context.js";
import { distinctName, identities } from "./identities.js";
import { IdentityList } from "./identity-list.js";
import { CodeForm } from "./join.js";

/** @import { Schemas } from "../../croupier.js" */

/**
 * @typedef {object} Notice Why someone was signed out.
 * @property {string} key A message's key.
 * @property {import("./identities.js").KnownCampaign} [campaign] Where they were. The page keeps its language.
 */

/** @param {{ notice?: Notice }} props */
export function WelcomePage({ notice }) {
  const { ready, setTag } = useChosenLanguage(notice?.campaign?.locale);
  if (!ready) return html`<${Loading} />`;
  const heading = html`
    <${Heading} title=${t("screen.welcome.title")} kicker=${t("screen.welcome.kicker")}>
      ${hostToken() && html`<a class="button" href="#/host">${t("screen.host.title")}</a>`}
    <//>
    ${notice && html`<p class="notice" role="alert">${t(notice.key, { campaign: notice.campaign?.name })}</p>`}`;
  if (EMBEDDED) return html`${heading}<${CodeForm} /><${SignInForm} />`;
  return html`${heading}
    <div class="columns">
      <div class="stack">
        ${identities().length > 0 && html`<${Card} title=${t("screen.campaigns.title")}><${IdentityList} /><//>`}
        <${CodeForm} />
        <${Card} title=${t("screen.welcome.start")}><${NewCampaignForm} onLanguage=${setTag} /><//>
      </div>
      <${SignInForm} />
    </div>
    <p class="hint">${rich("screen.welcome.building", { api: html`<a href="docs">${t("screen.welcome.api")}</a>` })}</p>`;
}

function SignInForm() {
  const { signIn } = useAuth();
  const [admin, setAdmin] = useState(
    /** @type {{ api: Croupier, campaigns: Schemas["Campaign"][] } | undefined} */ (undefined),
  );

  /** @param {{ token?: string }} form */
  async function open({ token = "" }) {
    if (token.includes("#join=")) return location.assign(`#join=${codeIn(token)}`);
    const api = new Croupier({ token: tokenIn(token) ?? token });
    if (!TOKEN.test(api.token)) throw new Error(t("screen.welcome.not_a_link"));
    const { role } = await api.get("/v1/me").catch((error) => {
      throw error instanceof Problem && error.status === 401 ? new Error(t("screen.welcome.bad_link")) : error;
    });
    if (role === "admin") setAdmin({ api, campaigns: await api.list("/v1/campaigns") });
    else signIn(api.token);
  }

  /**
   * @param {Croupier} api
   * @param {string} id
   */
  async function becomeGM(api, id) {
    const { token } = await api.post("/v1/campaigns/{id}/tokens", { id, body: { role: "gm" } });
    signIn(token);
  }

  return html`
    <div class="stack">
      <${Card} title=${t("screen.welcome.return")}>
        <${Form} send=${open}>
          <${TextField}
            name="/token"
            label=${t("screen.welcome.token")}
            type="password"
            required
            hint=${t("screen.welcome.lost")}
          />
          <button>${t("screen.welcome.open")}</button>
        <//>
        ${admin?.campaigns.length === 0 && html`<p class="hint">${t("screen.welcome.none")}</p>`}
        <ul class="rows">
          ${admin?.campaigns.map(
            ({ id, name }) => html`
              <li key=${id}>
                <span class="name">${distinctName({ id, name }, admin.campaigns)}</span>
                <${ActionButton} look="small" send=${() => becomeGM(admin.api, id)}>
                  ${t("screen.welcome.run")}
                  <span class="unseen">: ${name}</span>
                <//>
              </li>
            `,
          )}
        </ul>
      <//>
      ${admin && html`<${Backups} api=${admin.api} />`}
    </div>
  `;
}
