// The campaign's links and settings, and signing out.
import { Choice, Text, Tick } from "../lib/fields.js";
import { Action, Form } from "../lib/form.js";
import { useLive } from "../lib/live.js";
import { useTable } from "../lib/table.js";
import { linkFor } from "../lib/token.js";
import { Card, Copy, Heading, html } from "../lib/ui.js";
import { RULESETS } from "../lib/words.js";
import { LinkMaker } from "../parts/link-maker.js";

/** @import { Schemas } from "../../croupier.js" */

const ROLES = { gm: "Game master", player: "Player", spectator: "Spectator" };

/** @param {{ leave: () => void }} props */
export function Campaign({ leave }) {
  const { api, gm } = useTable();
  const own = html`<${Card} title="Your own link">
    <p>It opens this screen as you, on any device. Keep a copy, and keep it to yourself.</p>
    <div class="row">
      <${Copy} text=${linkFor(api.token)} what="your link" />
      <${Action} look="small danger" send=${async () => leave()} ask="You will need your link to come back. Sign out?">Sign out<//>
    </div>
  <//>`;
  return html`
    <${Heading} title=${gm ? "Links and settings" : "Settings"} kicker=${html`<a href="#/">Campaign</a>`} />
    <div class="columns">${gm ? html`<${Links} /><div class="stack">${own}<${Settings} /></div>` : own}</div>`;
}

function Links() {
  const { api, campaign: { id } } = useTable();
  const { value: [characters, tokens] = [[], []] } = useLive(() => Promise.all([api.list("/v1/characters"), api.list("/v1/campaigns/{id}/tokens", { id })]), []);
  /** @param {Partial<Schemas["NewToken"]>} body */
  const token = (body) => (body.character_ids ? { ...body, role: "player" } : { label: body.label, role: "spectator" });
  return html`<div class="stack">
    <${Card} title="A new link"><${LinkMaker} token=${token}>
      <${Text} name="/label" label="For whom" required />
      <fieldset class="stack"><legend>They play</legend>
        ${characters.filter(({ kind }) => kind === "pc").map((pc) => html`<${Tick} key=${pc.id} name="/character_ids/#${pc.id}" value=${pc.id} label=${pc.name} />`)}
        <p class="hint">With no character, the link is for watching.</p>
      </fieldset>
      <${Tick} name="/enters_rolls" label="May type in real dice" />
    <//><//>
    <${Card} title="Links in use"><ul class="rows">${tokens.map(({ id: token_id, role, label = ROLES[role], enters_rolls, created_at }) => html`
      <li key=${token_id}>
        <span class="name">${label}<small>${ROLES[role]}${role === "player" && enters_rolls && " with real dice"} · made ${new Date(created_at).toLocaleDateString()}</small></span>
        <${Action} look="small danger" ask="Whoever has the link “${label}” is shut out at once${role === "gm" ? ", and it may be your own" : ""}. Revoke it?"
          send=${() => api.delete("/v1/campaigns/{id}/tokens/{token_id}", { id, token_id })}>Revoke<span class="unseen"> ${label}</span><//>
      </li>`)}
    </ul><//>
  </div>`;
}

function Settings() {
  const { api, campaign: { id, name, currency, ruleset, open_dice } } = useTable();
  /** @param {Schemas["CampaignPatch"]} body */
  const save = (body) => api.patch("/v1/campaigns/{id}", { id, body: { ...body, currency: { symbol: "", ...body.currency } } });
  return html`<${Card} title="Settings"><${Form} send=${save} once>
    <${Text} name="/name" label="Campaign name" value=${name} required />
    <div class="row">
      <${Text} name="/currency/name" label="Money is called" value=${currency.name} required />
      <${Text} name="/currency/symbol" label="Symbol" value=${currency.symbol} layout="narrow" />
    </div>
    <${Choice} name="/ruleset" label="Rules for d100 rolls" options=${RULESETS} value=${ruleset} />
    <${Tick} name="/open_dice" label="Open dice" hint="Everyone sees every seat's skills, dice and odds." on=${open_dice} />
    <button>Save</button>
  <//><//>`;
}
