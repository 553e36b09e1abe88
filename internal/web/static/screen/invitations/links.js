// The ways into a campaign that its game master hands out, and takes back.
import { useTable } from "../campaign/context.js";
import { useAllCharacters } from "../characters/read.js";
import { never } from "../data/event-filters.js";
import { useLive } from "../data/live.js";
import { TextField } from "../forms/fields.js";
import { ActionButton } from "../forms/form.js";
import { formatDateTime, formatList } from "../language/format.js";
import { t } from "../language/i18n.js";
import { Card, html } from "../ui/components.js";
import { OpenInvitation } from "./join-requests.js";
import { LinkMaker } from "./link-maker.js";
import { PlayerAccessFields } from "./player-access.js";

/** @import { Schemas } from "../../croupier.js" */

export function Links() {
  const {
    api,
    campaign: { id },
  } = useTable();
  const { value: characters } = useAllCharacters();
  const { value: tokens = [] } = useLive(() => api.list("/v1/campaigns/{id}/tokens", { id }), [], never);
  const names = new Map(characters?.map((character) => [character.id, character.name]));
  /** @param {Partial<Schemas["NewToken"]>} body */
  const token = (body) => (body.character_ids ? { ...body, role: "player" } : { label: body.label, role: "spectator" });
  return html`
    <${Card} title=${t("screen.invite.title")}><${OpenInvitation} /><//>
    <${Card} title=${t("screen.links.new")}><${LinkMaker} token=${token}>
      <${TextField} name="/label" label=${t("screen.links.whom")} required />
      ${characters && html`<${PlayerAccessFields} label=${t("screen.links.plays")} characters=${characters} />`}
    <//><//>
    <${Card} title=${t("screen.links.in_use")}>
      <ul class="rows links">${tokens.map((link) => html`<${LinkRow} key=${link.id} link=${link} names=${names} />`)}</ul>
    <//>`;
}

/** @param {{ link: Schemas["TokenInfo"], names: Map<string, string> }} props */
function LinkRow({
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
    formatList(character_ids.flatMap((character) => names.get(character) ?? [])),
    t("screen.links.made", { date: formatDateTime(created_at) }),
    shortTokenId(token_id),
  ];
  return html`
    <li>
      <span class="name">
        ${label} ${own && html`<span class="badge pc">${t("screen.links.you")}</span>`}
        <small>${facts.filter(Boolean).join(" · ")}</small>
      </span>
      <${ActionButton}
        look="small danger"
        ask=${own ? t("screen.links.revoke_own") : t("screen.links.revoke_ask", { name: label })}
        send=${() => api.delete("/v1/campaigns/{id}/tokens/{token_id}", { id, token_id })}
      >
        ${t("screen.links.revoke")}
        <span class="unseen"> ${label}</span>
      <//>
    </li>
  `;
}

/**
 * The end of a token's id, which its holder sees too. It tells apart links that are alike in all else.
 * @param {string} id
 */
export const shortTokenId = (id) => `#${id.slice(-4)}`;
