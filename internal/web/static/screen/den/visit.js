// What a den offers a player: its terms, and a seat.
import { useTable } from "../campaign/context.js";
import { ActionButton } from "../forms/form.js";
import { inUnit } from "../games/session/rolls.js";
import { formatList, skillName } from "../language/format.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";
import { maySitDown, sessionOf, visitUnderWay } from "./den.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Den } from "./den.js" */

/**
 * The den's limits, in one line.
 * @param {{ preset: Schemas["Preset"] }} props
 */
export function Terms({ preset }) {
  const { max_stake, max_rounds, checks } = sessionOf(preset);
  const { money } = useTable();
  const terms = [
    checks && formatList(checks.skills.map(skillName)),
    max_stake && t("screen.den.stakes_to", { amount: money.format(max_stake) }),
    max_rounds && inUnit({ checks }, "eachVisit", max_rounds),
    t("screen.den.visits_each", { count: preset.visits }),
  ];
  return terms.filter(Boolean).join(" · ");
}

/**
 * A button for each of the viewer's characters who has a visit left.
 * @param {{ den: Den }} props
 */
export function SitDown({ den: { preset, visitors } }) {
  const { api, me, owns } = useTable();
  const own = visitors.filter(owns);
  const free = own.filter(maySitDown);

  /** @param {string} character_id */
  async function sit(character_id) {
    const visit = await api.post("/v1/presets/{id}/start", { id: preset.id, body: { character_ids: [character_id] } });
    location.hash = `#/sessions/${visit.id}`;
  }
  if (free.length === 0) {
    return own.length > 0 && !own.some(visitUnderWay) && html`<p class="hint">${t("screen.problem.no_visits")}</p>`;
  }
  return html`
    <div class="row">
      ${free.map(
        ({ character_id, name }, i) => html`
          <${ActionButton} key=${character_id} look=${i === 0 ? "primary" : ""} send=${() => sit(character_id)}>
            ${me.character_ids.length > 1 ? t("screen.seats.sit_as", { name }) : t("screen.den.sit")}
          <//>
        `,
      )}
    </div>
  `;
}
