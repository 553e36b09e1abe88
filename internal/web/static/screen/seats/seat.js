// A seat as the viewer meets it: its name, its place at the table, and for its player, the way to leave.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { useAllCharacters } from "../characters/read.js";
import { withExpectedVersion } from "../data/preconditions.js";
import { useDice } from "../dice/rolls.js";
import { skillsByKey, skillsFrom } from "../dice/skill-keys.js";
import { ActionButton } from "../forms/form.js";
import { Cooldown } from "../forms/guards.js";
import { useTableKind } from "../games/kind.js";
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
 * @param {ReturnType<typeof useDice>} game
 */
export function changedSkills(seat, character, { dice, rolls }) {
  const seated = skillsByKey(seat.skills);
  const rolled = dice.skillKeys(rolls, character?.skills);
  const changed = [...skillsByKey(character?.skills)].filter(
    ([key, skill]) => rolled.includes(key) && JSON.stringify(skill) !== JSON.stringify(seated.get(key)),
  );
  return changed.length > 0 ? skillsFrom(changed) : undefined;
}

/**
 * Returns the function that makes a seat's place at the table, from what every game shows and what this one adds.
 * @param {Schemas["Game"] & { waiting_for?: Schemas["Wait"][] }} game
 * @returns {(seat: Schemas["Seat"], more: Partial<Place>) => Place}
 */
export function usePlaceOf(game) {
  const { gm, owns } = useTable();
  const gameDice = useDice();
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
        active && gm && changedSkills(seat, character, gameDice) && "differs",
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
