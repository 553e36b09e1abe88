// The ways into a campaign that its game master hands out, and takes back.
import { never } from "../lib/concerns.js";
import { Text } from "../lib/fields.js";
import { Action } from "../lib/form.js";
import { t } from "../lib/i18n.js";
import { useLive } from "../lib/live.js";
import { useTable } from "../lib/table.js";
import { Card, html } from "../lib/ui.js";
import { listed, momentOf } from "../lib/words.js";
import { LinkMaker } from "./link-maker.js";
import { Plays } from "./plays.js";
import { useEveryone } from "./purse.js";
import { OpenInvitation } from "./requests.js";

/** @import { Schemas } from "../../croupier.js" */

export function Links() {
  const {
    api,
    campaign: { id },
  } = useTable();
  const { value: characters } = useEveryone();
  const { value: tokens = [] } = useLive(() => api.list("/v1/campaigns/{id}/tokens", { id }), [], never);
  const names = new Map(characters?.map((character) => [character.id, character.name]));
  /** @param {Partial<Schemas["NewToken"]>} body */
  const token = (body) => (body.character_ids ? { ...body, role: "player" } : { label: body.label, role: "spectator" });
  return html`
    <${Card} title=${t("screen.invite.title")}><${OpenInvitation} /><//>
    <${Card} title=${t("screen.links.new")}><${LinkMaker} token=${token}>
      <${Text} name="/label" label=${t("screen.links.whom")} required />
      ${characters && html`<${Plays} label=${t("screen.links.plays")} characters=${characters} />`}
    <//><//>
    <${Card} title=${t("screen.links.in_use")}>
      <ul class="rows links">${tokens.map((link) => html`<${InUse} key=${link.id} link=${link} names=${names} />`)}</ul>
    <//>`;
}

/** @param {{ link: Schemas["TokenInfo"], names: Map<string, string> }} props */
function InUse({
  link: { id: token_id, role, label = t(`screen.role.${role}`), character_ids, enters_rolls, created_at },
  names,
}) {
  const {
    api,
    me,
    campaign: { id },
  } = useTable();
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
