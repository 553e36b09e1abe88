// The way in: start a campaign, or come back to one.
import { useState } from "preact/hooks";
import { Croupier, Problem } from "../../croupier.js";
import { Mistyped } from "../lib/body.js";
import { Choice, Text } from "../lib/fields.js";
import { Action, Form } from "../lib/form.js";
import { BROWSER_TAG, loadLanguage, rich, speak, t } from "../lib/i18n.js";
import { useLive } from "../lib/live.js";
import { linkFor, tokenIn } from "../lib/token.js";
import { Card, Heading, html, Pending } from "../lib/ui.js";
import { rulesets } from "../lib/words.js";
import { LanguageAndMoney, withCurrency } from "../parts/currency.js";

/** @import { Schemas } from "../../croupier.js" */

/** @param {string} token */
const enter = (token) => location.replace(new URL(linkFor(token)).hash);

/** @param {{ notice: string }} props `notice` is a message's key. */
export function Welcome({ notice }) {
  const [tag, setTag] = useState(BROWSER_TAG);
  const { value: words } = useLive(() => loadLanguage(tag), [tag]);
  if (!words) return html`<${Pending} />`;
  speak(words);
  return html`
    <${Heading} title=${t("screen.welcome.title")} kicker=${t("screen.welcome.kicker")} />
    ${notice && html`<p class="notice" role="alert">${t(notice)}</p>`}
    <div class="columns"><${Start} onLanguage=${setTag} /><${Return} /></div>
    <p class="hint">${rich("screen.welcome.building", { api: html`<a href="docs">${t("screen.welcome.api")}</a>` })}</p>`;
}

/** @param {{ onLanguage: (tag: string) => void }} props */
function Start({ onLanguage }) {
  /** @param {Schemas["NewCampaign"] & { locale: string, token?: string }} form */
  async function start({ token, ...form }) {
    const body = await withCurrency(form);
    try {
      enter((await new Croupier({ token }).post("/v1/campaigns", { body })).gm_token);
    } catch (error) {
      // A server with open sign-up needs no token, so the field cannot be required.
      if (!(error instanceof Problem) || (error.status !== 401 && error.status !== 403)) throw error;
      throw new Mistyped("/token", t("screen.welcome.needs_admin"));
    }
  }
  return html`<${Card} title=${t("screen.welcome.start")}><${Form} send=${start}>
    <${Text} name="/name" label=${t("screen.campaign.name")} required />
    <${LanguageAndMoney} onLanguage=${onLanguage} />
    <${Choice} name="/ruleset" label=${t("screen.campaign.ruleset")} options=${rulesets()} />
    <${Text} name="/token" label=${t("screen.welcome.admin")} type="password" hint=${rich("screen.welcome.admin_hint", { command: html`<code>croupier admin-token</code>` })} />
    <button class="primary">${t("screen.welcome.go")}</button>
  <//><//>`;
}

function Return() {
  const [admin, setAdmin] = useState(/** @type {{ api: Croupier, campaigns: Schemas["Campaign"][] } | undefined} */ (undefined));

  /** @param {{ token?: string }} form */
  async function open({ token = "" }) {
    const api = new Croupier({ token: tokenIn(token) ?? token });
    if (!/^[!-~]+$/.test(api.token)) throw new Error(t("screen.welcome.not_a_link"));
    const { role } = await api.get("/v1/me").catch((error) => {
      throw error instanceof Problem && error.status === 401 ? new Error(t("screen.welcome.bad_link")) : error;
    });
    if (role === "admin") setAdmin({ api, campaigns: await api.list("/v1/campaigns") });
    else enter(api.token);
  }

  /**
   * @param {Croupier} api
   * @param {string} id
   */
  async function becomeGM(api, id) {
    enter((await api.post("/v1/campaigns/{id}/tokens", { id, body: { role: "gm", label: t("screen.welcome.label") } })).token);
  }

  return html`<${Card} title=${t("screen.welcome.return")}>
    <${Form} send=${open}>
      <${Text} name="/token" label=${t("screen.welcome.token")} type="password" required hint=${t("screen.welcome.lost")} />
      <button>${t("screen.welcome.open")}</button>
    <//>
    ${admin?.campaigns.length === 0 && html`<p class="hint">${t("screen.welcome.none")}</p>`}
    <ul class="rows">${admin?.campaigns.map(({ id, name }) => html`<li key=${id}>
      <span class="name">${name}</span>
      <${Action} look="small" send=${() => becomeGM(admin.api, id)}>${t("screen.welcome.run")}<span class="unseen">: ${name}</span><//>
    </li>`)}</ul>
  <//>`;
}
