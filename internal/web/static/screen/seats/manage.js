// The game master's changes to the seats of a game under way.
import { useState } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { describeSkills } from "../characters/skills.js";
import { withExpectedVersion } from "../data/preconditions.js";
import { withBestSkill } from "../dice/best-skill.js";
import { useDice } from "../dice/rolls.js";
import { ApproachField, SeatModifiers, SeatSkills } from "../dice/settings.js";
import { withRemovals } from "../dice/skill-keys.js";
import { SelectField, TextField } from "../forms/fields.js";
import { ActionButton, Form } from "../forms/form.js";
import { GuardedButton } from "../forms/guards.js";
import { useKind, useTableKind } from "../games/kind.js";
import { t } from "../language/i18n.js";
import { Collapsible, html } from "../ui/components.js";
import { useClosing } from "../ui/panel.js";
import { changedSkills, useCharacters } from "./seat.js";
import { GuestKind } from "./seating.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { TableGame } from "../games/kind.js" */
/** @import { Children } from "../ui/components.js" */

/**
 * @param {object} props
 * @param {TableGame} props.game
 * @param {Children} [props.seating] The way to open the seats to players, or to close them.
 * @param {Children} [props.children] The kind's own fields.
 */
export function AddSeat({ game, seating, children }) {
  const { collection } = useTableKind();
  const { api } = useTable();
  const characters = useCharacters();
  const [draft, setDraft] = useState(/** @type {{ character_id?: string }} */ ({}));
  const free = characters.filter(
    ({ id, archived }) => !archived && !game.seats.some((seat) => seat.character_id === id),
  );
  /** @param {Schemas["NewSeat"]} seat */
  const join = async (seat) =>
    api.post(
      `/v1/${collection}/{id}/seats`,
      withExpectedVersion(game, await withBestSkill(api, game, seat, characters)),
    );
  return html`
    <${Collapsible} title=${t("screen.manage.add")}>
      ${seating}
      <${Form} send=${join} watch=${setDraft} once>
        <${SelectField}
          name="/character_id"
          label=${t("screen.manage.who")}
          options=${[["", t("screen.a_guest")], ...free.map(({ id, name }) => [id, name])]}
        />
        ${
          !draft.character_id &&
          html`
            <div class="row">
              <${TextField} name="/name" label=${t("screen.manage.guest")} required />
              <${GuestKind} at="" />
            </div>
          `
        }
        <${SeatSkills} />
        ${children}
        ${
          game.open_round
            ? html`<p class="hint">${t("screen.table.between_rounds")}</p>`
            : html`<button>${t("screen.manage.join")}</button>`
        }
      <//>
    <//>
  `;
}

/**
 * The part of a seat's panel that changes its skills, by hand or from its character's sheet.
 * @param {{ game: Schemas["Game"], seat: Schemas["Seat"] }} props
 */
export function ChangeSeat({ game, seat }) {
  const { collection } = useKind();
  const gameDice = useDice();
  const { dice, rolls } = gameDice;
  const { api } = useTable();
  const closing = useClosing();
  const character = useCharacters().find(({ id }) => id === seat.character_id);
  const changed = changedSkills(seat, character, gameDice);
  /** @param {object} change */
  const patch = (change) =>
    api.patch(`/v1/${collection}/{id}/seats/{seat}`, { ...withExpectedVersion(game, change), seat: seat.seat });
  /** @param {{ skills?: Schemas["Skills"] }} body */
  const save = (body) =>
    patch(withRemovals({ ...dice.modifiers.none, ...body }, seat.skills, dice.skillKeys(rolls, seat.skills)));
  return html`
    ${
      changed &&
      html`
        <div class="row">
          <p class="hint">${t("screen.manage.differs", { name: seat.name, skills: describeSkills(changed) })}</p>
          <${ActionButton} look="small" send=${closing(() => patch({ refresh: true }))}>
            ${t("screen.manage.refresh")}
          <//>
        </div>
      `
    }
    <${Collapsible} title=${t("screen.session.change_seat")}>
      <${Form} send=${closing(save)}>
        <div class="stack" role="group" aria-label=${t("screen.session.change_seat")}>
          <${SeatSkills} skills=${seat.skills} />
          <${ApproachField} seat=${seat} />
          <${SeatModifiers} seat=${seat} />
          <p class="hint">${t("screen.roll.standing")}</p>
        </div>
        <p class="hint">${t("screen.manage.emptying")}</p>
        <button>${t("screen.manage.save")}</button>
      <//>
    <//>
  `;
}

/** @param {{ game: TableGame, seat: Schemas["Seat"], children?: Children }} props */
export function RemoveSeat({ game, seat: { seat, name }, children }) {
  const { collection } = useTableKind();
  const { api } = useTable();
  const closing = useClosing();
  /** @param {{ force?: boolean }} body */
  const leave = ({ force }) =>
    api.post(`/v1/${collection}/{id}/seats/{seat}/leave`, { ...withExpectedVersion(game, { force }), seat });
  return html`
    <${Form} send=${closing(leave)}>
      ${children}
      <${GuardedButton} action="remove" look="danger">${t("screen.manage.remove", { name })}<//>
    <//>
  `;
}
