// The campaign's links and settings, signing out, and deleting it.
import { useState } from "preact/hooks";
import { useAuth } from "../auth/context.js";
import { distinctName, forgetIdentity, identities } from "../auth/identities.js";
import { FieldError } from "../forms/body.js";
import { Checkbox, TextField } from "../forms/fields.js";
import { ActionButton, Form } from "../forms/form.js";
import { linkFor } from "../frame/address.js";
import { useHost } from "../host/api.js";
import { Links } from "../invitations/links.js";
import { shortTokenId } from "../invitations/tokens.js";
import { t } from "../language/i18n.js";
import { normalizeName } from "../language/names.js";
import { Card, Collapsible, CopyButton, Heading, html } from "../ui/components.js";
import { useTable } from "./context.js";
import { GameField, LanguageAndMoney, withCurrency } from "./currency.js";
import { Export } from "./downloads.js";
import { Share } from "./share.js";
import { Webhooks } from "./webhooks.js";

/** @import { Schemas } from "../../croupier.js" */

/** What a change of currency sends for the parts that the new one lacks. */
const UNSET = { name_one: "", symbol: "", format: "", denominations: [] };

export function CampaignPage() {
  const {
    gm,
    campaign: { id, share },
  } = useTable();
  const labels = {
    title: t("screen.share.campaign"),
    hint: t("screen.share.campaign_hint"),
    start: t("screen.share.campaign_start"),
  };
  const page = html`<${Share} collection="campaigns" id=${id} share=${share} labels=${labels} />`;
  const own = !useAuth().hosted && html`<${OwnLink} />`;
  return html`
    <${Heading}
      title=${gm ? t("screen.links.title") : t("screen.settings")}
      kicker=${html`<a href="#/">${t("screen.campaign.title")}</a>`}
    />
    <div class="columns">
      ${
        gm
          ? html`
            <div class="stack">
              <${Links} />
              ${page}
              <${Webhooks} />
            </div>
            <div class="stack">
              ${own}
              <${Settings} />
              <${Export} />
              <${DeleteCampaign} />
            </div>
          `
          : [own, page]
      }
    </div>
  `;
}

function OwnLink() {
  const { token, signOut } = useAuth();
  const { me } = useTable();
  const host = useHost();
  const who = [t(`screen.role.${me.role}`), me.label, me.token_id && shortTokenId(me.token_id)];
  return html`
    <${Card} title=${t("screen.links.own")}>
      <p><strong>${who.filter(Boolean).join(" · ")}</strong></p>
      <p>${t("screen.links.own_hint")}</p>
      <div class="row">
        <${CopyButton} text=${linkFor(token, host?.address)} label=${t("screen.links.copy_own")} />
        <${ActionButton} look="small danger" send=${async () => signOut()} ask=${t("screen.links.sign_out_ask")}>
          ${t("screen.links.sign_out")}
        <//>
      </div>
    <//>
  `;
}

function Settings() {
  const {
    api,
    campaign: { id, name, locale, currency, ruleset, open_dice },
  } = useTable();
  const [saves, setSaves] = useState(0);
  /** @param {Schemas["CampaignPatch"] & { locale: string }} form */
  async function save(form) {
    const body = await withCurrency(form);
    await api.patch("/v1/campaigns/{id}", {
      id,
      body: { ...body, currency: body.currency && { ...UNSET, ...body.currency, ...{ decimals: undefined } } },
    });
    setSaves(saves + 1);
  }
  return html`
    <${Card} title=${t("screen.settings")}>
      <${Form} send=${save} once>
        <${TextField} name="/name" label=${t("screen.campaign.name")} value=${name} required />
        <${LanguageAndMoney} key=${JSON.stringify([saves, locale, currency])} currency=${currency} />
        <${GameField} value=${ruleset} hint=${t("screen.campaign.game_change")} />
        <${Checkbox}
          name="/open_dice"
          label=${t("screen.campaign.open_dice")}
          hint=${t("screen.campaign.open_hint")}
          on=${open_dice}
        />
        <button>${t("screen.save")}</button>
      <//>
    <//>
  `;
}

function DeleteCampaign() {
  const {
    api,
    campaign: { id, name },
  } = useTable();
  const { signOut } = useAuth();
  const shownName = distinctName({ id, name });
  /** @param {{ typed?: string }} form */
  async function remove({ typed = "" }) {
    if (![name, shownName].map(normalizeName).includes(normalizeName(typed)))
      throw new FieldError("/typed", t("screen.delete.mismatch", { name }));
    await api.delete("/v1/campaigns/{id}", { id });
    for (const { token, campaign } of identities()) if (campaign?.id === id) forgetIdentity(token);
    signOut("screen.delete.done");
  }
  return html`<div class="card"><${Collapsible} title=${t("screen.delete.title")}><${Form} send=${remove}>
    <p>${t("screen.delete.warning", { name: shownName })}</p>
    <${TextField} name="/typed" label=${t("screen.delete.type")} required />
    <button class="danger">${t("screen.delete.go")}</button>
  <//><//></div>`;
}
