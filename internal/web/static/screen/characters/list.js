// The characters on the home page: a player's own purses, and the game master's list of everyone.
import { useTable } from "../campaign/context.js";
import { language, rich, t } from "../language/i18n.js";
import { NetAmount } from "../money/net-amount.js";
import { Card, Collapsible, html } from "../ui/components.js";
import { useAllCharacters, useOwnCharacters } from "./read.js";
import { describeSkills } from "./skills.js";

/** @import { Schemas } from "../../croupier.js" */

export function Purses() {
  const { money } = useTable();
  const characters = useOwnCharacters();
  return html`
    <div class="tiles">
      ${characters.map(
        ({ id, name, balance = 0, skills }) => html`
          <a key=${id} class="tile purse" href="#/characters/${id}">
            <span>${name}</span>
            <strong>${money.format(balance)}</strong>
            <small>${describeSkills(skills)}</small>
          </a>
        `,
      )}
    </div>
  `;
}

export function Characters() {
  const { money, campaign } = useTable();
  const { value: everyone } = useAllCharacters();
  const [active, retired] = [
    everyone?.filter(({ archived }) => !archived),
    everyone?.filter(({ archived }) => archived) ?? [],
  ];
  /** @param {Schemas["Character"][]} characters */
  const rows = (characters) => html`
    <ul class="rows">
      ${[...characters]
        .sort((a, b) => b.kind.localeCompare(a.kind) || a.name.localeCompare(b.name, language.tag))
        .map(
          ({ id, name, kind, balance = 0, skills }) => html`
            <li key=${id}>
              <a class="name" href="#/characters/${id}">
                ${name}
                <small>
                  ${[kind === "npc" && t("screen.seat_kind.npc"), describeSkills(skills)].filter(Boolean).join(" · ")}
                </small>
              </a>
              <span class="amount">${money.format(balance)}</span>
            </li>
          `,
        )}
    </ul>
  `;
  return html`
    <${Card}
      title=${t("screen.characters")}
      aside=${html`<a class="button small" href="#/characters/new">${t("screen.home.add")}</a>`}
    >
      ${active?.length === 0 ? html`<p class="hint">${t("screen.home.no_characters")}</p>` : rows(active ?? [])}
      ${retired.length > 0 && html`<${Collapsible} title=${t("screen.home.retired")}>${rows(retired)}<//>`}
      ${
        campaign.house_balance !== 0 &&
        html`
          <p class="hint">
            ${rich("screen.home.house", { amount: html`<${NetAmount} of=${campaign.house_balance} />` })}
          </p>
        `
      }
    <//>
  `;
}
