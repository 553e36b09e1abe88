// Putting a seat out for cheating. Each game says what that would cost the seat.
import { useState } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { withExpectedVersion } from "../data/preconditions.js";
import { SelectField, TextField } from "../forms/fields.js";
import { Form } from "../forms/form.js";
import { Cooldown, GuardedButton } from "../forms/guards.js";
import { useTableKind } from "../games/kind.js";
import { t } from "../language/i18n.js";
import { Collapsible, html } from "../ui/components.js";
import { Panel, useClosing } from "../ui/panel.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { TableGame } from "../games/kind.js" */
/** @import { Children } from "../ui/components.js" */

/**
 * @typedef {object} Penalty
 * @property {(string | false | undefined)[]} sentences What would happen to the seat, or if `refused`, why nothing can.
 * @property {number} [amount] The money that it would forfeit.
 * @property {string} [table] Who gets that, if the house does not.
 * @property {boolean} [refused]
 */

/** @typedef {{ game: TableGame, seat: Schemas["Seat"], penalty: Penalty }} Case */

/**
 * The part of a seat's panel.
 * @param {Case} props
 */
export function Disqualify(props) {
  if (props.seat.status === "disqualified") return null;
  return html`<${Collapsible} title=${t("screen.disqualify.title")}><${DisqualifyForm} ...${props} /><//>`;
}

/**
 * A button that opens the form in a panel of its own.
 * @param {Case & { look?: string, children: Children }} props
 */
export function DisqualifyButton({ look, children, ...props }) {
  const [open, setOpen] = useState(false);
  return html`
    <button type="button" class=${look} aria-haspopup="dialog" onClick=${() => setOpen(true)}>${children}</button>
    ${open && html`<${Panel} title=${props.seat.name} onClose=${() => setOpen(false)}><${DisqualifyForm} ...${props} /><//>`}
  `;
}

/** @param {Case} props */
function DisqualifyForm({ game, seat: { seat, name, status }, penalty }) {
  const { collection } = useTableKind();
  const { api } = useTable();
  const closing = useClosing();
  const sentences = penalty.sentences.filter(Boolean).map((sentence) => html`<p>${sentence}</p>`);
  if (penalty.refused) return html`<div class="hint">${sentences}</div>`;

  /** @param {Schemas["Disqualify"]} form */
  const send = ({ reason, forfeit_to }) =>
    api.post(`/v1/${collection}/{id}/seats/{seat}/disqualify`, {
      ...withExpectedVersion(game, { reason, forfeit_to }),
      seat,
    });
  const stillIn = game.status === "open" && status === "playing";
  const bets = t(stillIn ? "screen.disqualify.bets" : "screen.disqualify.bets_stay", { name });
  const takers = { house: t("screen.disqualify.to_house"), table: penalty.table };
  return html`
    <${Form} send=${closing(send)}>
      ${sentences}
      ${game.book_open !== undefined && html`<p>${bets}</p>`}
      <${TextField} name="/reason" label=${t("screen.disqualify.reason")} hint=${t("screen.disqualify.reason_hint")} />
      ${Boolean(penalty.amount) && html`<${SelectField} name="/forfeit_to" label=${t("screen.disqualify.to")} options=${takers} />`}
      <${Cooldown} moment=${game.version}>
        <${GuardedButton} action="disqualify" look="danger">${t("screen.disqualify.go", { name })}<//>
      <//>
    <//>
  `;
}

/**
 * Why a seat was disqualified, if the game master said.
 * @param {{ seat: Schemas["Seat"] }} props
 */
export const Reason = ({ seat: { reason } }) =>
  reason && html`<span class="reason">${t("screen.disqualify.quoted", { reason })}</span>`;
