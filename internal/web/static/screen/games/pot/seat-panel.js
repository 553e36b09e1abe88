// What opens when a pot's seat is pressed: where its symbols went, and what the viewer can do with it.
import { useTable } from "../../campaign/context.js";
import { approachName } from "../../dice/rolls.js";
import { Checkbox } from "../../forms/fields.js";
import { t } from "../../language/i18n.js";
import { RollForSeat } from "../../rounds/form.js";
import { Disqualify, Reason } from "../../seats/disqualify.js";
import { ChangeSeat, RemoveSeat } from "../../seats/manage.js";
import { LeaveButton } from "../../seats/seat.js";
import { html } from "../../ui/components.js";
import { describeSpends } from "./aim.js";
import { penaltyOf } from "./cheats.js";
import { rowsOf } from "./round.js";
import { isCommitted, isStalled, SitOut } from "./sitting-out.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Turn } from "./check.js" */

/**
 * The game master's way to overrule the committed rounds, while there are any.
 * @param {{ pot: Schemas["Pot"] }} props
 */
export function ForceField({ pot }) {
  const label = t("screen.manage.force", { count: pot.committed_rounds });
  return isCommitted(pot) && html`<${Checkbox} name="/force" label=${label} />`;
}

/** @param {Turn & { paid?: Schemas["PotRoundSeat"], last?: Schemas["PotRound"] }} props */
export function SeatPanel({ pot, seat, paid, last, draft }) {
  const { gm, owns, money } = useTable();
  const active = pot.status === "open" && seat.status === "playing";
  const details = paid && [
    t("screen.game.round", { round: last?.number }),
    paid.skill && approachName(pot, paid.skill),
    t("screen.pot.paid", { amount: money.format(paid.wager) }),
    ...describeSpends(pot, paid),
  ];
  return html`
    ${active && gm && html`<${SeatActions} pot=${pot} seat=${seat} draft=${draft} />`}
    ${active && !gm && owns(seat) && html`<${SitOut} pot=${pot} seat=${seat} /><${Leave} pot=${pot} seat=${seat} />`}
    ${gm && html`<${Disqualify} game=${pot} seat=${seat} penalty=${penaltyOf({ pot, seat, last }, money)} />`}
    <${Reason} seat=${seat} />
    ${details && html`<p class="notice">${details.filter(Boolean).join(" · ")}</p>`}
  `;
}

/** @param {Omit<Turn, "draft">} props */
function Leave({ pot, seat }) {
  // A seat that cannot pay the wager is free to go.
  if (isCommitted(pot) && !pot.sitting_out?.includes(seat.seat)) {
    return html`<p class="hint">${t("screen.pot.stay", { round: pot.committed_rounds })}</p>`;
  }
  if (pot.open_round) return html`<p class="hint">${t("screen.table.between_rounds")}</p>`;
  return html`<${LeaveButton} game=${pot} seat=${seat} />`;
}

/** @param {Turn} props */
function SeatActions({ pot, seat, draft }) {
  const row = isStalled(pot) ? undefined : rowsOf(pot, draft).find((each) => each.seat === seat.seat);
  return html`
    <${RollForSeat} game=${pot} draft=${draft} row=${row} />
    <${SitOut} pot=${pot} seat=${seat} />
    <${ChangeSeat} game=${pot} seat=${seat} />
    ${
      pot.open_round
        ? html`<p class="hint">${t("screen.table.between_rounds")}</p>`
        : html`<${RemoveSeat} game=${pot} seat=${seat}><${ForceField} pot=${pot} /><//>`
    }
  `;
}
