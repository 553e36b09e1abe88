// One character: its purse, its ledger, and for the game master, its sheet and link.
import { useState } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { affectsCharacter } from "../data/event-filters.js";
import { useLive } from "../data/live.js";
import { withRemovals } from "../dice/skill-keys.js";
import { FieldError } from "../forms/body.js";
import { AmountField, Checkbox, SelectField, TextField } from "../forms/fields.js";
import { Form } from "../forms/form.js";
import { LinkMaker } from "../invitations/link-maker.js";
import { playedByOptions } from "../language/format.js";
import { t } from "../language/i18n.js";
import { GmNotes } from "../notes/gm-notes.js";
import { Card, Facts, Heading, html, Loading } from "../ui/components.js";
import { CreditFields } from "./credit.js";
import { Ledger } from "./ledger.js";
import { AllSkills, describeSkills } from "./skills.js";
import { Transfer } from "./transfer.js";

/** @import { Schemas } from "../../croupier.js" */

/** @param {{ id: string }} props */
export function CharacterPage({ id }) {
  const { api, gm, owns, money } = useTable();
  const { value: character, error } = useLive(
    () => api.get("/v1/characters/{id}", { id }),
    [],
    (event) => affectsCharacter(event, [id]),
  );
  if (!character) return html`<${Loading} error=${error} />`;
  const { name, kind, balance, skills, archived, on_credit, credit_limit } = character;
  const facts = {
    [t("screen.purse")]: balance !== undefined && money.format(balance),
    [t("screen.sheet.credit_limit")]: Boolean(on_credit) && credit_limit !== undefined && money.format(credit_limit),
    [t("screen.skills")]: describeSkills(skills) || undefined,
  };
  /** @param {object} body */
  const token = (body) => ({ role: "player", label: name, character_ids: [id], ...body });
  return html`
    <${Heading}
      title=${name}
      kicker=${html`
        <a href="#/">${t("screen.characters")}</a>
        ${" "}/ ${t(`screen.seat_kind.${kind}`)} ${
          archived && html`<span class="badge">${t("screen.character.retired")}</span>`
        }
      `}
    >
      ${gm && html`<a class="button small" href="#/characters/new">${t("screen.home.add")}</a>`}
    <//>
    <${Facts} of=${facts} />
    <div class="columns">
      <div class="stack">
        ${gm && html`<${Adjust} id=${id} />`}
        ${(gm || owns({ character_id: id })) && html`<${Transfer} from=${character} />`}
        ${balance !== undefined && html`<${Ledger} id=${id} name=${name} />`}
      </div>
      ${
        gm &&
        html`
          <div class="stack">
            ${
              kind === "pc" &&
              html`
                <${Card} title=${t("screen.character.link")}>
                  <${LinkMaker} token=${token}>
                    <${Checkbox} name="/enters_rolls" label=${t("screen.links.may_type")} />
                  <//>
                <//>
              `
            }
            <${Sheet} character=${character} />
            <div class="card"><${GmNotes} route="/v1/characters/{id}" of=${character} /></div>
          </div>
        `
      }
    </div>
  `;
}

/**
 * There is one button, so that Enter does what the form shows.
 * @param {{ id: string }} props
 */
function Adjust({ id }) {
  const { api } = useTable();
  const [way, setWay] = useState("give");
  /** @param {{ amount: number, reason?: string, way: string }} form */
  async function adjust({ amount, reason, way }) {
    if (amount < 0 && way === "give") throw new FieldError("/amount", t("screen.character.unsigned"));
    await api.post("/v1/characters/{id}/adjustments", {
      id,
      body: { amount: way === "take" ? -Math.abs(amount) : amount, reason },
    });
  }
  return html`
    <${Card} title=${t("screen.character.outside")}>
      <${Form} send=${adjust} watch=${(/** @type {{ way: string }} */ form) => setWay(form.way)} once>
        <div class="row" role="radiogroup" aria-label=${t("screen.character.outside")}>
          ${["give", "take"].map(
            (value) => html`
              <${Checkbox}
                type="radio"
                name="/way"
                value=${value}
                on=${value === way}
                label=${t(`screen.character.${value}`)}
              />
            `,
          )}
        </div>
        <div class="row">
          <${AmountField} name="/amount" label=${t("screen.character.amount")} required />
          <${TextField} name="/reason" label=${t("screen.character.reason")} />
        </div>
        <button class="primary">${t(way === "give" ? "screen.character.give_it" : "screen.character.take_it")}</button>
      <//>
    <//>
  `;
}

/** @param {{ character: Schemas["Character"] }} props */
function Sheet({ character: { id, name, kind, on_credit, credit_limit, archived, skills } }) {
  const { api } = useTable();
  /** @param {Schemas["CharacterPatch"]} body */
  const save = (body) =>
    api.patch("/v1/characters/{id}", {
      id,
      body: withRemovals(body.on_credit ? { credit_limit: null, ...body } : body, skills),
    });
  return html`
    <${Card} title=${t("screen.sheet.title")}>
      <${Form} send=${save} once>
        <div class="row">
          <${TextField} name="/name" label=${t("screen.name")} value=${name} required />
          <${SelectField}
            name="/kind"
            label=${t("screen.sheet.played_by")}
            options=${playedByOptions()}
            value=${kind}
          />
        </div>
        <${AllSkills} skills=${skills} />
        <${CreditFields} key=${on_credit} on=${on_credit} limit=${credit_limit} />
        <${Checkbox} name="/archived" label=${t("screen.sheet.retired")} on=${archived} />
        <p class="hint">${t("screen.sheet.emptying")} ${t("screen.sheet.keeps")}</p>
        <button>${t("screen.save")}</button>
      <//>
    <//>
  `;
}
