// Choosing who sits down to a new game.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { describeSkills } from "../characters/skills.js";
import { Checkbox, FieldGroup, SelectField, TextField } from "../forms/fields.js";
import { playedByOptions } from "../language/format.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Children } from "../ui/components.js" */

/**
 * @param {object} props
 * @param {Schemas["Character"][]} props.characters
 * @param {(character: Schemas["Character"]) => boolean} props.able Whether a PC has the game's skills, and so starts ticked.
 * @param {(at: string) => Children} props.guest A guest's fields, after its name.
 * @param {(at: string) => Children} [props.ticked] A ticked character's fields.
 */
export function Seating({ characters, able, guest, ticked }) {
  const { money } = useTable();
  const [guests, setGuests] = useState(/** @type {number[]} */ ([]));
  const [ticks, setTicks] = useState(/** @type {Record<string, boolean>} */ ({}));
  /** @param {Event & { target: HTMLInputElement }} event */
  const tick = ({ target }) => target.type === "checkbox" && setTicks({ ...ticks, [target.value]: target.checked });
  const adder = useRef(/** @type {HTMLButtonElement | null} */ (null));
  /** @param {number} key */
  function remove(key) {
    setGuests(guests.filter((other) => other !== key));
    adder.current?.focus();
  }

  return html`
    <${FieldGroup} name="/seats" label=${t("screen.seating.who")} layout="stack">
      <ul class="rows seating" onChange=${tick}>
        ${[...characters].reverse().map((character) => {
          const at = `/seats/#${character.id}`;
          const on = ticks[character.id] ?? (character.kind === "pc" && able(character));
          const hint = [money.format(character.balance ?? 0), describeSkills(character.skills)]
            .filter(Boolean)
            .join(" · ");
          return html`
            <li key=${character.id}>
              <${Checkbox}
                name="${at}/character_id"
                value=${character.id}
                on=${on}
                label=${character.name}
                hint=${hint}
              />
              ${on && ticked?.(at)}
            </li>
          `;
        })}
        ${guests.map(
          (key) => html`
            <${Guest} key=${key} at="/seats/#${key}" remove=${() => remove(key)}>${guest(`/seats/#${key}`)}<//>
          `,
        )}
      </ul>
      <div class="row">
        <button type="button" ref=${adder} onClick=${() => setGuests([...guests, Math.max(0, ...guests) + 1])}>
          ${t("screen.seating.add")}
        </button>
        <p class="hint">${t("screen.seating.hint")}</p>
      </div>
    <//>
  `;
}

/** @param {{ at: string, remove: () => void, children: Children }} props */
function Guest({ at, remove, children }) {
  const row = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => row.current?.querySelector("input")?.focus(), []);
  return html`<li ref=${row} class="guest">
    <${TextField} name="${at}/name" label=${t("screen.guest_name")} required />
    <${GuestKind} at=${at} />
    ${children}
    <button type="button" class="small" onClick=${remove}>${t("screen.seating.remove")}</button>
  </li>`;
}

/** @param {{ at: string }} props */
export const GuestKind = ({ at }) =>
  html`<${SelectField} name="${at}/kind" label=${t("screen.sheet.played_by")} options=${playedByOptions()} value="npc" />`;

/**
 * The skills that a new seat will have: its character's, under those that it is given.
 * @param {Schemas["Character"]} [character]
 * @param {Schemas["NewSeat"]} [seat]
 * @returns {Schemas["Skills"]}
 */
export const seatSkills = (character, seat) => ({
  ...character?.skills,
  ...Object.fromEntries(Object.entries(seat?.skills ?? {}).filter(([, skill]) => skill !== null)),
});

export const NpcDice = () =>
  html`
    <${Checkbox}
      name="/npc_dice"
      value="table"
      label=${t("screen.seating.npc_dice")}
      hint=${t("screen.seating.npc_dice_hint")}
    />
  `;
