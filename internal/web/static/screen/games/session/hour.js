// The form that plays a session's next hours.
import { useState } from "preact/hooks";
import { useTable } from "../../campaign/context.js";
import { withExpectedRound, withExpectedVersion } from "../../data/preconditions.js";
import { ModifiedChance, modifierEntries, ModifierFields, modifierKeys, readModifier } from "../../dice/modifiers.js";
import { readRoll, rollEntry, RollField } from "../../dice/percentile-fields.js";
import { PERCENTILE_SKILLS } from "../../dice/percentile.js";
import { FieldError } from "../../forms/body.js";
import { AmountField, IntegerField } from "../../forms/fields.js";
import { ActionButton } from "../../forms/form.js";
import { Cooldown, GuardedButton, Prompt } from "../../forms/guards.js";
import { skillName } from "../../language/format.js";
import { t } from "../../language/i18n.js";
import { UnsentDiceNotice } from "../../rounds/card.js";
import { useDraft } from "../../rounds/draft.js";
import { Card, Collapsible, html } from "../../ui/components.js";
import { useStake } from "./stake.js";
import { useUndoneHour } from "./undone-hour.js";

/** @import { Schemas } from "../../../croupier.js" */

/**
 * Those of the next hour's rolls that are modified.
 * @param {{ seat: Schemas["Seat"], chosen?: Schemas["RollModifiers"] }} props `chosen` is for this hour alone.
 */
export function HourChances({ seat, chosen }) {
  return html`<p class="chips chances">${PERCENTILE_SKILLS.map(
    (skill) => html`
      <${ModifiedChance} seat=${seat} skill=${skill} modifier=${{ ...seat.roll_modifiers?.[skill], ...chosen?.[skill] }} />`,
  )}</p>`;
}

/** @param {{ session: Schemas["Session"], rounds: Schemas["SessionRound"][], purse?: number }} props */
export function HourForm({ session, rounds, purse }) {
  const { api, me, gm, money } = useTable();
  const undone = useUndoneHour(session);
  const stake = useStake(session, rounds, undone);
  const [typedHours, setTypedHours] = useState("");
  const { seat } = session;
  /** @param {Schemas["SessionRound"]} round */
  function entriesOf({ luck, gambling, unused_gambling }) {
    const rolls = { luck, gambling: gambling ?? unused_gambling };
    const entries = PERCENTILE_SKILLS.flatMap((skill) => [
      rollEntry(skill, rolls[skill]),
      modifierEntries(skill, rolls[skill], seat.roll_modifiers?.[skill]),
    ]);
    return Object.assign({}, ...entries);
  }
  const draft = useDraft(session, () => ({}), rounds, entriesOf, undone.round ? entriesOf(undone.round) : {});
  const skills = me.enters_rolls ? PERCENTILE_SKILLS : [];
  const chosen = gm ? { luck: readModifier(draft, "luck"), gambling: readModifier(draft, "gambling") } : {};
  const hour = session.rounds_played + 1;

  /** @param {Schemas["SessionPlay"]} body */
  async function play({ stake: staked, hours }) {
    const rolls = Object.fromEntries(
      skills.map((skill) => [
        skill,
        chosen[skill] ? { ...readRoll(draft, skill), ...chosen[skill] } : readRoll(draft, skill),
      ]),
    );
    const modified = chosen.luck ?? chosen.gambling;
    if (modified && (hours ?? 1) !== 1) throw new FieldError("/hours", t("screen.session.one_hour"));
    const body = { stake: staked, hours: modified ? undefined : hours, ...rolls };
    return draft.send([...skills, ...skills.flatMap(modifierKeys)], async () => {
      const answer = await api.post("/v1/sessions/{id}/rounds", withExpectedRound(session, body));
      stake.played();
      setTypedHours("");
      return answer;
    });
  }
  const cashOut = html`<${ActionButton} look="small" ask=${!gm && t("screen.session.cash_out_ask")}
    send=${() => api.post("/v1/sessions/{id}/close", withExpectedVersion(session))}>${t("screen.session.cash_out")}<//>`;
  return html`
    ${
      session.status === "open" &&
      html`
        <${Card}
          title=${t(gm ? "screen.session.hour" : "screen.session.your_hour", { hour })}
          tone="round turn"
          aside=${cashOut}
        >
          <${Cooldown} moment=${hour}>
            <${Prompt} send=${play} next="play">
              <div class="row">
                <${AmountField}
                  name="/stake"
                  label=${t("screen.session.stake")}
                  text=${stake.text}
                  onType=${stake.set}
                  positive
                  required
                />
                <${IntegerField}
                  name="/hours"
                  label=${t("screen.session.hours")}
                  text=${typedHours}
                  onType=${setTypedHours}
                  placeholder="1"
                />
              </div>
              <${HourChances} seat=${seat} chosen=${chosen} />
              ${
                skills.length > 0 &&
                html`
                  <fieldset class="stack">
                    <legend>${t("screen.tournament.real")}</legend>
                    <div class="row">
                      ${skills.map((skill) => html`<${RollField} draft=${draft} at=${skill} label=${skillName(skill)} />`)}
                    </div>
                    <p class="hint">${t("screen.session.real_hint")}</p>
                  </fieldset>
                `
              }
              <div class="row">
                <${GuardedButton} action="play" look="primary" when=${!undone.loading}>${t("screen.session.play")}<//>
                ${
                  purse !== undefined &&
                  html`
                    <p class="in-hand">
                      ${t("screen.purse")}${" "}
                      <b>${money.format(purse)}</b>
                    </p>
                  `
                }
              </div>
              ${
                gm &&
                html`
                  <${Collapsible} title=${t("screen.session.modifiers")}>
                    ${PERCENTILE_SKILLS.map(
                      (skill) => html`<${ModifierFields} draft=${draft} at=${skill} seat=${seat} skill=${skill} />`,
                    )}
                  <//>
                `
              }
            <//>
          <//>
        <//>
      `
    }
    <${UnsentDiceNotice} game=${session} draft=${draft} />
  `;
}
