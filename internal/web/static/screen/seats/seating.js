// Choosing who sits down to a new game.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { describeSkills } from "../characters/skills.js";
import { useDice } from "../dice/rolls.js";
import { SEAT_DICE_SETTINGS, useCanPlay } from "../dice/settings.js";
import { skillsByKey, skillsFrom } from "../dice/skill-keys.js";
import { Checkbox, FieldGroup, SelectField, TextField } from "../forms/fields.js";
import { playedByOptions } from "../language/format.js";
import { t } from "../language/i18n.js";
import { Unshown } from "../presets/setup.js";
import { html } from "../ui/components.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Children } from "../ui/components.js" */

/** @typedef {(at: string, seat: any) => Children} SeatFields They start from `seat`, which is a preset's, or empty. */

/**
 * @param {object} props
 * @param {Schemas["Character"][]} props.characters The retired too, since a preset may have them.
 * @param {Schemas["NewSeat"][]} [props.seats] A preset's seats, which come first and in their order.
 * @param {SeatFields} props.guest A guest's fields, after its name.
 * @param {SeatFields} props.ticked A ticked character's fields.
 */
export function Seating({ characters, seats, guest, ticked }) {
  const canPlay = useCanPlay();
  const keyed = () => (seats ?? []).map((seat, i) => ({ key: seat.character_id ?? `kept-${i}`, seat }));
  const [kept] = useState(keyed);
  const [added, setAdded] = useState(/** @type {string[]} */ ([]));
  const [removed, setRemoved] = useState(/** @type {string[]} */ ([]));
  const adder = useRef(/** @type {HTMLButtonElement | null} */ (null));
  /** @param {string} key */
  function remove(key) {
    setRemoved([...removed, key]);
    adder.current?.focus();
  }

  const others = characters.filter(({ id, archived }) => !archived && !kept.some(({ key }) => key === id)).reverse();
  /** @type {{ key: string, seat?: Schemas["NewSeat"] }[]} */
  const rows = [...kept, ...others.map(({ id }) => ({ key: id })), ...added.map((key) => ({ key }))];
  /** @param {(typeof rows)[number]} row */
  function show({ key, seat }) {
    const at = `/seats/#${key}`;
    const character = characters.find(({ id }) => id === key);
    if (!character) {
      return html`<${Guest} key=${key} at=${at} seat=${seat} remove=${() => remove(key)}>${guest(at, seat ?? {})}<//>`;
    }
    if (character.archived) return html`<li key=${key}><${Retired} character=${character} /></li>`;
    const startsTicked = seats ? Boolean(seat) : character.kind === "pc" && canPlay(character);
    return html`
      <${CharacterRow} key=${key} at=${at} character=${character} startsTicked=${startsTicked}>
        ${ticked(at, seat ?? {})}
      <//>
    `;
  }

  return html`
    <${FieldGroup} name="/seats" label=${t("screen.seating.who")} layout="stack">
      <ul class="rows seating">${rows.filter(({ key }) => !removed.includes(key)).map(show)}</ul>
      <div class="row">
        <button type="button" ref=${adder} onClick=${() => setAdded([...added, String(added.length + 1)])}>
          ${t("screen.seating.add")}
        </button>
        <p class="hint">${t("screen.seating.hint")}</p>
      </div>
    <//>
  `;
}

/** @param {{ at: string, character: Schemas["Character"], startsTicked: boolean, children: Children }} props */
function CharacterRow({ at, character, startsTicked, children }) {
  const { money } = useTable();
  // Until the box is touched it follows `startsTicked`, which changes with the game's dice.
  const [chosen, setOn] = useState(/** @type {boolean | undefined} */ (undefined));
  const on = chosen ?? startsTicked;
  /** @param {Event & { target: HTMLInputElement }} event */
  const tick = ({ target }) => target.type === "checkbox" && setOn(target.checked);
  const hint = [money.format(character.balance ?? 0), describeSkills(character.skills)].filter(Boolean).join(" · ");
  return html`
    <li onChange=${tick}>
      <${Checkbox} name="${at}/character_id" value=${character.id} on=${on} label=${character.name} hint=${hint} />
      ${on && children}
    </li>
  `;
}

/** @param {{ character: Schemas["Character"] }} props */
export const Retired = ({ character: { name } }) =>
  html`<p class="notice">${t("screen.preset_form.retired", { name })}</p>`;

/** @param {{ at: string, seat?: Schemas["NewSeat"], remove: () => void, children: Children }} props */
function Guest({ at, seat, remove, children }) {
  const row = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (!seat) row.current?.querySelector("input")?.focus();
  }, []);
  return html`<li ref=${row} class="guest">
    <${GuestFields} at=${at} seat=${seat} />
    ${children}
    <button type="button" class="small" onClick=${remove}>${t("screen.seating.remove")}</button>
  </li>`;
}

/** @param {{ at: string, seat?: Schemas["NewSeat"] }} props */
export const GuestFields = ({ at, seat }) => html`
  <${TextField} name="${at}/name" label=${t("screen.guest_name")} value=${seat?.name} required />
  <${GuestKind} at=${at} value=${seat?.kind} />
`;

/** @param {{ at: string, value?: string }} props */
export const GuestKind = ({ at, value = "npc" }) =>
  html`<${SelectField} name="${at}/kind" label=${t("screen.sheet.played_by")} options=${playedByOptions()} value=${value} />`;

/**
 * Keeps what a preset's seat has and its fields do not show.
 * @param {{ at: string, seat?: Schemas["NewSeat"], shown?: string[] }} props `shown` are beside those that every seat has.
 */
export function UnshownSeat({ at, seat, shown = [] }) {
  const common = ["character_id", "name", "kind", "skills", ...SEAT_DICE_SETTINGS];
  return html`
    <${Unshown} at=${at} of=${seat} shown=${[...common, ...shown]} />
    <${UnshownSkills} at=${at} skills=${seat?.skills} />
  `;
}

/**
 * Keeps those of a preset's skills that the game does not roll.
 * @param {{ at: string, skills?: Schemas["NewSkills"] }} props
 */
export function UnshownSkills({ at, skills }) {
  const { dice, rolls } = useDice();
  const all = skillsByKey(skills);
  const shown = dice.skillKeys(rolls, skillsFrom(all));
  const rest = skillsFrom([...all].filter(([key]) => !shown.includes(key)));
  return html`
    <${Unshown} at="${at}/skills" of=${rest} shown=${[]} />
    <${Unshown} at="${at}/skills/bonuses" of=${rest.bonuses} shown=${[]} />
  `;
}
