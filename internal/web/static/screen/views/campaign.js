// The campaign's links and settings, signing out, and deleting it.
import { useState } from "preact/hooks";
import { Mistyped } from "../lib/body.js";
import { useDoor } from "../lib/door.js";
import { Choice, Text, Tick } from "../lib/fields.js";
import { Action, Form } from "../lib/form.js";
import { t } from "../lib/i18n.js";
import { forget, identities } from "../lib/identities.js";
import { useTable } from "../lib/table.js";
import { linkFor } from "../lib/token.js";
import { Card, Copy, Fold, Heading, html } from "../lib/ui.js";
import { rulesets } from "../lib/words.js";
import { LanguageAndMoney, withCurrency } from "../parts/currency.js";
import { Export } from "../parts/downloads.js";
import { Links, markOf } from "../parts/links.js";
import { Share } from "../parts/share.js";
import { Webhooks } from "../parts/webhooks.js";

/** @import { Schemas } from "../../croupier.js" */

/** What a change of currency sends for the parts that the new one lacks. */
const UNSET = { name_one: "", symbol: "", format: "", denominations: [] };

export function Campaign() {
  const {
    gm,
    campaign: { id, share },
  } = useTable();
  const page = html`<${Share} kinds="campaigns" id=${id} share=${share} />`;
  const own = !useDoor().hosted && html`<${Own} />`;
  return html`
    <${Heading} title=${gm ? t("screen.links.title") : t("screen.settings")} kicker=${html`<a href="#/">${t("screen.campaign.title")}</a>`} />
    <div class="columns">${gm ? html`<div class="stack"><${Links} />${page}<${Webhooks} /></div><div class="stack">${own}<${Settings} /><${Export} /><${Delete} /></div>` : [own, page]}</div>`;
}

function Own() {
  const { token, leave } = useDoor();
  const { me } = useTable();
  const who = [t(`screen.role.${me.role}`), me.label, me.token_id && markOf(me.token_id)];
  return html`<${Card} title=${t("screen.links.own")}>
    <p><strong>${who.filter(Boolean).join(" · ")}</strong></p>
    <p>${t("screen.links.own_hint")}</p>
    <div class="row">
      <${Copy} text=${linkFor(token)} label=${t("screen.links.copy_own")} />
      <${Action} look="small danger" send=${async () => leave()} ask=${t("screen.links.sign_out_ask")}>${t("screen.links.sign_out")}<//>
    </div>
  <//>`;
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
  return html`<${Card} title=${t("screen.settings")}><${Form} send=${save} once>
    <${Text} name="/name" label=${t("screen.campaign.name")} value=${name} required />
    <${LanguageAndMoney} key=${JSON.stringify([saves, locale, currency])} currency=${currency} />
    <${Choice} name="/ruleset" label=${t("screen.campaign.ruleset")} options=${rulesets()} value=${ruleset} />
    <${Tick} name="/open_dice" label=${t("screen.campaign.open_dice")} hint=${t("screen.campaign.open_hint")} on=${open_dice} />
    <button>${t("screen.save")}</button>
  <//><//>`;
}

/**
 * A name as someone would type it back.
 * @param {string} name
 */
const plain = (name) =>
  name
    .normalize("NFKC")
    .replace(/[\s\p{Cf}\p{P}]/gu, "")
    .toLowerCase();

function Delete() {
  const {
    api,
    campaign: { id, name },
  } = useTable();
  const { leave } = useDoor();
  /** @param {{ typed?: string }} form */
  async function remove({ typed = "" }) {
    if (plain(typed) !== plain(name)) throw new Mistyped("/typed", t("screen.delete.mismatch", { name }));
    await api.delete("/v1/campaigns/{id}", { id });
    for (const { token, campaign } of identities()) if (campaign?.id === id) forget(token);
    leave("screen.delete.done");
  }
  return html`<div class="card"><${Fold} title=${t("screen.delete.title")}><${Form} send=${remove}>
    <p>${t("screen.delete.warning", { name })}</p>
    <${Text} name="/typed" label=${t("screen.delete.type")} required />
    <button class="danger">${t("screen.delete.go")}</button>
  <//><//></div>`;
}
