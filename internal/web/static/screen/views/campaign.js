// The campaign's links and settings, and signing out.
import { useState } from "preact/hooks";
import { Choice, Text, Tick } from "../lib/fields.js";
import { Action, Form } from "../lib/form.js";
import { t } from "../lib/i18n.js";
import { useLive } from "../lib/live.js";
import { useTable } from "../lib/table.js";
import { linkFor } from "../lib/token.js";
import { Card, Copy, Heading, html } from "../lib/ui.js";
import { dayOf, rulesets } from "../lib/words.js";
import { LanguageAndMoney, withCurrency } from "../parts/currency.js";
import { LinkMaker } from "../parts/link-maker.js";

/** @import { Schemas } from "../../croupier.js" */

/** What a change of currency sends for the parts that the new one lacks. */
const UNSET = { name_one: "", symbol: "", format: "", denominations: [] };

/** @param {{ leave: () => void }} props */
export function Campaign({ leave }) {
  const { api, gm } = useTable();
  const own = html`<${Card} title=${t("screen.links.own")}>
    <p>${t("screen.links.own_hint")}</p>
    <div class="row">
      <${Copy} text=${linkFor(api.token)} what=${t("screen.links.yours")} />
      <${Action} look="small danger" send=${async () => leave()} ask=${t("screen.links.sign_out_ask")}>${t("screen.links.sign_out")}<//>
    </div>
  <//>`;
  return html`
    <${Heading} title=${gm ? t("screen.links.title") : t("screen.settings")} kicker=${html`<a href="#/">${t("screen.campaign.title")}</a>`} />
    <div class="columns">${gm ? html`<${Links} /><div class="stack">${own}<${Settings} /></div>` : own}</div>`;
}

function Links() {
  const { api, campaign: { id } } = useTable();
  const { value: [characters, tokens] = [[], []] } = useLive(() => Promise.all([api.list("/v1/characters"), api.list("/v1/campaigns/{id}/tokens", { id })]), []);
  /** @param {Partial<Schemas["NewToken"]>} body */
  const token = (body) => (body.character_ids ? { ...body, role: "player" } : { label: body.label, role: "spectator" });
  return html`<div class="stack">
    <${Card} title=${t("screen.links.new")}><${LinkMaker} token=${token}>
      <${Text} name="/label" label=${t("screen.links.whom")} required />
      <fieldset class="stack"><legend>${t("screen.links.plays")}</legend>
        ${characters.filter(({ kind }) => kind === "pc").map((pc) => html`<${Tick} key=${pc.id} name="/character_ids/#${pc.id}" value=${pc.id} label=${pc.name} />`)}
        <p class="hint">${t("screen.links.watching")}</p>
      </fieldset>
      <${Tick} name="/enters_rolls" label=${t("screen.links.may_type")} />
    <//><//>
    <${Card} title=${t("screen.links.in_use")}><ul class="rows">${tokens.map(({ id: token_id, role, label = t(`screen.role.${role}`), enters_rolls, created_at }) => html`
      <li key=${token_id}>
        <span class="name">${label}<small>${role === "player" && enters_rolls ? t("screen.links.real_dice") : t(`screen.role.${role}`)} · ${t("screen.links.made", { date: dayOf(created_at) })}</small></span>
        <${Action} look="small danger" ask=${t(role === "gm" ? "screen.links.revoke_gm" : "screen.links.revoke_ask", { name: label })}
          send=${() => api.delete("/v1/campaigns/{id}/tokens/{token_id}", { id, token_id })}>${t("screen.links.revoke")}<span class="unseen"> ${label}</span><//>
      </li>`)}
    </ul><//>
  </div>`;
}

function Settings() {
  const { api, campaign: { id, name, locale, currency, ruleset, open_dice } } = useTable();
  const [saves, setSaves] = useState(0);
  /** @param {Schemas["CampaignPatch"] & { locale: string }} form */
  async function save(form) {
    const body = await withCurrency(form);
    await api.patch("/v1/campaigns/{id}", { id, body: { ...body, currency: body.currency && { ...UNSET, ...body.currency, ...{ decimals: undefined } } } });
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
