// Starting a campaign, from a form or from an export.
import { useState } from "preact/hooks";
import { Croupier, Problem } from "../../croupier.js";
import { useAuth } from "../auth/context.js";
import { RULESETS } from "../dice/rulesets.js";
import { FieldError } from "../forms/body.js";
import { TextField } from "../forms/fields.js";
import { Form } from "../forms/form.js";
import { TOKEN } from "../frame/address.js";
import { hostToken } from "../host/api.js";
import { useChosenLanguage } from "../language/chosen.js";
import { rich, t } from "../language/i18n.js";
import { Heading, html, Loading } from "../ui/components.js";
import { GameField, LanguageAndMoney, withCurrency } from "./currency.js";
import { ImportForm } from "./import.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { CreateCampaign } from "./import.js" */

/** @param {{ setup?: string }} props The token of the link that a server prints while it has no campaign. */
export function NewCampaignPage({ setup }) {
  const { ready, setTag } = useChosenLanguage();
  if (!ready) return html`<${Loading} />`;
  return html`
    <${Heading} title=${t("screen.welcome.start")} kicker=${t("screen.welcome.kicker")} />
    <div class="card sheet"><${NewCampaignForm} setup=${setup} onLanguage=${setTag} /></div>`;
}

/** @param {{ setup?: string, onLanguage: (tag: string) => void }} props */
export function NewCampaignForm({ setup, onLanguage }) {
  const { signIn } = useAuth();
  const [given, setGiven] = useState(setup ?? hostToken());
  const [ruleset, setRuleset] = useState(Object.keys(RULESETS)[0]);

  /** @type {CreateCampaign} */
  async function create(typed, make) {
    // A start since this form was shown has replaced the host's token.
    const token = typed ?? (given && (setup ?? hostToken()));
    if (token && !TOKEN.test(token)) throw new FieldError("/token", t("screen.welcome.needs_admin"));
    try {
      signIn((await make(new Croupier({ token }))).gm_token);
    } catch (error) {
      // A server with open sign-up needs no token, so the field cannot be required.
      if (!(error instanceof Problem) || (error.status !== 401 && error.status !== 403)) throw error;
      setGiven(undefined);
      throw new FieldError("/token", given ? t("screen.welcome.setup_over") : t("screen.welcome.needs_admin"));
    }
  }

  /** @param {Schemas["NewCampaign"] & { locale: string, token?: string }} form */
  async function start({ token, ...form }) {
    const body = await withCurrency(form);
    await create(token, (api) => api.post("/v1/campaigns", { body }));
  }
  const admin = () =>
    !given &&
    html`<${TextField} name="/token" label=${t("screen.welcome.admin")} type="password"
      hint=${rich("screen.welcome.admin_hint", { command: html`<code>croupier admin-token</code>` })} />`;
  return html`<${Form} send=${start}>
      <${GameField} value=${ruleset} onChoose=${setRuleset} hint=${t("screen.campaign.game_hint")} />
      <${TextField} name="/name" label=${t("screen.campaign.name")} required />
      <${LanguageAndMoney} ruleset=${ruleset} onLanguage=${onLanguage} />
      ${admin()}
      <button class="primary">${t("screen.welcome.go")}</button>
    <//>
    <${ImportForm} create=${create}>${admin()}<//>`;
}
