// The way in: start a campaign, or come back to one.
import { useState } from "preact/hooks";
import { Croupier, Problem } from "../../croupier.js";
import { Mistyped } from "../lib/body.js";
import { Choice, Text } from "../lib/fields.js";
import { Action, Form } from "../lib/form.js";
import { linkFor, tokenIn } from "../lib/token.js";
import { Card, Heading, html } from "../lib/ui.js";
import { RULESETS } from "../lib/words.js";

/** @import { Schemas } from "../../croupier.js" */

/** @param {string} token */
const enter = (token) => location.replace(new URL(linkFor(token)).hash);

/** @param {{ notice: string }} props */
export function Welcome({ notice }) {
  return html`
    <${Heading} title="Take a seat" kicker="In-game gambling for tabletop role-playing games" />
    ${notice && html`<p class="notice" role="alert">${notice}</p>`}
    <div class="columns"><${Start} /><${Return} /></div>
    <p class="hint">Building a plugin or a site? Everything here is done through <a href="docs">the API</a>.</p>`;
}

const ADMIN_HINT = html`Run <code>croupier admin-token</code> on the server to see it. This screen does not keep it.`;

function Start() {
  /** @param {Schemas["NewCampaign"] & { token?: string }} form */
  async function start({ token, ...body }) {
    try {
      enter((await new Croupier({ token }).post("/v1/campaigns", { body })).gm_token);
    } catch (error) {
      // A server with open sign-up needs no token, so the field cannot be required.
      if (!(error instanceof Problem) || (error.status !== 401 && error.status !== 403)) throw error;
      throw new Mistyped("/token", "This needs the admin token. “croupier admin-token” prints it, on the server.");
    }
  }
  return html`<${Card} title="Start a campaign"><${Form} send=${start}>
    <${Text} name="/name" label="Campaign name" required />
    <div class="row">
      <${Text} name="/currency/name" label="Money is called" value="dollars" required />
      <${Text} name="/currency/symbol" label="Symbol" value="$" layout="narrow" />
      <${Choice} name="/currency/decimals" label="Written as" type="int" options=${[[0, "12"], [1, "12.5"], [2, "12.50"]]} value="2" />
    </div>
    <${Choice} name="/ruleset" label="Rules for d100 rolls" options=${RULESETS} />
    <${Text} name="/token" label="Admin token" type="password" hint=${ADMIN_HINT} />
    <button class="primary">Start the campaign</button>
  <//><//>`;
}

function Return() {
  const [admin, setAdmin] = useState(/** @type {{ api: Croupier, campaigns: Schemas["Campaign"][] } | undefined} */ (undefined));

  /** @param {{ token?: string }} form */
  async function open({ token = "" }) {
    const api = new Croupier({ token: tokenIn(token) ?? token });
    if (!/^[!-~]+$/.test(api.token)) throw new Error("That is not a link or a token. Paste all of it, and nothing else.");
    if ((await api.get("/v1/me")).role === "admin") setAdmin({ api, campaigns: await api.list("/v1/campaigns") });
    else enter(api.token);
  }

  /**
   * @param {Croupier} api
   * @param {string} id
   */
  async function becomeGM(api, id) {
    enter((await api.post("/v1/campaigns/{id}/tokens", { id, body: { role: "gm", label: "Table screen" } })).token);
  }

  return html`<${Card} title="Come back to one">
    <${Form} send=${open}>
      <${Text} name="/token" label="Your link or token" type="password" required hint="If you have lost it, the admin token opens every campaign." />
      <button>Open</button>
    <//>
    ${admin?.campaigns.length === 0 && html`<p class="hint">This server has no campaigns yet.</p>`}
    <ul class="rows">${admin?.campaigns.map(({ id, name }) => html`<li key=${id}>
      <span class="name">${name}</span>
      <${Action} look="small" send=${() => becomeGM(admin.api, id)}>Run it<span class="unseen">: ${name}</span><//>
    </li>`)}</ul>
  <//>`;
}
