// A den is a session's preset that players start for themselves. Each such session is a visit.
/** @import { Croupier, Schemas } from "../../croupier.js" */

/** @typedef {{ preset: Schemas["Preset"], visitors: Schemas["Visitor"][] }} Den */

/** The one kind of game whose preset can be a den. */
export const DEN_KIND = "session";

/**
 * Whether a preset is a den, open or closed.
 * @param {Schemas["PresetItem"]} preset
 */
export const isDen = (preset) => preset.visits !== undefined;

/**
 * The session that each visit starts from.
 * @param {Schemas["Preset"]} [preset]
 */
export const sessionOf = (preset) => /** @type {Partial<Schemas["NewSession"]>} */ (preset?.session ?? {});

/**
 * @param {Croupier} api
 * @param {string} id
 * @returns {Promise<Den>}
 */
export async function readDen(api, id) {
  const [preset, visitors] = await Promise.all([
    api.get("/v1/presets/{id}", { id }),
    api.list("/v1/presets/{id}/visits", { id }),
  ]);
  return { preset, visitors };
}

/**
 * Whether an event may have changed a den, or how its visitors did. A preset's events do not say which it was.
 * @param {Schemas["Event"]} event
 */
export const affectsDens = ({ type }) => /^(preset\.|session\.|character\.(created|updated))/.test(type);

/** @param {Schemas["Visitor"]} visitor */
export const visitUnderWay = ({ games }) => games.find(({ status }) => status === "open");

/** @param {Schemas["Visitor"]} visitor */
export const maySitDown = (visitor) => visitor.visits_left > 0 && !visitUnderWay(visitor);

/**
 * The form for a session always names a gambler, but a den is for anyone. Of its seat, only the modifiers are changed.
 * @param {Schemas["NewSession"]} settings
 * @param {Schemas["Preset"]} preset
 */
export function withDensSeat(settings, preset) {
  if (!isDen(preset)) return settings;
  const { roll_modifiers, modifiers } = settings.seat;
  return { ...settings, seat: { ...sessionOf(preset).seat, roll_modifiers, modifiers } };
}
