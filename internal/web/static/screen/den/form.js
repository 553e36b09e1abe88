// Opening a den, and changing its limits.
import { useTable } from "../campaign/context.js";
import { useAllCharacters } from "../characters/read.js";
import { RULESETS } from "../dice/rulesets.js";
import { startingRuleset } from "../dice/settings.js";
import { AmountField, Checkbox, IntegerField, NotesField, TextField } from "../forms/fields.js";
import { Form } from "../forms/form.js";
import { usualChecks } from "../games/session/downtime.js";
import { inUnit } from "../games/session/rolls.js";
import { t } from "../language/i18n.js";
import { useFormNotes } from "../notes/form-notes.js";
import { patchLatest } from "../notes/saving.js";
import { Heading, html, Loading } from "../ui/components.js";
import { isDen, sessionOf } from "./den.js";

/** @import { Schemas } from "../../croupier.js" */

/** @typedef {{ name: string, visits: number, enters_rolls: boolean, session?: Partial<Schemas["NewSession"]> }} DenBody */

/** One evening's gambling, which is what a new den offers unless the game master says otherwise. */
const USUAL_HOURS = 4;

/** @param {{ preset?: Schemas["Preset"] }} props A session's preset, to make the den from. */
export function NewDenPage({ preset }) {
  const { campaign } = useTable();
  const { value: characters, error } = useAllCharacters();
  if (!characters) return html`<${Loading} error=${error} />`;
  // A new den begins as a new session does: on the dice that its characters roll, and as downtime where that is usual.
  const ruleset = startingRuleset(campaign, characters);
  const usual = { ruleset, checks: RULESETS[ruleset].downtime && usualChecks(ruleset) };
  return html`
    <${Heading} title=${t("screen.den.new")} kicker=${html`<a href="#/">${t("screen.games")}</a>`} />
    <div class="card sheet">
      <p>${t("screen.den.about")}</p>
      <${DenForm} preset=${preset} kept=${preset ? sessionOf(preset) : usual} />
    </div>
  `;
}

/** @param {{ preset?: Schemas["Preset"], kept: Partial<Schemas["NewSession"]> }} props The form begins with `kept`. */
export function DenForm({ preset, kept }) {
  const { api } = useTable();
  const opening = !preset || !isDen(preset);
  const notes = useFormNotes(kept);

  /** @param {DenBody & { notes?: string, gm_notes?: string }} form */
  async function send(form) {
    const { name, visits, enters_rolls } = form;
    const den = { name, visits, enters_rolls, open_to_players: opening || undefined };
    const limits = { max_stake: form.session?.max_stake, max_rounds: form.session?.max_rounds };
    if (!preset) {
      const session = { ...kept, seat: {}, ...limits, notes: form.notes, gm_notes: form.gm_notes };
      const { id } = await api.post("/v1/presets", { body: { ...den, session } });
      return location.replace(`#/dens/${id}`);
    }
    await patchLatest(api, "/v1/presets/{id}", preset.id, ({ session }) => ({
      ...den,
      // A game without a name takes the den's. One that a preset already has may be that of a single gambler.
      session: { ...session, ...limits, ...notes.toSave(form, session), name: opening ? undefined : session.name },
    }));
  }

  return html`
    <${Form} send=${send} watch=${notes.watch}>
      <${TextField} name="/name" label=${t("screen.name")} value=${preset?.name ?? t("screen.den.default_name")} required />
      <div class="row">
        <${AmountField}
          name="/session/max_stake"
          label=${t("screen.session.max_stake")}
          value=${kept.max_stake}
          placeholder=${t("screen.sheet.no_limit")}
          positive
        />
        <${IntegerField}
          name="/session/max_rounds"
          label=${inUnit(kept, "mostInVisit")}
          layout=""
          value=${preset ? kept.max_rounds : USUAL_HOURS}
          placeholder=${t("screen.sheet.no_limit")}
        />
        <${IntegerField} name="/visits" label=${t("screen.den.visits")} layout="" value=${preset?.visits ?? 1} required />
      </div>
      <${Checkbox}
        name="/enters_rolls"
        label=${t("screen.den.real_dice")}
        hint=${t("screen.den.real_dice_hint")}
        on=${preset?.enters_rolls}
      />
      <details open=${Boolean(preset)}>
        <summary>${t("screen.more")}</summary>
        <div class="stack">
          <${NotesField} value=${kept.notes} />
          <${NotesField} field="gm_notes" value=${kept.gm_notes} />
        </div>
      </details>
      ${notes.notices}
      <div class="row">
        <button class=${opening ? "primary" : ""}>${t(opening ? "screen.den.open" : "screen.preset_form.save")}</button>
        ${!opening && html`<p class="hint">${t("screen.den.change_hint")}</p>`}
      </div>
    <//>
  `;
}
