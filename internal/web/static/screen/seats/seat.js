// A seat as the viewer meets it: its name, its place at the table, and for its player, the way to leave.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { useAllCharacters } from "../characters/read.js";
import { withExpectedVersion } from "../data/preconditions.js";
import { ActionButton } from "../forms/form.js";
import { Cooldown } from "../forms/guards.js";
import { useKind, useTableKind } from "../games/kind.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";
import { useClosing } from "../ui/panel.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { TableGame } from "../games/kind.js" */
/** @import { Place } from "../table/felt.js" */
/** @import { Children } from "../ui/components.js" */

const CharactersContext = createContext(/** @type {Schemas["Character"][]} */ ([]));

/**
 * Reads the characters that the viewer may see, once for all of a game's seats.
 * @param {{ children: Children }} props
 */
export function SeatCharacters({ children }) {
  const { value: characters = [] } = useAllCharacters();
  return html`<${CharactersContext.Provider} value=${characters}>${children}<//>`;
}

export const useCharacters = () => useContext(CharactersContext);

/**
 * Those of a character's skills for this game that differ from its seat's.
 * @param {Schemas["Seat"]} seat
 * @param {Schemas["Character"] | undefined} character
 * @param {readonly Schemas["SkillName"][]} names
 * @returns {Schemas["Skills"] | undefined}
 */
export function changedSkills({ skills }, character, names) {
  const sheet = character?.skills ?? {};
  const changed = names.filter(
    (name) => sheet[name] !== undefined && JSON.stringify(sheet[name]) !== JSON.stringify(skills?.[name]),
  );
  return changed.length > 0 ? Object.fromEntries(changed.map((name) => [name, sheet[name]])) : undefined;
}

/**
 * Returns the function that makes a seat's place at the table, from what every game shows and what this one adds.
 * @param {Schemas["Game"] & { waiting_for?: Schemas["Wait"][] }} game
 * @returns {(seat: Schemas["Seat"], more: Partial<Place>) => Place}
 */
export function usePlaceOf(game) {
  const { gm, owns } = useTable();
  const { skills } = useKind();
  const characters = useCharacters();
  const needs = new Map(game.waiting_for?.map(({ seat, need }) => [seat, need]));
  return (seat, { marks = [], panel, ...more }) => {
    const character = characters.find(({ id }) => id === seat.character_id);
    const active = game.status === "open" && seat.status === "playing";
    const need = needs.get(seat.seat);
    return {
      number: seat.seat,
      name: seat.name,
      own: owns(seat),
      absent: seat.status !== "playing" && seat.status !== "winner",
      turn: need && t(need === "spends" ? "screen.table.to_aim" : "screen.table.to_roll"),
      marks: [
        owns(seat) ? "you" : seat.kind === "pc" && "pc",
        ...(seat.status === "disqualified" ? [seat.status] : marks),
        active && character?.archived && "retired",
        active && gm && changedSkills(seat, character, skills) && "differs",
      ],
      // A panel's buttons come and go with the game, so they rest for a moment whenever it changes.
      panel: panel && html`<${Cooldown} moment=${game.version}>${panel}<//>`,
      ...more,
    };
  };
}

/**
 * A seat's name, marked if it is a PC's.
 * @param {{ seat: Schemas["Seat"] }} props
 */
export function SeatName({ seat }) {
  const { owns } = useTable();
  return html`
    <span class="name">
      <bdi>${seat.name}</bdi>
      ${
        seat.kind === "pc" &&
        html` <span class="badge pc">${t(owns(seat) ? "screen.mark.you" : "screen.mark.pc")}</span>`
      }
    </span>
  `;
}

/**
 * Lets a player give up their own seat.
 * @param {{ game: TableGame, seat: Schemas["Seat"] }} props
 */
export function LeaveButton({ game, seat: { seat, name } }) {
  const { collection } = useTableKind();
  const { api } = useTable();
  const closing = useClosing();
  const leave = () => api.post(`/v1/${collection}/{id}/seats/{seat}/leave`, { ...withExpectedVersion(game), seat });
  if (game.dice_known) return html`<p class="hint">${t("screen.problem.dice_known")}</p>`;
  return html`
    <${ActionButton} look="danger" ask=${t("screen.game.leave_ask", { name })} send=${closing(leave)}>
      ${t("screen.game.leave", { name })}
    <//>
  `;
}

/**
 * Gives the seats that share a name their numbers, as the summaries do.
 * @template {{ seats: { seat: number, name: string }[] }} Game
 * @param {Game} game
 * @returns {Game}
 */
export function withDistinctSeatNames(game) {
  const names = game.seats.map(({ name }) => name.trim().toLowerCase());
  const shared = (/** @type {number} */ i) => names.indexOf(names[i]) !== names.lastIndexOf(names[i]);
  return {
    ...game,
    seats: game.seats.map((seat, i) =>
      shared(i) ? { ...seat, name: t("seat.numbered", { name: seat.name, seat: seat.seat }) } : seat,
    ),
  };
}
