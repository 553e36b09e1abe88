// The ways into a campaign that its game master hands out, and takes back.
import { Text, Tick } from "../lib/fields.js";
import { Action } from "../lib/form.js";
import { t } from "../lib/i18n.js";
import { useLive } from "../lib/live.js";
import { useTable } from "../lib/table.js";
import { Card, html } from "../lib/ui.js";
import { listed, momentOf } from "../lib/words.js";
import { OpenInvitation } from "../views/invite.js";
import { LinkMaker } from "./link-maker.js";

/** @import { Schemas } from "../../croupier.js" */

export function Links() {
  const { api, campaign: { id } } = useTable();
  const { value: [active, retired, tokens] = [[], [], []] } = useLive(
    () => Promise.all([api.list("/v1/characters"), api.list("/v1/characters", { archived: true }), api.list("/v1/campaigns/{id}/tokens", { id })]),
    [],
    ({ type }) => type.startsWith("character."),
  );
  const names = new Map([...active, ...retired].map((character) => [character.id, character.name]));
  /** @param {Partial<Schemas["NewToken"]>} body */
  const token = (body) => (body.character_ids ? { ...body, role: "player" } : { label: body.label, role: "spectator" });
  return html`<div class="stack">
    <${Card} title=${t("screen.invite.title")}><${OpenInvitation} /><//>
    <${Card} title=${t("screen.links.new")}><${LinkMaker} token=${token}>
      <${Text} name="/label" label=${t("screen.links.whom")} required />
      <fieldset class="stack"><legend>${t("screen.links.plays")}</legend>
        ${active.filter(({ kind }) => kind === "pc").map((pc) => html`<${Tick} key=${pc.id} name="/character_ids/#${pc.id}" value=${pc.id} label=${pc.name} />`)}
        <p class="hint">${t("screen.links.watching")}</p>
      </fieldset>
      <${Tick} name="/enters_rolls" label=${t("screen.links.may_type")} />
    <//><//>
    <${Card} title=${t("screen.links.in_use")}>
      <ul class="rows links">${tokens.map((link) => html`<${InUse} key=${link.id} link=${link} names=${names} />`)}</ul>
    <//>
  </div>`;
}

/** @param {{ link: Schemas["TokenInfo"], names: Map<string, string> }} props */
function InUse({ link: { id: token_id, role, label = t(`screen.role.${role}`), character_ids, enters_rolls, created_at }, names }) {
  const { api, me, campaign: { id } } = useTable();
  const own = token_id === me.token_id;
  const facts = [
    role === "player" && enters_rolls ? t("screen.links.real_dice") : t(`screen.role.${role}`),
    listed(character_ids.flatMap((character) => names.get(character) ?? [])),
    t("screen.links.made", { date: momentOf(created_at) }),
    markOf(token_id),
  ];
  return html`<li>
    <span class="name">${label} ${own && html`<span class="badge pc">${t("screen.links.you")}</span>`}<small>${facts.filter(Boolean).join(" · ")}</small></span>
    <${Action} look="small danger" ask=${own ? t("screen.links.revoke_own") : t("screen.links.revoke_ask", { name: label })}
      send=${() => api.delete("/v1/campaigns/{id}/tokens/{token_id}", { id, token_id })}>${t("screen.links.revoke")}<span class="unseen"> ${label}</span><//>
  </li>`;
}

/**
 * The end of a token's id, which its holder sees too. It tells apart links that are alike in all else.
 * @param {string} id
 */
export const markOf = (id) => `#${id.slice(-4)}`;
