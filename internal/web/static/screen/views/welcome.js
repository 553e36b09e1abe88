// The way in: join a campaign, start one, or come back to one.
import { useState } from "preact/hooks";
import { Croupier, Problem } from "../../croupier.js";
import { Mistyped } from "../lib/body.js";
import { useDoor } from "../lib/door.js";
import { EMBEDDED } from "../lib/embed.js";
import { Choice, Text } from "../lib/fields.js";
import { Action, Form } from "../lib/form.js";
import { BROWSER_TAG, loadLanguage, rich, speak, t } from "../lib/i18n.js";
import { identities } from "../lib/identities.js";
import { useLive } from "../lib/live.js";
import { codeIn, tokenIn } from "../lib/token.js";
import { Card, Heading, html, Pending } from "../lib/ui.js";
import { rulesets } from "../lib/words.js";
import { LanguageAndMoney, withCurrency } from "../parts/currency.js";
import { Identities } from "../parts/identities.js";
import { Import } from "../parts/import.js";
import { TypeCode } from "./join.js";

/** @import { Schemas } from "../../croupier.js" */

/** What a header can carry. */
const TOKEN = /^[!-~]+$/;

/** Before there is a campaign the screen speaks the browser's language, or the one that is being chosen. */
function useSpoken() {
  const [tag, setTag] = useState(BROWSER_TAG);
  const { value: words } = useLive(() => loadLanguage(tag), [tag]);
  if (words) speak(words);
  return { ready: Boolean(words), setTag };
}

/** @param {{ notice?: string }} props `notice` is a message's key. */
export function Welcome({ notice }) {
  const { ready, setTag } = useSpoken();
  if (!ready) return html`<${Pending} />`;
  const heading = html`
    <${Heading} title=${t("screen.welcome.title")} kicker=${t("screen.welcome.kicker")} />
    ${notice && html`<p class="notice" role="alert">${t(notice)}</p>`}`;
  if (EMBEDDED) return html`${heading}<${TypeCode} /><${Return} />`;
  return html`${heading}
    <div class="columns">
      <div class="stack">
        ${identities().length > 0 && html`<${Card} title=${t("screen.campaigns.title")}><${Identities} /><//>`}
        <${TypeCode} />
        <${Card} title=${t("screen.welcome.start")}><${Start} onLanguage=${setTag} /><//>
      </div>
      <${Return} />
    </div>
    <p class="hint">${rich("screen.welcome.building", { api: html`<a href="docs">${t("screen.welcome.api")}</a>` })}</p>`;
}

/** @param {{ setup?: string }} props The token of the link that a server prints while it has no campaign. */
export function NewCampaign({ setup }) {
  const { ready, setTag } = useSpoken();
  if (!ready) return html`<${Pending} />`;
  return html`
    <${Heading} title=${t("screen.welcome.start")} kicker=${t("screen.welcome.kicker")} />
    <div class="card sheet"><${Start} setup=${setup} onLanguage=${setTag} /></div>`;
}

/** @param {{ setup?: string, onLanguage: (tag: string) => void }} props */
function Start({ setup, onLanguage }) {
  const { enter } = useDoor();
  const [given, setGiven] = useState(setup);

  /** @type {import("../parts/import.js").Create} */
  async function create(typed, make) {
    const token = typed ?? given;
    if (token && !TOKEN.test(token)) throw new Mistyped("/token", t("screen.welcome.needs_admin"));
    try {
      enter((await make(new Croupier({ token }))).gm_token);
    } catch (error) {
      // A server with open sign-up needs no token, so the field cannot be required.
      if (!(error instanceof Problem) || (error.status !== 401 && error.status !== 403)) throw error;
      setGiven(undefined);
      throw new Mistyped("/token", given ? t("screen.welcome.setup_over") : t("screen.welcome.needs_admin"));
    }
  }

  /** @param {Schemas["NewCampaign"] & { locale: string, token?: string }} form */
  async function start({ token, ...form }) {
    const body = await withCurrency(form);
    await create(token, (api) => api.post("/v1/campaigns", { body }));
  }
  const admin = () =>
    !given &&
    html`<${Text} name="/token" label=${t("screen.welcome.admin")} type="password"
    hint=${rich("screen.welcome.admin_hint", { command: html`<code>croupier admin-token</code>` })} />`;
  return html`<${Form} send=${start}>
    <${Text} name="/name" label=${t("screen.campaign.name")} required />
    <${LanguageAndMoney} onLanguage=${onLanguage} />
    <${Choice} name="/ruleset" label=${t("screen.campaign.ruleset")} options=${rulesets()} />
    ${admin()}
    <button class="primary">${t("screen.welcome.go")}</button>
  <//>
  <${Import} create=${create}>${admin()}<//>`;
}

function Return() {
  const { enter } = useDoor();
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
    else enter(api.token);
  }

  /**
   * @param {Croupier} api
   * @param {string} id
   */
  async function becomeGM(api, id) {
    enter(
      (await api.post("/v1/campaigns/{id}/tokens", { id, body: { role: "gm", label: t("screen.welcome.label") } }))
        .token,
    );
  }

  return html`<${Card} title=${t("screen.welcome.return")}>
    <${Form} send=${open}>
      <${Text} name="/token" label=${t("screen.welcome.token")} type="password" required hint=${t("screen.welcome.lost")} />
      <button>${t("screen.welcome.open")}</button>
    <//>
    ${admin?.campaigns.length === 0 && html`<p class="hint">${t("screen.welcome.none")}</p>`}
    <ul class="rows">${admin?.campaigns.map(
      ({ id, name }) => html`<li key=${id}>
      <span class="name">${name}</span>
      <${Action} look="small" send=${() => becomeGM(admin.api, id)}>${t("screen.welcome.run")}<span class="unseen">: ${name}</span><//>
    </li>`,
    )}</ul>
  <//>`;
}
