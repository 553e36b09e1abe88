// The ways into a campaign that its game master hands out, and takes back.
import { useState } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { useAllCharacters } from "../characters/read.js";
import { TextField } from "../forms/fields.js";
import { ActionButton, Form } from "../forms/form.js";
import { formatDateTime, formatList } from "../language/format.js";
import { t } from "../language/i18n.js";
import { Card, html } from "../ui/components.js";
import { OpenInvitation } from "./join-requests.js";
import { LinkMaker } from "./link-maker.js";
import { PlayerAccessFields } from "./player-access.js";
import { shortTokenId, useTokens } from "./tokens.js";

/** @import { Schemas } from "../../croupier.js" */

export function Links() {
  const { value: characters } = useAllCharacters();
  const { value: tokens = [] } = useTokens();
  /** @param {Partial<Schemas["NewToken"]>} body */
  const token = (body) => (body.character_ids ? { ...body, role: "player" } : { label: body.label, role: "spectator" });
  return html`
    <${Card} title=${t("screen.invite.title")}><${OpenInvitation} /><//>
    <${Card} title=${t("screen.links.new")}><${LinkMaker} token=${token}>
      <${TextField} name="/label" label=${t("screen.links.whom")} required />
      ${characters && html`<${PlayerAccessFields} label=${t("screen.links.plays")} characters=${characters} />`}
    <//><//>
    <${Card} title=${t("screen.links.in_use")}>
      <ul class="rows links">
        ${characters && tokens.map((link) => html`<${LinkRow} key=${link.id} link=${link} characters=${characters} />`)}
      </ul>
    <//>`;
}

/** @param {{ link: Schemas["TokenInfo"], characters: Schemas["Character"][] }} props */
function LinkRow({ link, characters }) {
  const { id: token_id, role, label = t(`screen.role.${role}`), character_ids, enters_rolls, created_at } = link;
  const [changing, setChanging] = useState(false);
  const names = new Map(characters.map((character) => [character.id, character.name]));
  const {
    api,
    me,
    campaign: { id },
  } = useTable();
  const own = token_id === me.token_id;
  const facts = [
    role === "player" && enters_rolls ? t("screen.links.real_dice") : t(`screen.role.${role}`),
    formatList(character_ids.flatMap((character) => names.get(character) ?? [])),
    role === "player" && character_ids.length === 0 && t("screen.links.no_character"),
    t("screen.links.made", { date: formatDateTime(created_at) }),
    shortTokenId(token_id),
  ];

  /** @param {Schemas["TokenPatch"]} form With no character ticked, it has no `character_ids`. */
  async function change(form) {
    await api.patch("/v1/campaigns/{id}/tokens/{token_id}", { id, token_id, body: { character_ids: [], ...form } });
    setChanging(false);
  }

  return html`
    <li>
      <span class="name">
        ${label} ${own && html`<span class="badge pc">${t("screen.links.you")}</span>`}
        <small>${facts.filter(Boolean).join(" · ")}</small>
      </span>
      <div class="row">
        ${
          role === "player" &&
          html`
            <button type="button" class="small" aria-expanded=${changing} onClick=${() => setChanging(!changing)}>
              ${t("screen.links.change")}
              <span class="unseen"> ${label}</span>
            </button>
          `
        }
        <${ActionButton}
          look="small danger"
          ask=${own ? t("screen.links.revoke_own") : t("screen.links.revoke_ask", { name: label })}
          send=${() => api.delete("/v1/campaigns/{id}/tokens/{token_id}", { id, token_id })}
        >
          ${t("screen.links.revoke")}
          <span class="unseen"> ${label}</span>
        <//>
      </div>
    </li>
    ${
      changing &&
      html`
        <li class="change">
          <${Form} send=${change}>
            <${PlayerAccessFields} label=${t("screen.invite.plays", { name: label })} characters=${characters} like=${link} />
            <button class="primary">${t("screen.links.save")}</button>
          <//>
        </li>
      `
    }
  `;
}
