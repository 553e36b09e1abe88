// The three ways to roll a pot or a tournament, and the settings that each stands for.
import { SelectField } from "../forms/fields.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";

/** @import { Schemas } from "../../croupier.js" */

/** @typedef {(typeof ROLLERS)[number]} Roller */
/** @typedef {Pick<Schemas["NewPot"], "pc_dice" | "npc_dice" | "wait_for_gm">} Pacing */
/** @typedef {{ pc_dice?: string, npc_dice?: string, wait_for_gm?: boolean }} KeptPacing As a game or a preset has it. */

export const ROLLERS = /** @type {const} */ (["server", "players", "real"]);

export const PACING_SETTINGS = ["pc_dice", "npc_dice", "wait_for_gm"];

/**
 * A round pauses for the game master only if it may give them something to do: dice to type, or symbols to aim.
 * @param {Roller} roller
 * @param {boolean} aims Whether the players' dice have symbols to aim.
 * @returns {Pacing}
 */
export const pacingOf = (roller, aims) => ({
  pc_dice: roller === "server" ? "server" : "players",
  npc_dice: roller === "real" ? "table" : "server",
  wait_for_gm: roller === "real" || (roller === "players" && aims),
});

/**
 * @param {KeptPacing} settings
 * @returns {Roller}
 */
function rollerIn({ pc_dice, npc_dice }) {
  if (npc_dice === "table") return "real";
  return pc_dice === "server" ? "server" : "players";
}

/** @param {{ seats: { kind?: string }[], open_seating?: boolean }} game */
export const hasPlayers = ({ seats, open_seating }) => Boolean(open_seating) || seats.some(({ kind }) => kind === "pc");

/**
 * Who rolls in a game. With no players to wait for, and no pause, that is the server.
 * @param {KeptPacing & Parameters<typeof hasPlayers>[0]} game
 * @returns {Roller}
 */
export function rollerOf(game) {
  const roller = rollerIn(game);
  return roller === "players" && !game.wait_for_gm && !hasPlayers(game) ? "server" : roller;
}

/**
 * Whether the game master sees a round's dice before finishing it. Otherwise one press plays it whole.
 * @param {Parameters<typeof rollerOf>[0]} game
 */
export function pauses(game) {
  const roller = rollerOf(game);
  return roller === "real" || (roller === "players" && Boolean(game.wait_for_gm));
}

/** @param {KeptPacing} pacing */
export function pacingHint(pacing) {
  const roller = rollerIn(pacing);
  return t(`screen.roller_hint.${roller === "players" && pacing.wait_for_gm ? "players_paused" : roller}`);
}

/**
 * The settings for the choice in a form. A preset keeps its own for as long as its choice stands.
 * @param {Roller | undefined} roller
 * @param {boolean} aims
 * @param {KeptPacing} [preset]
 * @returns {KeptPacing}
 */
export function chosenPacing(roller, aims, preset) {
  if (!preset || (roller && roller !== rollerIn(preset))) return pacingOf(roller ?? "players", aims);
  const { pc_dice, npc_dice, wait_for_gm } = preset;
  return { pc_dice, npc_dice, wait_for_gm };
}

/** @param {{ kept: KeptPacing, chosen: KeptPacing }} props What the form began with, and what it would give now. */
export const RollerField = ({ kept, chosen }) => html`
  <${SelectField}
    name="/roller"
    label=${t("screen.table.who_rolls")}
    options=${ROLLERS.map((roller) => [roller, t(`screen.roller.${roller}`)])}
    value=${rollerIn(kept)}
    hint=${pacingHint(chosen)}
  />
`;
