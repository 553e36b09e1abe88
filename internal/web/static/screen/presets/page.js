// A game that the game master keeps for later: what it holds, and starting it.
import { useTable } from "../campaign/context.js";
import { useAllCharacters } from "../characters/read.js";
import { describeSkills } from "../characters/skills.js";
import { never } from "../data/event-filters.js";
import { useLive } from "../data/live.js";
import { TextField } from "../forms/fields.js";
import { ActionButton, Form } from "../forms/form.js";
import { kindName } from "../games/kind.js";
import { kindNamed } from "../games/kinds.js";
import { t } from "../language/i18n.js";
import { seatSkills } from "../seats/seating.js";
import { Card, Collapsible, Facts, Heading, html, Loading } from "../ui/components.js";
import { StartForm } from "./start.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Kind } from "../games/kind.js" */

/**
 * @typedef {object} PresetContents
 * @property {Kind} kind
 * @property {{ name?: string, notes?: string }} settings The body that would create the game.
 * @property {Schemas["Character"][]} characters
 */

/** @param {{ id: string }} props */
export function PresetPage({ id }) {
  const { api } = useTable();
  const { value: preset, error } = useLive(() => api.get("/v1/presets/{id}", { id }), [], never);
  const everyone = useAllCharacters();
  if (!preset || !everyone.value) return html`<${Loading} error=${error ?? everyone.error} />`;

  const kind = kindNamed(preset.kind);
  const settings = /** @type {Record<string, any>} */ (preset)[preset.kind];
  const contents = { kind, settings, characters: everyone.value };
  /** @param {{ name: string }} body */
  const rename = (body) => api.patch("/v1/presets/{id}", { id, body });
  async function remove() {
    await api.delete("/v1/presets/{id}", { id });
    location.replace("#/");
  }
  return html`
    <${Heading}
      title=${preset.name}
      kicker=${html`<a href="#/">${t("screen.presets.title")}</a> / ${kindName(kind)}`}
    />
    <div class="columns">
      <div class="stack">
        ${kind ? html`<${Contents} ...${contents} />` : html`<p class="notice">${t("screen.presets.unknown_kind")}</p>`}
      </div>
      <div class="stack">
        ${kind && html`<${StartForm} preset=${preset} ...${contents} />`}
        <${Collapsible} title=${t("screen.presets.change")}>
          <${Form} send=${rename} once>
            <${TextField} name="/name" label=${t("screen.presets.name")} value=${preset.name} required />
            <button>${t("screen.save")}</button>
          <//>
          <${ActionButton} look="danger" ask=${t("screen.presets.delete_ask", { name: preset.name })} send=${remove}>
            ${t("screen.presets.delete")}
          <//>
        <//>
      </div>
    </div>
  `;
}

/** @param {PresetContents} props */
function Contents({ kind, settings, characters }) {
  const { money } = useTable();
  const { factsOf, seatsOf, Details } = kind.preset;
  const facts = factsOf(settings, money);
  return html`
    ${Object.values(facts).some(Boolean) && html`<${Facts} of=${facts} />`}
    ${settings.notes && html`<p class="notice as-typed">${settings.notes}</p>`}
    <${Seats} seats=${seatsOf(settings)} characters=${characters} />
    ${Details && html`<${Details} settings=${settings} />`}`;
}

/** @param {{ seats: Schemas["NewSeat"][], characters: Schemas["Character"][] }} props */
function Seats({ seats, characters }) {
  const { money } = useTable();
  return html`
    <${Card} title=${t("screen.seating.who")}>
      ${seats.length === 0 && html`<p class="hint">${t("screen.presets.no_seats")}</p>`}
      <ul class="rows">
        ${seats.map((seat) => {
          const character = characters.find(({ id }) => id === seat.character_id);
          return html`
            <li>
              <span class="name">
                <bdi>${seat.name ?? character?.name}</bdi>
                <small>${describeSkills(seatSkills(character, seat))}</small>
              </span>
              ${character?.archived && html`<span class="badge">${t("screen.home.retired")}</span>`}
              ${
                character
                  ? html`<span class="amount">${money.format(character.balance ?? 0)}</span>`
                  : html`<small>${t("screen.a_guest")}</small>`
              }
            </li>
          `;
        })}
      </ul>
    <//>
  `;
}
