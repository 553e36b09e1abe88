// The form that plays a session's next hours, or rounds of downtime.
import { useState } from "preact/hooks";
import { useTable } from "../../campaign/context.js";
import { withExpectedRound, withExpectedVersion } from "../../data/preconditions.js";
import { modifierEntries, modifierKeys, readModifier } from "../../dice/one-roll.js";
import { diceOf, readChangedRoll, RollField, RollHint } from "../../dice/rolls.js";
import { FieldError } from "../../forms/body.js";
import { AmountField, IntegerField } from "../../forms/fields.js";
import { ActionButton } from "../../forms/form.js";
import { Cooldown, Prompt } from "../../forms/guards.js";
import { t } from "../../language/i18n.js";
import { fractionValue } from "../../money/shares.js";
import { OwnDiceChoice, useDiceFields, useOwnDice } from "../../rounds/dice-choice.js";
import { UnsentDiceNotice } from "../../rounds/dock.js";
import { useDraft } from "../../rounds/draft.js";
import { useCharacters } from "../../seats/seat.js";
import { Dock, MainAction, Purses } from "../../table/dock.js";
import { html } from "../../ui/components.js";
import { asRequest, inUnit, rollsIn } from "./rolls.js";
import { useStake } from "./stake.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Draft } from "../../rounds/draft.js" */
/** @import { Undone } from "../../rounds/undone.js" */

/**
 * @param {Schemas["Session"]} session
 * @param {Schemas["SessionRound"]} [last]
 * @param {Schemas["SessionRound"]} [undone] The coming hour, as it was played before an undo.
 */
export function useHourDraft(session, last, undone) {
  /** @param {Schemas["SessionRound"]} round */
  function entriesOf({ checks, luck, gambling, unused_gambling }) {
    const made = checks ?? [luck, gambling ?? unused_gambling];
    const entries = rollsIn(session).flatMap(({ skill, at }, i) => [
      diceOf(session).entry(at, made[i]),
      modifierEntries({ game: session, seat: session.seat, skill, at }, made[i]),
    ]);
    return Object.assign({}, ...entries);
  }
  return useDraft(session, { undone: undone && entriesOf(undone), finished: last && entriesOf(last) });
}

/**
 * @typedef {object} HourProps
 * @property {Schemas["Session"]} session
 * @property {Schemas["SessionRound"]} [last]
 * @property {Undone<Schemas["SessionRound"]>} undone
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
      title=${inUnit(session, gm ? "title" : "yours", hour)}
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
function HourForm({ session, last, undone, draft, realDice }) {
  const { api, me, gm } = useTable();
  const stake = useStake(session, last, undone);
  const [typedHours, setTypedHours] = useState("");
  const rolls = rollsIn(session).map((roll) => ({ ...roll, game: session, seat: session.seat }));
  const typeable = me.enters_rolls ? rolls : [];

  /** @param {Schemas["SessionPlay"]} body */
  async function play({ stake: staked, hours }) {
    const modifiers = typeable.map((roll) => (gm ? readModifier(roll, draft) : undefined));
    const inputs = typeable.map(({ at }, i) => {
      const typed = readChangedRoll(session, draft, at);
      return modifiers[i] ? { ...typed, ...modifiers[i] } : typed;
    });
    const modified = modifiers.some(Boolean);
    if (modified && (hours ?? 1) !== 1) throw new FieldError("/hours", inUnit(session, "modifiesOne"));
    const body = { stake: staked, hours: modified ? undefined : hours, ...asRequest(session, inputs) };
    return draft.send([...typeable.map(({ at }) => at), ...typeable.flatMap(modifierKeys)], async () => {
      const answer = await api.post("/v1/sessions/{id}/rounds", withExpectedRound(session, body));
      stake.played();
      setTypedHours("");
      return answer;
    });
  }

  const payouts = session.checks?.pays ?? Object.values(session.pay_table ?? {}).flatMap(Object.values);
  const worstLoss = -Math.min(0, ...payouts.map(fractionValue));
  const first = session.rounds_played + 1;
  const hours = Number(typedHours.normalize("NFKC"));
  const several = Number.isInteger(hours) && hours > 1;
  const withDice = useDiceFields(
    session,
    realDice,
    typeable.some(({ at }) => draft.changed(at)),
  );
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
          label=${inUnit(session, "count")}
          text=${typedHours}
          onType=${setTypedHours}
          placeholder="1"
        />
      </div>
      ${worstLoss > 1 && html`<p class="hint">${t("screen.session.worst_loss", { n: worstLoss })}</p>`}
      ${
        withDice &&
        html`
          <div class="roll-fields">
            ${typeable.map(({ at, label }) => html`<${RollField} draft=${draft} at=${at} label=${label} named />`)}
          </div>
          <p class="hint">${t("screen.session.real_hint")}</p>
          <${RollHint} />
        `
      }
      <${MainAction} action="play" when=${!undone.loading}>
        ${several ? inUnit(session, "playSeveral", hours) : inUnit(session, "play", first)}
      <//>
    <//>
  `;
}
