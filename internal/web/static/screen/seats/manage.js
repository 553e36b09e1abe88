// The game master's changes to the seats of a game under way.
import { useState } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { useActiveCharacters } from "../characters/read.js";
import { describeSkills, withRemovals } from "../characters/skills.js";
import { withExpectedVersion } from "../data/preconditions.js";
import { SelectField, TextField } from "../forms/fields.js";
import { ActionButton, Form } from "../forms/form.js";
import { useKind, useTableKind } from "../games/kind.js";
import { t } from "../language/i18n.js";
import { Collapsible, html } from "../ui/components.js";
import { GuestKind } from "./seating.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { TableGame } from "../games/kind.js" */
/** @import { Children } from "../ui/components.js" */

/**
 * Offers to refresh each seat whose character has other skills for this game than it has.
 * @param {{ game: Schemas["Game"], seats: Schemas["Seat"][] }} props
 */
export function RefreshSkills({ game, seats }) {
  const { collection, skills: skillNames } = useKind();
  const { api } = useTable();
  const { value: characters = [] } = useActiveCharacters();
  const sheets = new Map(characters.map(({ id, skills }) => [id, skills]));
  return seats
    .filter(({ status }) => status === "playing")
    .map(({ seat, name, character_id = "", skills }) => {
      const sheet = sheets.get(character_id) ?? {};
      const changedSkills = skillNames.filter(
        (skill) => sheet[skill] !== undefined && JSON.stringify(sheet[skill]) !== JSON.stringify(skills?.[skill]),
      );
      const send = () =>
        api.patch(`/v1/${collection}/{id}/seats/{seat}`, { ...withExpectedVersion(game, { refresh: true }), seat });
      return (
        changedSkills.length > 0 &&
        html`
          <div key=${seat} class="row">
            <p class="hint">
              ${t("screen.manage.differs", {
                name,
                skills: describeSkills(Object.fromEntries(changedSkills.map((skill) => [skill, sheet[skill]]))),
              })}
            </p>
            <${ActionButton} look="small" send=${send}>
              ${t("screen.manage.refresh")}
              <span class="unseen"> ${name}</span>
            <//>
          </div>
        `
      );
    });
}

/** @param {{ game: TableGame, children: Children }} props */
export function AddSeat({ game, children }) {
  const { collection } = useTableKind();
  const { api } = useTable();
  const { value: characters = [] } = useActiveCharacters();
  const [draft, setDraft] = useState(/** @type {{ character_id?: string }} */ ({}));
  const free = characters.filter(({ id }) => !game.seats.some((seat) => seat.character_id === id));
  /** @param {object} body */
  const join = (body) => api.post(`/v1/${collection}/{id}/seats`, withExpectedVersion(game, body));
  return html`
    <${Collapsible} title=${t("screen.manage.add")}>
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
        ${children}
        <button>${t("screen.manage.join")}</button>
      <//>
    <//>
  `;
}

/**
 * @param {{ game: TableGame, fields: (seat: any) => Children, unset?: object, removalFields?: Children }} props
 */
export function ChangeSeat({ game, fields, unset, removalFields }) {
  const playing = game.seats.filter(({ status }) => status === "playing");
  const [chosen, setChosen] = useState(playing[0]?.seat);
  // When the chosen seat is gone, no other slips under the buttons in its place.
  const seat = playing.find((s) => s.seat === chosen);
  const options = [...(seat ? [] : [["", t("screen.manage.choose")]]), ...playing.map((s) => [s.seat, s.name])];
  return html`
    <${Collapsible} title=${t("screen.manage.change")}>
      <${SelectField}
        name="seat"
        label=${t("screen.manage.seat")}
        options=${options}
        value=${seat?.seat ?? ""}
        onChoose=${(/** @type {string} */ number) => setChosen(Number(number))}
      />
      ${
        seat &&
        html`
          <${SeatForm} key=${seat.seat} ...${{ game, seat, unset }}>${fields(seat)}<//>
          <${RemoveSeat} key="remove ${seat.seat}" ...${{ game, seat }}>${removalFields}<//>
        `
      }
    <//>
  `;
}

/** @param {{ game: Schemas["Game"], seat: Schemas["Seat"], unset?: object, children: Children }} props */
export function SeatForm({ game, seat: { seat, skills }, unset, children }) {
  const { collection, skills: skillNames } = useKind();
  const { api } = useTable();
  /** @param {{ skills?: Schemas["Skills"] }} body */
  function save(body) {
    const change = withRemovals({ ...unset, ...body }, skills, skillNames);
    return api.patch(`/v1/${collection}/{id}/seats/{seat}`, { ...withExpectedVersion(game, change), seat });
  }
  return html`
    <${Form} send=${save} once>
      ${children}
      <p class="hint">${t("screen.manage.emptying")}</p>
      <button>${t("screen.manage.save")}</button>
    <//>
  `;
}

/** @param {{ game: TableGame, seat: Schemas["Seat"], children: Children }} props */
function RemoveSeat({ game, seat: { seat, name }, children }) {
  const { collection } = useTableKind();
  const { api } = useTable();
  /** @param {object} body */
  const leave = (body) =>
    api.post(`/v1/${collection}/{id}/seats/{seat}/leave`, { ...withExpectedVersion(game, body), seat });
  return html`<${Form} send=${leave}>${children}<button class="danger">${t("screen.manage.remove", { name })}</button><//>`;
}
