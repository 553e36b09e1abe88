// The form that plays a session's next hours.
import { useState } from "preact/hooks";
import { useTable } from "../../campaign/context.js";
import { withExpectedRound, withExpectedVersion } from "../../data/preconditions.js";
import { modifierEntries, modifierKeys, readModifier } from "../../dice/modifiers.js";
import { diceOf, LUCK_AND_GAMBLING, readChangedRoll, RollField } from "../../dice/rolls.js";
import { FieldError } from "../../forms/body.js";
import { AmountField, IntegerField } from "../../forms/fields.js";
import { ActionButton } from "../../forms/form.js";
import { Cooldown, Prompt } from "../../forms/guards.js";
import { skillName } from "../../language/format.js";
import { t } from "../../language/i18n.js";
import { OwnDiceChoice, useDiceFields, useOwnDice } from "../../rounds/dice-choice.js";
import { UnsentDiceNotice } from "../../rounds/dock.js";
import { useDraft } from "../../rounds/draft.js";
import { useCharacters } from "../../seats/seat.js";
import { Dock, MainAction, Purses } from "../../table/dock.js";
import { html } from "../../ui/components.js";
import { useStake } from "./stake.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Draft } from "../../rounds/draft.js" */
/** @import { useUndoneHour } from "./undone-hour.js" */

/**
 * @param {Schemas["Session"]} session
 * @param {Schemas["SessionRound"][]} rounds
 * @param {Schemas["SessionRound"]} [undone] The coming hour, as it was played before an undo.
 */
export function useHourDraft(session, rounds, undone) {
  /** @param {Schemas["SessionRound"]} round */
  function entriesOf({ luck, gambling, unused_gambling }) {
    const rolls = { luck, gambling: gambling ?? unused_gambling };
    const entries = LUCK_AND_GAMBLING.flatMap((skill) => [
      diceOf(session).entry(skill, rolls[skill]),
      modifierEntries(skill, rolls[skill], session.seat.roll_modifiers?.[skill]),
    ]);
    return Object.assign({}, ...entries);
  }
  return useDraft(session, () => ({}), rounds, entriesOf, undone ? entriesOf(undone) : {});
}

/**
 * @typedef {object} HourProps
 * @property {Schemas["Session"]} session
 * @property {Schemas["SessionRound"][]} rounds
 * @property {ReturnType<typeof useUndoneHour>} undone
 * @property {Draft} draft
 */

/** @param {HourProps} props */
export function HourDock(props) {
  const { session, draft } = props;
  const { api, gm } = useTable();
  const ownDice = useOwnDice();
  const characters = useCharacters().filter(({ id }) => id === session.seat.character_id);
  const purse = html`<${Purses} characters=${characters} />`;
  const unsent = html`<${UnsentDiceNotice} game=${session} draft=${draft} />`;
  if (session.status !== "open") return html`${purse}${unsent}`;

  const hour = session.rounds_played + 1;
  const cashOut = () => api.post("/v1/sessions/{id}/close", withExpectedVersion(session));
  return html`
    <${Dock}
      title=${t(gm ? "screen.session.hour" : "screen.session.your_hour", { hour })}
      acting
      choice=${html`<${OwnDiceChoice} ...${ownDice} />`}
    >
      <${Cooldown} moment=${hour}><${HourForm} ...${props} realDice=${ownDice.real} /><//>
      <div class="row purse-row">
        ${purse}
        <${ActionButton} look="small" ask=${!gm && t("screen.session.cash_out_ask")} send=${cashOut}>
          ${t("screen.session.cash_out")}
        <//>
      </div>
      ${characters[0]?.archived && html`<p class="notice">${t("screen.session.retired", { name: session.seat.name })}</p>`}
    <//>
    ${unsent}
  `;
}

/** @param {HourProps & { realDice: boolean }} props */
function HourForm({ session, rounds, undone, draft, realDice }) {
  const { api, me, gm } = useTable();
  const stake = useStake(session, rounds, undone);
  const [typedHours, setTypedHours] = useState("");
  const skills = me.enters_rolls ? LUCK_AND_GAMBLING : [];
  const chosen = gm ? { luck: readModifier(draft, "luck"), gambling: readModifier(draft, "gambling") } : {};

  /** @param {Schemas["SessionPlay"]} body */
  async function play({ stake: staked, hours }) {
    const rolls = skills.map((skill) => {
      const roll = readChangedRoll(session, draft, skill);
      return [skill, chosen[skill] ? { ...roll, ...chosen[skill] } : roll];
    });
    const modified = chosen.luck ?? chosen.gambling;
    if (modified && (hours ?? 1) !== 1) throw new FieldError("/hours", t("screen.session.one_hour"));
    const body = { stake: staked, hours: modified ? undefined : hours, ...Object.fromEntries(rolls) };
    return draft.send([...skills, ...skills.flatMap(modifierKeys)], async () => {
      const answer = await api.post("/v1/sessions/{id}/rounds", withExpectedRound(session, body));
      stake.played();
      setTypedHours("");
      return answer;
    });
  }

  const first = session.rounds_played + 1;
  const hours = Number(typedHours.normalize("NFKC"));
  const several = Number.isInteger(hours) && hours > 1;
  const withDice = useDiceFields(session, realDice, skills.some(draft.changed));
  return html`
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
      ${
        withDice &&
        html`
          <div class="roll-fields">
            ${skills.map((skill) => html`<${RollField} draft=${draft} at=${skill} label=${skillName(skill)} />`)}
          </div>
          <p class="hint">${t("screen.session.real_hint")}</p>
        `
      }
      <${MainAction} action="play" when=${!undone.loading}>
        ${several ? t("screen.table.play_hours", { count: hours }) : t("screen.table.play_hour", { hour: first })}
      <//>
    <//>
  `;
}
