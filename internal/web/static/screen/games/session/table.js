// A session's table: the gambler, the house, and between them what the last hour paid.
import { useTable } from "../../campaign/context.js";
import { ModifierFields, readModifier } from "../../dice/one-roll.js";
import { diceOf, Roll, RollTarget } from "../../dice/rolls.js";
import { t } from "../../language/i18n.js";
import { ChangeSeat } from "../../seats/manage.js";
import { usePlaceOf } from "../../seats/seat.js";
import { Felt, Net, Pile } from "../../table/felt.js";
import { html } from "../../ui/components.js";
import { useSessionOdds } from "./odds.js";
import { inUnit, rollsIn, rollsMade } from "./rolls.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Draft } from "../../rounds/draft.js" */

/** @param {{ session: Schemas["Session"], last?: Schemas["SessionRound"], draft: Draft }} props */
export function SessionTable({ session, last, draft }) {
  const { gm, money } = useTable();
  const placeOf = usePlaceOf(session);
  const { seat } = session;
  const open = session.status === "open";
  const rolls = rollsIn(session);
  const odds = useSessionOdds(session);

  const house = {
    number: 0,
    name: t("screen.table.house"),
    marks: [seat.net < 0 && "ahead"],
    gain: last && { round: last.number, amount: -last.net },
  };
  const targets = rolls.map(({ skill, at, label }, i) => {
    const modifier = gm ? readModifier({ game: session, seat, skill, at }, draft) : undefined;
    return html`<span class="to-roll"><${RollTarget} ...${{ seat, skill, label, modifier }} wait=${odds?.rolls?.[i]} /></span>`;
  });
  const gambler = placeOf(seat, {
    marks: [seat.net > 0 && "ahead"],
    standing: html`<${Net} of=${seat.net} />`,
    hand: open ? targets : last && html`<p class="ending">${t("screen.table.over")}</p>`,
    gain: last && { round: last.number, amount: last.net },
    panel: open && gm && html`<${SeatPanel} session=${session} draft=${draft} />`,
  });

  const outcome =
    last &&
    html`
      <div key=${last.number} class="hand">
        ${rollsMade(last).map((roll, i) => roll && html`<${Roll} label=${rolls[i].label} roll=${roll} />`)}
      </div>
      <${Pile} label=${inUnit(session, "title", last.number)} amount=${last.net} net chips=${4 + (4 * last.net) / last.stake} />
      <p class="caption">${t("screen.session.on_stake", { amount: money.format(last.stake) })}</p>
    `;
  return html`
    <${Felt} label=${t("screen.pot.table")} look="duel ${diceOf(session).symbols ? "pools" : ""}" places=${[house, gambler]}>
      ${outcome || html`<p class="ending">${t(open ? "screen.table.place_stake" : "screen.table.over")}</p>`}
    <//>
  `;
}

/** @param {{ session: Schemas["Session"], draft: Draft }} props */
function SeatPanel({ session, draft }) {
  const { seat } = session;
  return html`
    <fieldset class="stack">
      <legend>${inUnit(session, "modify")}</legend>
      ${rollsIn(session).map((roll) => html`<${ModifierFields} game=${session} seat=${seat} draft=${draft} ...${roll} />`)}
    </fieldset>
    <${ChangeSeat} game=${session} seat=${seat} />
  `;
}
